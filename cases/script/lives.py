"""What an animal says about its own life and about the others. It is the same in every case, whoever did the deed.

The first of these that names nothing in `avoid` is said: what the curator wrote, a starter animal's own line, and a
line derived from the character text, the species and the stats. Criminality is never read: it would sound like guilt.

`avoid` holds the case's traits, things, places and times, as words or phrases: all, not only the culprit's.
"""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Literal, TypeVar

from cases.logic.world import STATS, Character, Life
from cases.script import life_lines
from cases.script.clue_words import names_any
from cases.script.voices import AVERAGE, MAIN, voices_of

T = TypeVar("T")
Subject = Literal[
    "name",
    "species",
    "age",
    "food",
    "fear",
    "hobby",
    "work",
    "home",
    "family",
    "colour",
    "feeling",
    "joke",
    "rudeness",
    "others",
]
# As the admin, tables and a model's persona label them.
SUBJECTS: dict[Subject, str] = {
    "name": "Vorstellung",
    "species": "Über die eigene Art",
    "age": "Über das eigene Alter",
    "food": "Lieblingsessen",
    "fear": "Angst",
    "hobby": "Hobby",
    "work": "Beruf",
    "home": "Zuhause",
    "family": "Familie",
    "colour": "Lieblingsfarbe",
    "feeling": "Befinden",
    "joke": "Witz",
    "rudeness": "Antwort auf Frechheiten",
    "others": "Über die anderen",
}
# Asked twice, an animal has another joke, but not another age.
VARYING: frozenset[Subject] = frozenset({"joke", "rudeness"})
VARIANTS = 5
# So that three bears differ, a third of all animals take these from their voice and not from their species.
PERSONAL: frozenset[Subject] = frozenset({"fear", "hobby", "joke"})
LONGEST_KEYWORDS = 4
OLD = 60
# From this sum of both animals' friendliness, less half of what parts them in mischief, one likes the other.
LIKING = 8
OPINION = re.compile(r"([^:]*[^:\s]) ?:\s*(\S.*)")


def about(who: Character, subject: Subject, avoid: Iterable[str] = (), asked_before: int = 0) -> str:
    """One to three whole sentences in the first person. Never empty."""
    lines = chain([_written(getattr(who.life, subject), subject)], _starter_line(who, subject), _derived(who, subject))
    fitting = list(islice(_harmless(lines, avoid, who), VARIANTS if subject in VARYING else 1))
    return fitting[asked_before % len(fitting)] if fitting else life_lines.general().evasion


def opinion(who: Character, other: Character, avoid: Iterable[str] = ()) -> str:
    """What `who` thinks of `other`, who may be itself or the detective."""
    general, avoid = life_lines.general(), tuple(avoid)
    if who.name == other.name:
        return next(_harmless(_by_voice(who, "self"), avoid, who), general.evasion)
    written = [_written(line) for name, line in who.life.opinions if name.casefold() == other.name.casefold()]
    if line := next(_harmless([*written, _starter_opinion(who, other)], avoid, who, other), ""):
        return line
    parts = (_on_nature(who, other), _on_species(who, other))
    return " ".join(filter(None, (next(_harmless(part, avoid, who, other), "") for part in parts))) or general.evasion


def facts(who: Character, others: Iterable[Character] = (), avoid: Iterable[str] = ()) -> tuple[str, ...]:
    """The whole life for a model's persona: labelled lines in the animal's own words."""
    avoid = tuple(avoid)
    own = (f"{label}: {about(who, subject, avoid)}" for subject, label in SUBJECTS.items())
    views = (f"Über {other.name}: {opinion(who, other, avoid)}" for other in others if other.name != who.name)
    return (*own, *views)


def unwritten(who: Character) -> dict[Subject, str]:
    """What it would say if the curator had written nothing."""
    return {subject: about(who.but(life=Life()), subject) for subject in SUBJECTS}


def read_opinions(text: str) -> tuple[tuple[str, str], ...]:
    """From lines of the form "Name: sentence". Others are left out; `opinions_fault` tells of them."""
    return tuple((found[1], found[2]) for line in text.splitlines() if (found := OPINION.fullmatch(line.strip())))


def opinions_fault(text: str) -> str:
    """For the curator, or "" if every line can be read."""
    for line in text.splitlines():
        if line.strip() and not OPINION.fullmatch(line.strip()):
            return f"„{line.strip()[:40]}“ hat nicht die Form „Name: Satz“."
    return ""


def _harmless(lines: Iterable[str], avoid: Iterable[str], *animals: Character) -> Iterator[str]:
    """The animals' names and species are in plain sight, so they give nothing away."""
    avoid = tuple(avoid)
    in_sight = "|".join(re.escape(word) for animal in animals for word in (animal.name, animal.species))
    plain = re.compile(rf"(?<!\w)(?:{in_sight})(?!\w)", re.IGNORECASE)
    return (line for line in lines if line and not (avoid and names_any(plain.sub("", line), avoid)))


def _shuffled(options: Sequence[T], *seed: str) -> list[T]:
    return random.Random("/".join(seed)).sample(options, len(options))


def _age(who: Character) -> int:
    if who.age is not None:
        return who.age
    text = f"{who.name} {who.species} {who.character}"
    span = next(span for cue, span in life_lines.general().ages.items() if re.search(cue, text, re.IGNORECASE))
    return random.Random(who.name).randint(*span)


