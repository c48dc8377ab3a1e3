"""Decides what follows from formulas, by keeping every possible world as one bit of an integer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial, reduce
from itertools import compress, product
from math import prod
from operator import and_, or_
from typing import Any, NamedTuple

from cases.logic.formulas import Formula, Logic, atoms, parts

Worlds = int
MOST_WORLDS = 2_000_000
# Variables with up to so many combinations are thinned by their rules first, which keeps the integers short.
MOST_THINNED = 50_000


class Solver:
    def __init__(self, logic: Logic) -> None:
        numbers = {(name, v): (i, j) for i, (name, vs) in enumerate(logic.variables) for j, v in enumerate(vs)}
        sizes = tuple(len(values) for _, values in logic.variables)
        self.everything, table = _table(sizes, tuple(_numbered(rule, numbers) for rule in logic.rules))
        self._where = {("is", *atom): table[("is", *number)] for atom, number in numbers.items()}

    def where(self, formula: Formula) -> Worlds:
        """The worlds that obey the rules and in which it is true."""
        if (worlds := self._where.get(formula)) is None:
            if formula[0] == "is":
                raise KeyError(formula)
            worlds = self._where[formula] = _combined(formula, self.where, self.everything)
        return worlds

    def given(self, formulas: Iterable[Formula]) -> Worlds:
        return reduce(and_, map(self.where, formulas), self.everything)

    def allows(self, worlds: Worlds, formula: Formula) -> bool:
        return bool(worlds & self.where(formula))

    def forces(self, worlds: Worlds, formula: Formula) -> bool:
        return worlds & self.where(formula) == worlds


@lru_cache(maxsize=8)
def solver_for(logic: Logic) -> Solver:
    return Solver(logic)


def _combined(formula: Formula, where: Callable[[Formula], Worlds], everything: Worlds) -> Worlds:
    inner = [where(part) for part in parts(formula)]
    match formula[0]:
        case "not":
            return everything ^ inner[0]
        case "all":
            return reduce(and_, inner, everything)
        case "any":
            return reduce(or_, inner, 0)
    # `tally[n]` has the worlds in which exactly n of the parts so far are true.
    tally = [everything] + [0] * formula[1]
    for true in inner:
        false = everything ^ true
        tally = [same & false | fewer & true for same, fewer in zip(tally, [0, *tally], strict=False)]
    return tally[-1]


def _numbered(formula: Formula, numbers: Mapping[tuple[str, str], tuple[int, int]]) -> Formula:
    """Without names, so that all casts of one size share a table."""
    if formula[0] == "is":
        return ("is", *numbers[formula[1], formula[2]])
    inner = parts(formula)
    return (*formula[: len(formula) - len(inner)], *(_numbered(part, numbers) for part in inner))


class _Group(NamedTuple):
    variables: Sequence[int]
    # The combinations of values that they can have.
    rows: Sequence[tuple[int, ...]]


@lru_cache(maxsize=64)
def _table(sizes: tuple[int, ...], rules: tuple[Formula, ...]) -> tuple[Worlds, dict[Formula, Worlds]]:
    """All worlds that obey the rules, and those of them in which each variable has each value."""
    linked: dict[frozenset[int], list[Formula]] = {frozenset([variable]): [] for variable in range(len(sizes))}
    others = []
    for rule in rules:
        named = {variable for variable, _ in atoms(rule)}
        touched = [group for group in linked if group & named]
        joined = frozenset[int]().union(*touched)
        if prod(sizes[variable] for variable in joined) <= MOST_THINNED:
            linked[joined] = [rule, *(earlier for group in touched for earlier in linked.pop(group))]
        else:
            others.append(rule)
    groups = [_thinned(sorted(group), sizes, own) for group, own in linked.items()]
    _, allowed, table = _worlds(groups, sizes, others)
    return allowed, {atom: worlds & allowed for atom, worlds in table.items()}


def _thinned(variables: Sequence[int], sizes: Sequence[int], rules: Sequence[Formula]) -> _Group:
    single = [_Group([variable], [(value,) for value in range(sizes[variable])]) for variable in variables]
    count, allowed, _ = _worlds(single, sizes, rules)
    rows = product(*(range(sizes[variable]) for variable in variables))
    return _Group(variables, list(compress(rows, map("1".__eq__, f"{allowed:0{count}b}"))))


def _worlds(
    groups: Sequence[_Group], sizes: Sequence[int], rules: Sequence[Formula]
) -> tuple[int, Worlds, dict[Formula, Worlds]]:
    """One world for each choice of a row from every group: how many, those that obey the rules, and each value's."""
    count = run = prod(len(group.rows) for group in groups)
    if not 0 < count <= MOST_WORLDS:
        raise ValueError(f"a puzzle must have 1 to {MOST_WORLDS} possible worlds, not {count}")
    table: dict[Any, Worlds] = {}
    for group in groups:
        repeats, run = count // run, run // len(group.rows)
        for column, variable in enumerate(group.variables):
            for value in range(sizes[variable]):
                bits = "".join("01"[row[column] == value] * run for row in group.rows)
                table["is", variable, value] = int(bits * repeats, 2)
    everything = (1 << count) - 1
    return count, reduce(and_, map(partial(_evaluated, table, everything), rules), everything), table


def _evaluated(table: Mapping[Formula, Worlds], everything: Worlds, formula: Formula) -> Worlds:
    if formula[0] == "is":
        return table[formula]
    return _combined(formula, partial(_evaluated, table, everything), everything)
