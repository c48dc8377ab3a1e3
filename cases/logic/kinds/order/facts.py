"""What testimony can say about the row, apart from its words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from cases.logic.formulas import Formula, Logic, all_of, any_of, is_, one_each

# Whether a sort of fact is true, given the number of visits and the visit of each animal in it, counted from 1.
SORTS: dict[str, Callable[..., bool]] = {
    "first": lambda last, a: a == 1,
    "last": lambda last, a: a == last,
    "not_first": lambda last, a: a != 1,
    "not_last": lambda last, a: a != last,
    "outer": lambda last, a: a in (1, last),
    "inner": lambda last, a: a not in (1, last),
    "earlier": lambda last, a, b: a < b,
    "right_before": lambda last, a, b: a + 1 == b,
    "next_to": lambda last, a, b: abs(a - b) == 1,
    "apart": lambda last, a, b: abs(a - b) > 1,
    "one_between": lambda last, a, b: abs(a - b) == 2,
    "two_between": lambda last, a, b: abs(a - b) == 3,
    "between": lambda last, a, b, c: (b < a) == (a < c),
    "not_between": lambda last, a, b, c: (b < a) != (a < c),
    "follows_either": lambda last, a, b, c: a - 1 in (b, c),
    "precedes_either": lambda last, a, b, c: a + 1 in (b, c),
}
# In these, the last two animals can swap without changing what is said.
SYMMETRIC = {
    *("next_to", "apart", "one_between", "two_between"),
    *("between", "not_between", "follows_either", "precedes_either"),
}


def visit_of(name: str) -> str:
    return f"visit/{name}"


def numbers(count: int) -> tuple[str, ...]:
    return tuple(str(visit) for visit in range(1, count + 1))


def came(name: str, visit: int | str) -> Formula:
    return is_(visit_of(name), str(visit))


def row_logic(names: Sequence[str]) -> Logic:
    variables, visits = [visit_of(name) for name in names], numbers(len(names))
    return Logic(tuple((variable, visits) for variable in variables), one_each(variables, visits))


class Fact(NamedTuple):
    sort: str
    # Each animal is given by the visit that it really made, so that a fact suits any cast.
    animals: tuple[int, ...]

    def names(self, row: Sequence[str]) -> list[str]:
        return [row[visit - 1] for visit in self.animals]

    def formula(self, row: Sequence[str]) -> Formula:
        """`row` has the names in the order in which they came."""
        ways = permutations(range(1, len(row) + 1), len(self.animals))
        return _one_of(self.names(row), [way for way in ways if SORTS[self.sort](len(row), *way)])


def _one_of(names: Sequence[str], ways: Sequence[tuple[int, ...]]) -> Formula:
    """The animals came in one of these ways. Grouping them by the first animal's visit keeps the formula short."""
    name, *others = names
    options = [
        all_of(came(name, visit), _one_of(others, [way[1:] for way in ways if way[0] == visit]))
        if others
        else came(name, visit)
        for visit in dict.fromkeys(way[0] for way in ways)
    ]
    return any_of(*options) if options[1:] else options[0]


def true_facts(sort: str, count: int) -> Iterator[Fact]:
    visits, holds = range(1, count + 1), SORTS[sort]
    pairs = set(combinations(visits, 2))
    for animals in permutations(visits, holds.__code__.co_argcount - 1):
        if holds(count, *animals) and (sort not in SYMMETRIC or animals[-2:] in pairs):
            yield Fact(sort, animals)
