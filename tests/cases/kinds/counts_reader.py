"""Reads the German of a puzzle of counts, with no sight of its formulas.

A world has each suspect's two places. A reading says whether words are true of one suspect in a world.
"""

import re
from itertools import product

# Times, places and names stand in a text as T, P and N with their numbers.
T, U, P, Q, N, M = (rf"{letter}(?P<{group}>\d)" for letter, group in zip("TTPPNN", "tupqnm", strict=True))
WE = r"(?:war ich|waren wir) (?:an meinem Ort )?(?:zu )?(?P<size>allein|zweit|dritt)"
SIZE = r"(?P<size>kein|ein|zwei) anderes? Tiere?"
OTHERS = rf"war(?:en)? (?:genau )?{SIZE}"
HEADS = r"(?:genau )?(?P<heads>niemand|ein|zwei|drei) (?:von den )?[Vv]erdächtig\w+(?: Tier)?"
EACH = "für alle an meinem Ort"
NUMBERS = {
    "size": {"allein": 1, "kein": 1, "zweit": 2, "ein": 2, "dritt": 3, "zwei": 3},
    "heads": {"niemand": 0, "ein": 1, "zwei": 2, "drei": 3},
}


def party(world, me, time):
    return sum(way[time] == world[me][time] for way in world)


def met(world, me, other):
    return sum(mine == theirs for mine, theirs in zip(world[me], world[other], strict=True))


READINGS = {
    (rf"^Ich war {T} gerade {P}\.$", rf"^{T} war ich {P}\.$"): lambda w, me, t, p: w[me][t] == p,
    (rf"^Ich war {T} nicht {P}", rf"^{P} war ich {T} jedenfalls nicht"): lambda w, me, t, p: w[me][t] != p,
    (rf"^{P} war ich weder T0 noch T1", rf"keines der beiden Male {P}"): lambda w, me, p: p not in w[me],
    (
        rf"^Ich war genau eines der beiden Male {P}",
        rf"^{P} war ich einmal, aber nicht beide",
        rf"{P} gibt es .* eines der beiden Male dort, das andere Mal leider nicht",
        rf"Ich war {P} und .* entweder T0 oder T1\. Das andere Mal war ich woanders",
        rf"also genau eines der beiden Male {P}",
    ): lambda w, me, p: w[me].count(p) == 1,
    (
        r"(^Ich war|also) beide Male am selben Ort",
        r"^T1 war ich am selben Ort wie T0",
        r"T0 ließ ich .* war ich T1 wieder genau dort",
        r"Wo ich T0 .* stand ich T1 wieder",
    ): lambda w, me: w[me][0] == w[me][1],
    (
        r"den Ort gewechselt",
        r"^T1 war ich woanders als T0",
        r"T0 ließ ich .* war ich T1 ganz woanders",
        r"Wo ich T0 .* war ich T1 leider nicht",
    ): lambda w, me: w[me][0] != w[me][1],
    (rf"^{T} {WE}\.", rf"^{T} {OTHERS} bei mir", rf"^Beim gesuchten Tier war(?:en)? also {T} (?:genau )?{SIZE}"): (
        lambda w, me, t, size: party(w, me, t) == size
    ),
    (rf"^{T} war ich {P}\. Dort {WE}", rf"^Ich war {T} gerade {P}, und es {OTHERS} dort"): (
        lambda w, me, t, p, size: w[me][t] == p and party(w, me, t) == size
    ),
    (rf"{T} hatte ich .* an meinem Ort bekam ein Stück, ich mitgezählt.* (?P<total>\d) Stück",): (
        lambda w, me, t, total: party(w, me, t) == total
    ),
    (rf"{T} hatte ich .* an meinem Ort bekam zwei Stück, ich mitgezählt.* (?P<total>\d) Stück",): (
        lambda w, me, t, total: 2 * party(w, me, t) == total
    ),
    (rf"{T} hatte ich .* Ich aß zwei Stück, jedes andere Tier an meinem Ort eins.* (?P<total>\d) Stück",): (
        lambda w, me, t, total: 2 + party(w, me, t) - 1 == total
    ),
    (rf"{T} musste ich .* teilen", rf"ich {T} .* Aber ich hatte Gesellschaft", rf"also {T} nicht allein"): (
        lambda w, me, t: party(w, me, t) > 1
    ),
    (
        rf"{T} (?:waren )?mehr (?:Tiere bei mir|Tiere um mich|andere) als {U}",
        rf"{EACH}\. {T} brauchte ich mehr als {U}",
        rf"{EACH}\. {U} brauchte ich weniger als {T}",
    ): lambda w, me, t, u: party(w, me, t) > party(w, me, u),
    (r"T0 brauchte ich so viele wie T1", r"[Bb]eide Male gleich viele"): (
        lambda w, me: party(w, me, 0) == party(w, me, 1)
    ),
    (rf"^{T} war ich am selben Ort wie {N}", rf"^{N} und ich waren {T} am selben Ort"): (
        lambda w, me, t, n: w[me][t] == w[n][t]
    ),
    (rf"^{T} war ich woanders als {N}", rf"^{N} und ich waren {T} nicht am selben Ort"): (
        lambda w, me, t, n: w[me][t] != w[n][t]
    ),
    (rf"^{T} war entweder {N} oder {M} bei mir, aber nicht beide", rf"^{N} und {M}\? Genau eines .* war {T} bei mir"): (
        lambda w, me, t, n, m: (w[me][t] == w[n][t]) != (w[me][t] == w[m][t])
    ),
    (rf"beide Male woanders als {N}", rf"^{N} war weder T0 noch T1 bei mir"): lambda w, me, n: met(w, me, n) == 0,
    (rf"^{N} und ich waren genau eines der beiden Male am", rf"^Einmal war {N} bei mir, das andere Mal nicht"): (
        lambda w, me, n: met(w, me, n) == 1
    ),
    (rf"^Ich war {T} dort, wo {N} {U} war", rf"^Wo {N} {U} war, da war ich {T}"): (
        lambda w, me, t, n, u: w[me][t] == w[n][u]
    ),
    (
        rf"^{N} und ich waren T0 an verschiedenen Orten\. T1 war es genau umgekehrt",
        rf"mit {N} den Ort getauscht\. Zusammen .* nie",
    ): (lambda w, me, n: w[me] == w[n][::-1] and not met(w, me, n)),
    (rf"{T} war(?:en)? {HEADS} {P}", rf"{P} war(?:en)? {T} {HEADS}"): (
        lambda w, me, t, p, heads: sum(way[t] == p for way in w) == heads
    ),
    (rf"^Zur Tat hin .*(?:beginnt|Startpunkt liegt|Startpunkt ist verwischt\. Er liegt) {P}(?: oder {Q})?\.",): (
        lambda w, me, p, q=None: w[me][0] in (p, q)
    ),
    (rf"^Von der Tat fort .*(?:endet|Endpunkt liegt|Endpunkt ist verwischt\. Er liegt) {P}(?: oder {Q})?\.",): (
        lambda w, me, p, q=None: w[me][1] in (p, q)
    ),
    (rf"^Das gesuchte Tier war {T} also {P}",): lambda w, me, t, p: w[me][t] == p,
    (rf"^Das gesuchte Tier war also {T} nicht {P}",): lambda w, me, t, p: w[me][t] != p,
}


