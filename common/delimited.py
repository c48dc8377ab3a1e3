"""Splits delimited text, such as CSV, into numbered rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from common.text_files import UnreadableText

DELIMITERS = "\t;,|"
# Excel's way to name the delimiter.
SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[;, \t]*+(?=\n|\Z)', re.IGNORECASE)


class Row(NamedTuple):
    number: int  # of the line on which it starts
    cells: list[str]  # without the empty ones at the end
    width: int  # with them


def declared_delimiter(text: str) -> tuple[str | None, str]:
    """What a `sep=` line names, and the text without it. Its line break stays, so that line numbers match the file."""
    line = SEP_LINE.match(text)
    return (line[1], text[line.end() :]) if line else (None, text)


def first_rows(rows: Iterator[Row], count: int) -> list[Row]:
    """For trying out a delimiter: it stops at a fault, which reading the whole table then reports."""
    found = []
    with suppress(UnreadableText):
        for row in islice(rows, count):
            found.append(row)
    return found


def read_rows(text: str, delimiter: str, skip_spaces: bool = False) -> Iterator[Row]:
    """The rows that hold something."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=skip_spaces)
    number = 1
    try:
        for cells in reader:
            width = len(cells)
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield Row(number, cells, width)
            number = reader.line_num + 1
    except csv.Error:
        cause = "Ein Anführungszeichen wird nicht richtig geschlossen, oder eine Zelle ist viel zu lang."
        raise UnreadableText(f"Zeile {number}: {cause}") from None
