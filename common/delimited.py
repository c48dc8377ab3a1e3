"""Splits delimited text, such as CSV, into numbered rows."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from common.text_files import UnreadableText

DELIMITERS = "\t;,|"
# Excel's way to name the delimiter.
SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[;, \t]*+(?=\n|\Z)', re.IGNORECASE)


class Row(NamedTuple):
    number: int  # of the line on which it starts
    cells: list[str]  # without the empty ones at the end
    width: int  # with them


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