def _years(who: Character) -> str:
    age = _age(who)
    return {0: "noch kein Jahr", 1: "ein Jahr"}.get(age, f"{age} Jahre")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _filled(line: str, who: Character, **more: str) -> str:
    years = _years(who) if "{years}" in line else ""
    return line.format(name=who.name, species=_capitalised(who.species), years=years, **more)


def _written(text: str, subject: str = "") -> str:
    """The curator's text as a sentence, also if it is only "Möhren"."""
    if not text[-1:].isalnum():
        return text
    text = _capitalised(text)
    frame = life_lines.general().keywords.get(subject)
    is_sentence = len(text.split()) > LONGEST_KEYWORDS or re.search(r"(?i)\b(?:ich|mir|mich|wir|ist|sind)\b", text)
    return frame.format(it=text) if frame and not is_sentence else f"{text}."


def _starter_line(who: Character, subject: Subject) -> list[str]:
    starter = life_lines.starter(who)
    return [_filled(starter.says[subject], who)] if starter else []


def _starter_opinion(who: Character, other: Character) -> str:
    starter, known = life_lines.starter(who), life_lines.starter(other)
    return _filled(starter.thinks.get(known.name, ""), who, other=other.name) if starter and known else ""


def _by_voice(who: Character, key: str) -> list[str]:
    """Its main voice's lines first."""
    books = (life_lines.general().voices[voice] for voice in (*voices_of(who.stats), "plain"))
    return [line for book in books for line in _shuffled(book.get(key, ()), who.name, key)]


def _derived(who: Character, subject: Subject) -> Iterator[str]:
    """A fact in one of the subject's frames, and then a remark in the animal's voice."""
    general = life_lines.general()
    remarks = [_filled(line, who) for line in _by_voice(who, subject)]
    if subject not in general.frames:
        yield from remarks
        return
    frames = _shuffled(general.frames[subject], who.name, subject)
    for fact in _facts_on(who, subject):
        for frame in frames:
            sentence = _filled(frame, who, it=fact).strip()
            yield from (f"{sentence} {remark}".strip() for remark in (*remarks[:2], ""))


def _facts_on(who: Character, subject: Subject) -> Iterator[str]:
    """The most personal first."""
    general = life_lines.general()
    for pattern in general.stated.get(subject, ()):
        yield from (found["it"] for found in _affirmed(pattern.replace("NOUN", general.noun), who.character))
    for cue, suggested in general.cues.items():
        if subject in suggested and any(_affirmed(f"(?i:{cue})", who.character)):
            yield suggested[subject]
    books = [general.facts[voice] for voice in (*voices_of(who.stats), "plain")]
    if _age(who) >= OLD:
        books.insert(0, general.facts["old"])
    pool = [fact for book in books for fact in _shuffled(book.get(subject, ()), who.name, who.species, subject)]
    if (species := life_lines.species(who.species)) and subject in species.facts:
        is_second = subject in PERSONAL and random.Random(who.name + subject).random() < 1 / 3
        pool.insert(int(is_second), species.facts[subject])
    yield from pool


def _affirmed(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Matches in those clauses that deny nothing."""
    for clause in re.split(r"[.,;:!?\n]| (?:und|aber) (?=[a-zäöü])", text):
        if not re.search(life_lines.general().denial, clause, re.IGNORECASE):
            yield from re.finditer(pattern, clause)


def _likes(who: Character, other: Character) -> bool:
    mine, theirs = who.stats, other.stats
    return mine.friendliness + theirs.friendliness - abs(mine.mischief - theirs.mischief) // 2 >= LIKING


def _on_nature(who: Character, other: Character) -> Iterator[str]:
    """About what stands out in the other: as someone who shares it, likes it or is tried by it."""
    mine, theirs = who.stats, other.stats
    stance = "fond" if _likes(who, other) else "cool"
    stats = _shuffled([stat for stat in STATS if stat != "criminality"], who.name, other.name)
    striking = [stat for stat in stats if abs(getattr(theirs, stat) - AVERAGE) >= MAIN]
    natures = life_lines.general().natures
    lines: list[str] = []
    for stat in sorted(striking, key=lambda stat: abs(getattr(theirs, stat) - AVERAGE) == MAIN):
        sign = 1 if getattr(theirs, stat) > AVERAGE else -1
        is_shared = (getattr(mine, stat) - AVERAGE) * sign >= MAIN
        nature = natures[f"{'much' if sign > 0 else 'little'}_{stat}"]
        lines += _shuffled(nature["shared" if is_shared else stance], who.name, other.name)
    lines += _shuffled(natures["average"][stance], who.name, other.name)
    return (_filled(line, who, other=other.name) for line in lines)


def _on_species(who: Character, other: Character) -> Iterator[str]:
    meetings = life_lines.general().meetings
    mine, theirs = life_lines.species(who.species), life_lines.species(other.species)
    lines: list[str] = []
    if who.species.casefold() == other.species.casefold() or (mine and mine is theirs):
        lines += meetings["kin"]
    elif theirs:
        lines += _by_voice(who, "gift")[:4] if _likes(who, other) else meetings["grudging"]
        if mine and {mine.size, theirs.size} == {"small", "big"}:
            lines += meetings[theirs.size]
    gift = theirs.gift if theirs else ""
    for line in (*_shuffled(lines, who.name, other.name), *_shuffled(meetings["any"], who.name, other.name)):
        yield _filled(line, who, other=other.name, kind=_capitalised(other.species), gift=gift)
