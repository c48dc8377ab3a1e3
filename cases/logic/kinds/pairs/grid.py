"""The logic grid of a cast, in numbers: what can be entered in it, and the rules that lead from entry to entry."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import Literal, NamedTuple

from cases.logic.formulas import Formula, Logic, all_of, any_of, is_, not_, one_each
from cases.logic.solver import Solver, Worlds

WHO, SPOT, THING = range(3)
BLOCKS = ((WHO, SPOT), (WHO, THING), (SPOT, THING))
# Spots come in two groups, and so do things. The first has this many, and the second the rest.
FIRST_GROUP = 2

# Twice a question's number for its first answer, and one more for its second. So `claim ^ 1` is the opposite.
Claim = int
# At least one of these claims holds.
Clause = tuple[Claim, ...]
Rule = Literal["plain", "carried over", "last left", "counted"]


class Item(NamedTuple):
    """A suspect, a spot or a thing. As a subject, a spot or a thing stands for whoever was there or had it."""

    axis: int
    number: int


class Question(NamedTuple):
    """Whether the subject goes with a spot or thing: yes or no. With no `number`, with which of the two groups."""

    subject: Item
    axis: int
    number: int | None

    @property
    def target(self) -> Item:
        assert self.number is not None
        return Item(self.axis, self.number)


class Grid:
    def __init__(self, count: int) -> None:
        self.count, self.groups = count, (range(FIRST_GROUP), range(FIRST_GROUP, count))
        cells = [Question(item, axis, n) for own, axis in BLOCKS for item in self.items(own) for n in range(count)]
        sides = ((WHO, SPOT), (WHO, THING), (SPOT, THING), (THING, SPOT))
        self.questions = [*cells, *(Question(item, axis, None) for own, axis in sides for item in self.items(own))]
        self._first_answers = {question: 2 * n for n, question in enumerate(self.questions)}
        self.claims, self.ticks = range(2 * len(self.questions)), range(0, 2 * len(cells), 2)

    def items(self, axis: int) -> list[Item]:
        return [Item(axis, number) for number in range(self.count)]

    def question(self, claim: Claim) -> Question:
        return self.questions[claim // 2]

    def tick(self, one: Item, other: Item) -> Claim:
        subject, target = sorted((one, other))
        return self._first_answers[Question(subject, *target)]

    def within(self, subject: Item, axis: int, group: int) -> Claim:
        return self._first_answers[Question(subject, axis, None)] + group

    def crosses(self, claim: Claim) -> list[Claim]:
        """How a claim about a group is entered. None for the claim of a cell."""
        subject, axis, number = self.question(claim)
        others = self.groups[1 - claim % 2] if number is None else ()
        return [self.tick(subject, Item(axis, n)) ^ 1 for n in others]

    def rules(self) -> Iterator[tuple[Rule, Claim, Sequence[Claim]]]:
        """Each is a claim and the claims that it follows from. A plain one can be seen at a glance."""
        for own, axis in permutations(range(3), 2):
            for subject in self.items(own):
                line = [self.tick(subject, item) for item in self.items(axis)]
                yield from (("plain", other ^ 1, [tick]) for tick, other in permutations(line, 2))
                yield from (("last left", tick, [other ^ 1 for other in line if other != tick]) for tick in line)
            if axis != WHO:
                yield from self._rules_of_groups(own, axis)
        for trio in product(*map(self.items, range(3))):
            for one, other, third in permutations([self.tick(*pair) for pair in combinations(trio, 2)]):
                yield "carried over", third ^ 1, [one, other ^ 1]
                if one < other:
                    yield "carried over", third, [one, other]

    def _rules_of_groups(self, own: int, axis: int) -> Iterator[tuple[Rule, Claim, Sequence[Claim]]]:
        for subject, (group, members) in product(self.items(own), enumerate(self.groups)):
            claim = self.within(subject, axis, group)
            yield from (("plain", claim, [self.tick(subject, Item(axis, n))]) for n in members)
            yield from (("plain", cross, [claim]) for cross in self.crosses(claim))
            yield "last left", claim, self.crosses(claim)
            rivals = [self.within(item, axis, 1 - group) for item in self.items(own) if item != subject]
            yield from (("counted", claim, full) for full in combinations(rivals, self.count - len(members)))
            for partner in self.items(3 - own - axis):
                together = self.tick(subject, partner)
                yield "carried over", claim, [together, self.within(partner, axis, group)]
                if subject < partner:
                    yield "carried over", together ^ 1, [claim, self.within(partner, axis, 1 - group)]


@cache
def grid_of(count: int) -> Grid:
    return Grid(count)


def logic_of(suspects: Sequence[str], spots: tuple[str, ...], things: tuple[str, ...]) -> Logic:
    """Without a culprit."""
    places, loads = ([_variable(name, axis) for name in suspects] for axis in (SPOT, THING))
    variables = (*((name, spots) for name in places), *((name, things) for name in loads))
    return Logic(variables, (*one_each(places, spots), *one_each(loads, things)))


def _variable(suspect: str, axis: int) -> str:
    return f"{'spot' if axis == SPOT else 'thing'}/{suspect}"


@lru_cache(maxsize=16)
def formulas_of(suspects: tuple[str, ...], spots: tuple[str, ...], things: tuple[str, ...]) -> list[Formula]:
    """For each claim."""
    grid, values = grid_of(len(suspects)), {SPOT: spots, THING: things}

    def has(name: str, axis: int, numbers: Sequence[int]) -> Formula:
        options = [is_(_variable(name, axis), values[axis][number]) for number in numbers]
        return any_of(*options) if options[1:] else options[0]

    def formula(claim: Claim) -> Formula:
        subject, axis, number = grid.question(claim)
        numbers, is_denied = (grid.groups[claim % 2], False) if number is None else ([number], claim % 2)

        def said_of(name: str) -> Formula:
            return not_(has(name, axis, numbers)) if is_denied else has(name, axis, numbers)

        if subject.axis == WHO:
            return said_of(suspects[subject.number])
        return all_of(*(any_of(not_(has(name, subject.axis, [subject.number])), said_of(name)) for name in suspects))

    return list(map(formula, grid.claims))


@cache
def worlds_of(count: int) -> list[Worlds]:
    """For each claim, the ways to fill the grid in which it holds."""
    labels = tuple(map(str, range(count)))
    return list(map(Solver(logic_of(labels, labels, labels)).where, formulas_of(labels, labels, labels)))


def allowed_by(count: int, clauses: Sequence[Clause]) -> Worlds:
    worlds = worlds_of(count)
    left = worlds[0] | worlds[1]
    for clause in clauses:
        either = 0
        for claim in clause:
            either |= worlds[claim]
        left &= either
    return left
