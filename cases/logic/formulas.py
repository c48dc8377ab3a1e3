"""What a card says, exactly. As JSON these are the lists that `make_case` prints."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator

Formula = tuple[Any, ...]
CULPRIT = "culprit"


class Logic(NamedTuple):
    """What is unknown, and the rules that the player is told. Each variable has exactly one of its values."""

    variables: tuple[tuple[str, tuple[str, ...]], ...]
    rules: tuple[Formula, ...] = ()


def is_(variable: str, value: str) -> Formula:
    return ("is", variable, value)


def not_(formula: Formula) -> Formula:
    return ("not", formula)


def all_of(*formulas: Formula) -> Formula:
    return ("all", *formulas)


def any_of(*formulas: Formula) -> Formula:
    return ("any", *formulas)


def exactly(count: int, *formulas: Formula) -> Formula:
    return ("exactly", count, *formulas)


def guilty(suspect: str) -> Formula:
    return is_(CULPRIT, suspect)


def innocent(suspect: str) -> Formula:
    return not_(guilty(suspect))


def one_each(variables: Sequence[str], values: Sequence[str]) -> tuple[Formula, ...]:
    """The rules that no two of the variables share a value, and that no value is left over."""
    return tuple(exactly(1, *(is_(variable, value) for variable in variables)) for value in values)


def parts(formula: Formula) -> Formula:
    return () if formula[0] == "is" else formula[2:] if formula[0] == "exactly" else formula[1:]


def atoms(formula: Formula) -> Iterator[tuple[Any, Any]]:
    """Each variable and value that it speaks of."""
    if formula[0] == "is":
        yield formula[1], formula[2]
    for part in parts(formula):
        yield from atoms(part)


def _read(value: object) -> Formula:
    match value:
        case ["is", str(variable), str(wanted)]:
            return is_(variable, wanted)
        case ["not", inner]:
            return not_(_read(inner))
        case ["all" | "any" as operator, *inner]:
            return (operator, *map(_read, inner))
        case ["exactly", int(count), *inner]:
            return exactly(count, *map(_read, inner))
    raise ValueError("not a formula")


StoredFormula = Annotated[Formula, AfterValidator(_read)]
