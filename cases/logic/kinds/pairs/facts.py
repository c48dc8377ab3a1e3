"""The sorts of testimony and of deciding find, as claims about the grid."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import Literal, NamedTuple

from cases.logic.kinds.pairs.grid import FIRST_GROUP, SPOT, THING, WHO, Claim, Clause, Grid, Item

# For each suspect: their own number, their spot's and their thing's.
Truth = Sequence[tuple[int, int, int]]
# The axes on which the finds tell the culprit's group. If that is only one, a note rules out the others in the group.
Trail = Literal["both", "spot", "thing"]


class Fact(NamedTuple):
    """Unless `clauses` says otherwise, all of its claims hold."""

    sort: str
    claims: tuple[Claim, ...]

    def clauses(self, grid: Grid) -> list[Clause]:
        """With the crosses that anyone would make straight away, even where the other clauses imply them."""
        match self.sort, self.claims:
            case "either", ticks:
                shared, options = line_of(grid, ticks)
                return [(grid.tick(shared, item) ^ 1,) for item in grid.items(options[0].axis) if item not in options]
            case "one_of" | "unlike", (one, other):
                return [(one, other), (one ^ 1, other ^ 1)]
            case "alike", (one, other):
                return [(one, other ^ 1), (one ^ 1, other)]
            case "split", (there, holding):
                first, second = grid.question(there), grid.question(holding)
                instead = grid.tick(first.subject, second.target), grid.tick(second.subject, first.target)
                others = [item for item in grid.items(WHO) if item not in (first.subject, second.subject)]
                apart = [(first.target, second.target), *product(others, (first.target, second.target))]
                return [
                    *product(self.claims, instead),
                    (there ^ 1, instead[0] ^ 1),
                    (holding ^ 1, instead[1] ^ 1),
                    *((grid.tick(*pair) ^ 1,) for pair in apart),
                ]
        return [(claim,) for claim in self.claims]


def line_of(grid: Grid, claims: Sequence[Claim]) -> tuple[Item, list[Item]]:
    """Of two cells in one row or column: what they share, and what they do not."""
    one, other = ({question.subject, question.target} for question in map(grid.question, claims))
    [shared] = one & other
    return shared, sorted(one ^ other)


def every_fact(grid: Grid) -> Iterator[Fact]:
    """True or not. The first claim of "split" has a spot, and the second a thing."""
    suspects, about_groups = grid.items(WHO), grid.claims[2 * len(grid.ticks) :]
    yield from (Fact("yes", (tick,)) for tick in grid.ticks)
    yield from (Fact("no", (tick ^ 1,)) for tick in grid.ticks)
    yield from (Fact("group", (claim,)) for claim in about_groups)
    for own, axis in permutations(range(3), 2):
        for shared, options in product(grid.items(own), combinations(grid.items(axis), 2)):
            ticks = tuple(grid.tick(shared, option) for option in options)
            # The whole of a group is better named.
            if axis == WHO or [option.number for option in options] not in map(list, grid.groups):
                yield Fact("either", ticks)
            yield Fact("neither", tuple(tick ^ 1 for tick in ticks))
        if WHO not in (own, axis):
            for members, group in product(grid.groups, range(2)):
                yield Fact("all", tuple(grid.within(Item(own, n), axis, group) for n in members))
    for pair, axis in product(combinations(suspects, 2), (SPOT, THING)):
        claims = tuple(grid.within(suspect, axis, 0) for suspect in pair)
        yield from (Fact("alike", claims), Fact("unlike", claims))
    for spot, thing in product(grid.items(SPOT), grid.items(THING)):
        yield from (Fact("split", (grid.tick(a, spot), grid.tick(b, thing))) for a, b in combinations(suspects, 2))
        for suspect in suspects:
            yield Fact("three", tuple(grid.tick(*pair) ^ 1 for pair in combinations((suspect, spot, thing), 2)))
    named = [claim for claim in (*grid.ticks, *about_groups) if grid.question(claim).subject.axis == WHO]
    for claims in combinations(named, 2):
        # Two claims about one spot would be an "either", and two about groups of spots an "unlike".
        first, second = map(grid.question, claims)
        if first.axis != second.axis or (first.subject != second.subject and first.number != second.number):
            yield Fact("one_of", claims)


class Find(NamedTuple):
    """The culprit's spot or thing is in a group, or else is none of those that are `ruled_out`."""

    axis: int
    group: int | None
    ruled_out: tuple[int, ...] = ()

    def demands(self, grid: Grid, suspect: int) -> list[Claim]:
        """What holds if this suspect did it."""
        if self.group is not None:
            return [grid.within(Item(WHO, suspect), self.axis, self.group)]
        return [grid.tick(Item(WHO, suspect), Item(self.axis, number)) ^ 1 for number in self.ruled_out]


def finds_for(truth: Truth, culprit: int, trail: Trail) -> tuple[Find, Find]:
    """With "both", they may leave a second suspect."""
    groups = {axis: int(truth[culprit][axis] >= FIRST_GROUP) for axis in (SPOT, THING)}
    if trail == "both":
        return Find(SPOT, groups[SPOT]), Find(THING, groups[THING])
    axis, other = (SPOT, THING) if trail == "spot" else (THING, SPOT)
    rivals = [row[other] for row in truth if row[WHO] != culprit and (row[axis] >= FIRST_GROUP) == groups[axis]]
    return Find(axis, groups[axis]), Find(other, None, tuple(sorted(rivals)))
