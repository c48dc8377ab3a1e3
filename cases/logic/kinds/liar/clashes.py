"""Statements that cannot all be true beside some finds. One of their speakers must be the liar."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from cases.logic.solver import Worlds


class Clash(NamedTuple):
    """Smaller ones sort first. `speakers` and `finds` are sets, with one bit for each member."""

    cards: int
    find_count: int
    speakers: int
    finds: int


def members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def as_bits(numbers: Iterable[int]) -> int:
    return sum(1 << n for n in set(numbers))


def combined(everything: Worlds, cards: Iterable[Worlds]) -> list[Worlds]:
    """For each set of the cards, as the index, the worlds in which all of them are true."""
    table = [everything]
    for card in cards:
        table += [worlds & card for worlds in table]
    return table


def smallest(told: Sequence[Worlds], found: Sequence[Worlds]) -> list[Clash]:
    """All clashes with no card to spare, in order. Both arguments are `combined`."""
    clashes = []
    # For each set of finds, one bit for each set of speakers that it refutes.
    refuted = [0]
    for finds, worlds in enumerate(found[1:], 1):
        refuted.append(every := sum([1 << speakers for speakers, said in enumerate(told) if not said & worlds]))
        padded = 0
        for speaker, sets_without in _sets_without(len(told)):
            padded |= (every & sets_without) << speaker
        for find in members(finds):
            padded |= refuted[finds ^ 1 << find]
        count = finds.bit_count()
        clashes += [Clash(who.bit_count() + count, count, who, finds) for who in members(every & ~padded)]
    return sorted(clashes)


@cache
def _sets_without(set_count: int) -> list[tuple[int, int]]:
    """Each speaker's bit, and the sets that lack it."""
    speakers = (1 << n for n in members(set_count - 1))
    return [(speaker, as_bits(others for others in range(set_count) if not others & speaker)) for speaker in speakers]


def clearing(clashes: Iterable[Clash], goal: int) -> list[Clash]:
    """The smallest clashes that leave out each animal of the goal, less those that the others make needless."""
    steps, left = [], goal
    for clash in clashes:
        if left & ~clash.speakers:
            steps.append(clash)
            left &= clash.speakers
    for step in steps[::-1]:
        if reduce(and_, (other.speakers for other in steps if other != step), goal) == left:
            steps.remove(step)
    return steps


def is_borne_out(marked: int, trusted: int, clashes: Sequence[Clash]) -> bool:
    """Whether these speakers cannot all be right. Those who are known to be honest may be left unmarked."""
    if any(not clash.speakers & ~(marked | trusted) for clash in clashes):
        return True
    # Where one find clashes in several ways, those who are in all of them are a sound answer too.
    by_find: dict[int, int] = {}
    for clash in clashes:
        if clash.find_count == 1:
            by_find[clash.finds] = by_find.get(clash.finds, clash.speakers) & clash.speakers
    return any(not suspected & ~(marked | trusted) for suspected in by_find.values())