class Reader:
    """`told` has the premise and the rules."""

    def __init__(self, told, names):
        self.names = list(names)
        first, second = re.search(r"([^.\n]+) war noch nichts passiert, (.+?) war die Tat", told).groups()
        self.whens = (first.strip()[0].lower() + first.strip()[1:], second)
        self.wheres = re.search(r"jedes verdächtige Tier (.+?), (.+?) oder (.+?)\.(?:\s|$)", told).groups()
        self.ways = self._ways(self._numbered(told))

    def _numbered(self, text):
        marks = {
            phrase.lower(): f"{letter}{number}"
            for letter, phrases in (("T", self.whens), ("P", self.wheres), ("N", self.names))
            for number, phrase in enumerate(phrases)
        }
        phrases = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({phrases})(?!\w)", lambda found: marks[found[0].lower()], text, flags=re.IGNORECASE)

    @staticmethod
    def _ways(rules):
        every = list(product(range(3), repeat=2))
        if found := re.search(rf"Niemand war das eine Mal {P} und das andere Mal {Q}", rules):
            return [way for way in every if set(way) != set(map(int, found.groups()))]
        if found := re.search(rf"Wer T0 {P} war, war T1 immer noch dort", rules):
            return [(start, end) for start, end in every if start != int(found["p"]) or end == start]
        if moves := re.findall(rf"erst {P} und dann {Q}", rules):
            return [(start, end) for start, end in every if start == end or (str(start), str(end)) in moves]
        return [way for way in every if way[0] != way[1] or "Niemand war beide Male am selben Ort" not in rules]

    def worlds(self):
        return list(product(self.ways, repeat=len(self.names)))

    def read(self, text):
        """It must have exactly one reading."""
        text = self._numbered(text)
        [(found, meaning)] = [
            (found, meaning)
            for patterns, meaning in READINGS.items()
            for pattern in patterns
            if (found := re.search(pattern, text))
        ]
        said = {key: NUMBERS[key][v] if key in NUMBERS else int(v) for key, v in found.groupdict().items() if v}
        return lambda world, name: meaning(world, self.names.index(name) if name in self.names else None, **said)
