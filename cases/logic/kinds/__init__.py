"""One folder a kind of puzzle. Each has a `puzzle.py` that defines `PUZZLE`, and is found by lying here."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from cases.logic.case import Case
from cases.logic.puzzle import Puzzle


@cache
def all_kinds() -> dict[str, type[Puzzle]]:
    found = (import_module(f"{__name__}.{module.name}.puzzle").PUZZLE for module in iter_modules(__path__))
    return {kind.key: kind for kind in found}


def puzzle_of(case: Case) -> Puzzle:
    return all_kinds()[case.kind].of(case)


def dressed(case: Case) -> Case:
    """For a stored case, which may be from before its suspects wore their traits."""
    return puzzle_of(case).dressed(case)
