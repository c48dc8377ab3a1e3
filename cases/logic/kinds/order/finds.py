"""The deciding finds. Each leaves some of the visits, and together they leave the one with the deed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random
from typing import NamedTuple

from cases.logic.case import Card
from cases.logic.formulas import any_of, is_
from cases.logic.kinds.order.nouns import Visits
from cases.logic.kinds.order.sentences import ORDINALS, during
from cases.logic.world import Difficulty, Thing
from common.german import listed

DEED = "deed"
NUMBER_WORDS = ("EINS", "ZWEI", "DREI", "VIER", "FÜNF", "SECHS")
PICTURES = {"Sonne": "eine Sonne", "Mond": "einen Mond", "Stern": "einen Stern"}


class Find(NamedTuple):
    """There is one of each `thing` in a case, so that no two finds can contradict each other."""

    thing: str
    text: str
    leaves: frozenset[int]
    # It was lost or broken during the deed.
    at_scene: bool = False


def deciding(count: int, difficulty: Difficulty, nouns: Visits, scene: str, random: Random) -> list[list[Card]]:
    """For each visit in turn, two finds that leave only that one."""
    sorts = {
        "leicht": (_mishaps, _gifts, _guards),
        "mittel": (_mishaps, _gifts, _guards, _alarm_clocks, _tickets),
        "knifflig": (_mishaps, _gifts, _alarm_clocks, _tickets),
    }[difficulty]
    finds = [find for sort in sorts for find in sort(count, difficulty, nouns) if 1 < len(find.leaves) < count]
    return [[_card(find, count, scene) for find in _pinning(visit, finds, random)] for visit in range(1, count + 1)]


def _pinning(visit: int, finds: Sequence[Find], random: Random) -> list[Find]:
    """Things are drawn before their texts, or the thing with the most texts would turn up in every case."""
    pairs = defaultdict(list)
    for one, other in permutations([find for find in finds if visit in find.leaves], 2):
        if one.thing != other.thing and one.leaves & other.leaves == {visit}:
            pairs[one.thing, other.thing].append((one, other))
    return sorted(random.choice(random.choice(list(pairs.values()))), key=lambda find: not find.at_scene)


def _card(find: Find, count: int, scene: str) -> Card:
    return Card(
        id=f"clue/{find.thing}",
        kind="clue",
        thing=Thing(name=find.thing),
        place=scene if find.at_scene else None,
        text=find.text,
        follows=f"Die Tat geschah also {during(find.leaves, count)}.",
        formula=any_of(*(is_(DEED, str(visit)) for visit in sorted(find.leaves))),
    )


def _mishaps(count: int, difficulty: Difficulty, nouns: Visits) -> Iterator[Find]:
    """Seen in the pause between two visits."""
    names = dict(enumerate(ORDINALS, 1)) | {count: "letzte"}
    if difficulty == "knifflig":
        names[count - 1] = "vorletzte"
    for done in range(1, count):
        for when in (f"Als der {names[done]} Besuch vorbei war,", f"Als der {names[done + 1]} Besuch begann,"):
            for note, visits in ((nouns.before, range(done + 1, count + 1)), (nouns.after, range(1, done + 1))):
                text = f"Bei der Tat {nouns.mishap}. Hier steht: „{when} {note.says}.“"
                yield Find(note.thing, text, frozenset(visits))


def _guards(count: int, difficulty: Difficulty, nouns: Visits) -> Iterator[Find]:
    visits = range(1, count + 1)
    for guarded in (*combinations(visits, 1), *combinations(visits, 2)):
        when = listed("beim letzten" if visit == count else f"beim {ORDINALS[visit - 1]}n" for visit in guarded)
        for text in (
            f"Hier steht: „B{when[1:]} Besuch {nouns.guard.says}.“ Da war die Tat unmöglich.",
            f"Eine Zeile ist unterstrichen: „B{when[1:]} Besuch {nouns.guard.says}.“ Keine Chance für die Tat!",
        ):
            yield Find(nouns.guard.thing, text, frozenset(visits).difference(guarded))


def _gifts(count: int, difficulty: Difficulty, nouns: Visits) -> Iterator[Find]:
    for length, start in product((2,) if difficulty == "leicht" else (2, 3), range(len(PICTURES))):
        pictures = ([*PICTURES] * 2)[start : start + length]
        dealt = ", ".join((pictures * 2)[:4])
        lead = f"Jedes Tier bekam {nouns.gift.one} mit Bild, in der Reihenfolge der Besuche: {dealt} und so weiter."
        for index, picture in enumerate(pictures):
            having = frozenset(range(index + 1, count + 1, length))
            lost = f"{lead} Wer es war, hat das eigene Exemplar bei der Tat verloren."
            yield Find(nouns.gift.thing, f"{lost} Es zeigt {PICTURES[picture]}.", having, at_scene=True)
            if length == 3:
                left = frozenset(range(1, count + 1)) - having
                shown = " oder ".join(PICTURES[other] for other in pictures if other != picture)
                yield Find(nouns.gift.thing, f"{lost} Es ist verwischt, zeigt aber {shown}.", left, at_scene=True)


def _alarm_clocks(count: int, difficulty: Difficulty, nouns: Visits) -> Iterator[Find]:
    """No visit runs across a full hour."""
    for minutes in (15, 20, 30):
        for start in range(14 * 60, 15 * 60, minutes):
            hours = {visit: (start + (visit - 1) * minutes) // 60 for visit in range(1, count + 1)}
            for hour in dict.fromkeys(hours.values()):
                text = (
                    f"Der erste Besuch begann um {start // 60}:{start % 60:02} Uhr, und alle {minutes} Minuten begann "
                    f"der nächste. Dieser Wecker blieb bei der Tat stehen. Lesbar ist nur die Stunde: {hour}."
                )
                within = frozenset(visit for visit in hours if hours[visit] == hour)
                yield Find("Kaputter Wecker", text, within, at_scene=True)


def _tickets(count: int, difficulty: Difficulty, nouns: Visits) -> Iterator[Find]:
    for letter in "EINRS":
        text = (
            "Jedes Tier zog die Nummer seines Besuchs, als Wort: EINS, ZWEI und so weiter. "
            f"Wer es war, verlor diesen Fetzen der eigenen Marke. Darauf steht ein {letter}."
        )
        having = (visit for visit, word in enumerate(NUMBER_WORDS[:count], 1) if letter in word)
        yield Find("Zerrissene Wartemarke", text, frozenset(having))
