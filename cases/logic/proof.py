"""Builds a proof as a person would: again and again, the fewest cards that force something new."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import and_
from typing import NamedTuple, TypeVar

from cases.logic.formulas import Formula, not_
from cases.logic.solver import Solver, Worlds
from cases.logic.world import Difficulty

T = TypeVar("T")
# Every set of up to so many cards is tried. A larger one has no card to spare, but may not be the smallest.
MOST_TRIED = 3


class Step(NamedTuple):
    """Cards and conclusions are given by their numbers in the lists that the proof was asked for."""

    cards: tuple[int, ...]
    conclusions: tuple[int, ...]
    # The earlier conclusions that it builds on. Only `pruned` fills this in.
    uses: tuple[int, ...] = ()


def prove(
    solver: Solver, cards: Sequence[Formula], conclusions: Sequence[Formula], goal: Collection[int]
) -> list[Step]:
    """As much of the goal as the cards force. Where there is a choice, earlier cards are taken."""
    steps, left = [], {n for n in goal if solver.forces(solver.given(cards), conclusions[n])}
    deriving = derive(solver, cards, conclusions)
    while left and (step := next(deriving, None)):
        steps.append(step)
        left.difference_update(step.conclusions)
    return pruned(solver, cards, conclusions, steps, goal)


def derive(solver: Solver, cards: Sequence[Formula], conclusions: Sequence[Formula]) -> Iterator[Step]:
    """Steps until nothing more follows."""
    known, in_the_end = solver.everything, solver.given(cards)
    against = {n: solver.where(not_(conclusion)) for n, conclusion in enumerate(conclusions)}
    pending = _Pending({n: worlds for n, worlds in against.items() if worlds and not worlds & in_the_end})
    live = dict(enumerate(map(solver.where, cards)))
    while pending.left:
        live = {n: narrowed for n, worlds in live.items() if (narrowed := worlds & known) != known}
        chosen = _fewest(list(live.items()), known, pending)
        forced = list(pending.forced(reduce(and_, (live[n] for n in chosen))))
        for n in forced:
            pending.left ^= 1 << n
            known &= solver.where(conclusions[n])
        yield Step(chosen, tuple(forced))


class _Pending:
    """The conclusions that are still to be drawn, with the worlds that speak against each."""

    def __init__(self, against: dict[int, Worlds]) -> None:
        self.against, self.left = against, sum(1 << n for n in against)
        self._bytes = {n: worlds.to_bytes(worlds.bit_length() // 8 + 1, "little") for n, worlds in against.items()}
        self._spared: dict[int, int] = {}

    def forced(self, worlds: Worlds) -> Iterator[int]:
        """A world that speaks against one conclusion speaks against many, so few of them have to be tried."""
        untried = self.left
        while untried:
            n = untried.bit_length() - 1
            if counter := worlds & self.against[n]:
                untried &= self._sparing(counter.bit_length() - 1)
            else:
                untried ^= 1 << n
                yield n

    def _sparing(self, world: int) -> int:
        if world not in self._spared:
            at, bit = world >> 3, 1 << (world & 7)
            hit = (1 << n for n, data in self._bytes.items() if at < len(data) and data[at] & bit)
            self._spared[world] = ~sum(hit)
        return self._spared[world]


def _fewest(live: Sequence[tuple[int, Worlds]], known: Worlds, pending: _Pending) -> tuple[int, ...]:
    for size in range(1, MOST_TRIED + 1):
        for chosen, worlds in _sets(live, size, known):
            if next(pending.forced(worlds), None) is not None:
                return chosen
    left = (worlds for n, worlds in pending.against.items() if pending.left >> n & 1)
    return min((tuple(sorted(needed(live[::-1], known & against))) for against in left), key=len)


def _sets(live: Sequence[tuple[int, Worlds]], size: int, worlds: Worlds) -> Iterator[tuple[tuple[int, ...], Worlds]]:
    """All that do without a later card come before any that has it."""
    for index in range(size - 1, len(live)):
        n, own = live[index]
        if size == 1:
            yield (n,), worlds & own
        else:
            yield from (((*rest, n), left) for rest, left in _sets(live[:index], size - 1, worlds & own))


def needed(reasons: Sequence[tuple[T, Worlds]], counter: Worlds) -> list[T]:
    """Reasons that together rule out the `counter` worlds, with none to spare. Earlier ones are left out first."""
    later = list(accumulate((worlds for _, worlds in reversed(reasons)), and_, initial=counter))
    kept, so_far = [], counter
    for (reason, worlds), rest in zip(reasons, reversed(later[:-1]), strict=True):
        if so_far & rest:
            kept.append(reason)
            so_far &= worlds
    return kept


def pruned(
    solver: Solver, cards: Sequence[Formula], conclusions: Sequence[Formula], steps: Sequence[Step], goal: Iterable[int]
) -> list[Step]:
    """Without the steps, cards and conclusions that the goal does not need."""
    wanted, kept = set(goal), list[Step]()
    worlds = {n: solver.where(conclusions[n]) for step in steps for n in step.conclusions}
    # Of one step's conclusions, those that say most are kept: "Bo came third" rather than four times "not".
    rank = {n: (-index, -worlds[n].bit_count()) for index, step in enumerate(steps) for n in step.conclusions}
    for index in reversed(range(len(steps))):
        if not (drawn := sorted(wanted.intersection(steps[index].conclusions))):
            continue
        counter = solver.everything ^ reduce(and_, (worlds[n] for n in drawn))
        earlier = sorted((n for step in steps[:index] for n in step.conclusions), key=lambda n: (n in wanted, rank[n]))
        uses = needed([(n, worlds[n]) for n in earlier], counter & solver.given(cards[n] for n in steps[index].cards))
        wanted.update(uses)
        kept.append(Step(steps[index].cards, tuple(drawn), tuple(sorted(uses))))
    return kept[::-1]


def level(steps: Iterable[Step], easy_step: int = 1) -> Difficulty:
    """`easy_step` is how many cards a step may join and still be leicht."""
    sizes = sorted((len(step.cards) for step in steps), reverse=True)
    if not sizes or sizes[0] <= easy_step:
        return "leicht"
    return "knifflig" if sizes[0] >= 3 and sizes[1:] and sizes[1] >= 2 else "mittel"
