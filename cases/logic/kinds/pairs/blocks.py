"""The three blocks of the grid, as the notebook's template shows them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from cases.logic.puzzle import TICK

TITLES = ("Wer war wo?", "Wer hatte was?", "Was war wo?")


class Written(Protocol):
    @property
    def entry(self) -> str: ...


class Heading(NamedTuple):
    """Of a row or a column. A suspect has no group."""

    text: str
    group: str = ""
    group_number: int | None = None


class Square(NamedTuple):
    cell: Written
    # Another cell in its row or column is ticked, which is as good as a cross here.
    is_taken: bool


class Block(NamedTuple):
    title: str
    rows: Sequence[Heading]
    columns: Sequence[Heading]
    squares: Sequence[Sequence[Square]]


def squares(rows: Sequence[Sequence[Written]]) -> list[list[Square]]:
    ticks = {(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell.entry == TICK}
    return [
        [Square(cell, any((y == down) != (x == across) for down, across in ticks)) for x, cell in enumerate(row)]
        for y, row in enumerate(rows)
    ]
