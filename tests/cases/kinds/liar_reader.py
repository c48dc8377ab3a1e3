"""Reads the German of a puzzle with a liar. It knows no formula: a sentence becomes a test of who was where."""

import re
from itertools import combinations, product

NUMBERS = dict(
    zip(("zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"), range(2, 11), strict=True)
)
NUMBER = f"({'|'.join(NUMBERS)})"


def number(word):
    return NUMBERS.get(word, 1)


def named(text, phrases):
    """In the order in which they stand. A place may open a sentence."""
    pattern = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    spelled = {phrase.casefold(): phrase for phrase in phrases}
    return [spelled[found.casefold()] for found in re.findall(rf"(?i)(?<!\w)(?:{pattern})(?!\w)", text)]


def heads(world, where):
    return list(world.values()).count(where)


class Reader:
    def __init__(self, premise, names):
        self.when, places = re.match(r"Nach der Tat, (.*?), war jedes verdächtige Tier (.*)\. Sonst", premise).groups()
        self.names, self.wheres = names, re.split(", | oder ", places)
        self.worlds = [dict(zip(names, each, strict=True)) for each in product(self.wheres, repeat=len(names))]

    def allowed(self, test):
        return {n for n, world in enumerate(self.worlds) if test(world)}

    def timeless(self, text):
        return re.sub(rf"(?i){re.escape(self.when)}\??", "", text)

    def statement(self, text, speaker):
        """The worlds in which it is true."""
        opening, sighting = self.timeless(text).split(". ")
        return self.allowed(self.half(opening, speaker)) & self.allowed(self.half(sighting, speaker))

    def half(self, text, me):
        names, wheres, is_denied = named(text, self.names), named(text, self.wheres), " nicht " in text
        if wheres:
            return lambda world: (world[names[0] if names else me] == wheres[0]) != is_denied
        if names:
            first, second = (*names, me)[:2]
            return lambda world: (world[first] == world[second]) != (is_denied or "woanders" in text)
        if is_denied or "Mindestens ein anderes" in text:
            return lambda world: heads(world, world[me]) > 1
        size = next(
            size for size, words in enumerate(("niemand|einzige", "zwei", "dr"), 1) if re.search(rf"\b({words})", text)
        )
        return lambda world: heads(world, world[me]) == size

    def sight(self, text):
        """The observation alone."""
        text = self.timeless(text)
        where, *others = named(text, self.wheres)
        if others:
            signs = {"genauso viele übrig": 0, "mehr übrig": -1, "wurden mehr": 1}
            [sign] = (sign for words, sign in signs.items() if words in text)
            return self.allowed(lambda w: max(-1, min(1, heads(w, where) - heads(w, others[0]))) == sign)
        counts = self.counts(text.partition(". ")[2])
        return self.allowed(lambda world: heads(world, where) in counts)

    def counts(self, text):
        if found := re.match(rf"Vorher gab es dort {NUMBER} .*, nachher (?:immer )?noch {NUMBER}\.", text):
            return [number(found[1]) - number(found[2])]
        if "nachher waren es weniger" in text:
            return range(1, 9)
        if found := re.match(r"Es gab dort nur (\w+)", text):
            return range(number(found[1]) + 1, 9) if "reichte nicht" in text else range(number(found[1]) + 1)
        if "Verteilt wurde dort" in text:
            return [0 if "kein einziges" in text else 1]
        return [NUMBERS[re.match(r"(?:Verteilt wurden dort|Zusammen waren das) (\w+)", text)[1]]]

    def follows(self, text):
        where, *others = named(text, self.wheres)
        if others:
            is_more = "mehr Tiere" in text
            return self.allowed(
                lambda w: heads(w, where) > heads(w, others[0]) if is_more else heads(w, where) == heads(w, others[0])
            )
        bound, word = re.search(r"also (\w+) ?(\w*)", text).groups()
        count = number(word)
        counts = {"niemand": [0], "genau": [count], "mindestens": range(count, 9), "höchstens": range(count + 1)}[bound]
        return self.allowed(lambda world: heads(world, where) in counts)


def clashes(told, found):
    """Groups of speakers who cannot all be right, smallest first, until one animal is in them all."""
    groups, suspected = [], set(told)
    for size in range(1, len(told)):
        for group in combinations(told, size):
            if suspected - set(group) and not found.intersection(*(told[name] for name in group)):
                groups.append(group)
                suspected &= set(group)
    [liar] = suspected
    return groups, liar
