"""Reads the cards of a row of visits as a player does, from their German alone."""

import re
from itertools import permutations

ORDINALS = ("erste", "zweite", "dritte", "vierte", "fünfte", "sechste")
NUMBERS = ("EINS", "ZWEI", "DREI", "VIER", "FÜNF", "SECHS")
# @ is an animal, and ~ the place that they visit. Each gets the last visit and those of the animals as they are named.
READINGS = {
    "@ war als Erstes ~|Niemand war früher ~ als @": lambda n, a: a == 1,
    "@ war als Letztes ~|Niemand war später ~ als @": lambda n, a: a == n,
    "@ war nicht als Erstes ~|Mindestens ein Tier kam früher als @": lambda n, a: a > 1,
    "@ war nicht als Letztes ~|Mindestens ein Tier kam später als @": lambda n, a: a < n,
    "@ (war entweder|kam) als Erstes oder als Letztes( ~)?": lambda n, a: not 1 < a < n,
    "@ (war weder|kam nicht) als Erstes (noch|und nicht) als Letztes( ~)?": lambda n, a: 1 < a < n,
    "@ (war|kam) früher (~ )?als @": lambda n, a, b: a < b,
    "@ war später ~ als @": lambda n, a, b: a > b,
    "Direkt nach @ war @ ~|@ war direkt vor @ an der Reihe": lambda n, a, b: b - a == 1,
    "@ kam direkt nach @": lambda n, a, b: a - b == 1,
    "@ kam direkt vor oder direkt nach @|@ und @ waren direkt nacheinander ~": lambda n, a, b: a - b in (1, -1),
    "@ (kam weder|war nicht) direkt vor (noch|und nicht) direkt nach @( ~)?": lambda n, a, b: a - b not in (1, -1),
    "Zwischen @ und @ kam genau ein Tier|Genau ein Tier war zwischen @ und @ an der Reihe": (
        lambda n, a, b: a - b in (2, -2)
    ),
    "Zwischen @ und @ kamen genau zwei Tiere|Genau zwei Tiere waren zwischen @ und @ an der Reihe": (
        lambda n, a, b: a - b in (3, -3)
    ),
    "Von @ und @ kam ein Tier früher als @, das andere später": lambda n, a, b, c: a < c < b or b < c < a,
    "@ war irgendwann zwischen @ und @ ~": lambda n, a, b, c: b < a < c or c < a < b,
    "@ und @ (kamen|waren entweder) beide früher (~ )?als @ oder beide später": (
        lambda n, a, b, c: max(a, b) < c or min(a, b) > c
    ),
    "Direkt vor @ kam entweder @ oder @|@ war direkt nach @ oder direkt nach @ ~": (
        lambda n, a, b, c: a in (b + 1, c + 1)
    ),
    "Direkt nach @ war entweder @ oder @ ~|@ kam direkt vor @ oder direkt vor @": (
        lambda n, a, b, c: a in (b - 1, c - 1)
    ),
}


def rows_allowed(text, speaker, names, spot):
    """Each as a tuple of the names in the order in which they came."""
    animal = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))}|[Ii]ch|mir)(?!\w)")
    sentence = text.removesuffix(" Wer von beiden früher kam, weiß ich nicht mehr.")[:-1].replace(spot, "~")
    named = [name if name in names else speaker for name in animal.findall(sentence)]
    [holds] = (holds for pattern, holds in READINGS.items() if re.fullmatch(pattern, animal.sub("@", sentence)))
    return {row for row in permutations(names) if holds(len(row), *(row.index(name) + 1 for name in named))}


def visits_named(text, count):
    numbers = {word: number for number, word in enumerate(ORDINALS, 1)} | {"letzte": count, "vorletzte": count - 1}
    return [numbers[word] for word in re.findall(rf"\b({'|'.join(numbers)})[ns]?\b", text.lower())]


def visits_said(text, count):
    """By a sentence such as "Die Tat geschah weder beim ersten noch beim dritten Besuch"."""
    named = set(visits_named(text, count))
    return set(range(1, count + 1)) - named if re.search(" (nicht|weder) ", text) else named


def visits_allowed(observation, count):
    visits = range(1, count + 1)
    if found := re.search(r"um (\d+):(\d+) Uhr, und alle (\d+) Minuten.*Stunde: (\d+)", observation):
        hour, minute, length, shown = map(int, found.groups())
        minutes = {visit: range(minute + (visit - 1) * length, minute + visit * length) for visit in visits}
        return {visit for visit in visits if any(hour + passed // 60 == shown for passed in minutes[visit])}
    if found := re.search(r"Darauf steht ein (\w)\.", observation):
        return {visit for visit in visits if found[1] in NUMBERS[visit - 1]}
    if found := re.search(r"der Besuche: (.*) und so weiter.* zeigt (.*)", observation):
        pictures = list(dict.fromkeys(found[1].split(", "))) * count
        return {visit for visit in visits if pictures[visit - 1] in found[2]}
    [note] = re.findall("„(.*)“", observation)
    named = visits_named(note.partition(" Besuch")[0], count)
    if note.startswith("Beim"):
        return set(visits) - set(named)
    over = named[0] if "vorbei war" in note else named[0] - 1
    return {visit for visit in visits if (visit <= over) == ("schon" in note.split())}
