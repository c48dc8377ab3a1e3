"""Splits text into numbered rows: CSV, a Markdown table, or plain lines. In doubt, a line stays whole."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from common.german import number
from common.text_files import UnreadableFile

MAX_LINES = 200_000
# Enough to find a header in.
FIRST_ROWS = 25
PADDING = ";, \t"
# Excel's way to name the delimiter.
SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[;, \t]*+(?=\n|\Z)', re.IGNORECASE)
# Markdown's code fences and rules, which come along from a chat or a README.
DECORATION = re.compile(r"```\w*+|[|: +]*+[-=][-=:|+ ]{2,}+")
MARKDOWN_TABLE = re.compile(r"^ *+(?:\| .*\||:?--++:? *+\|.*|\|:?-.*) *+$", re.MULTILINE)
QUOTED_CELL = re.compile(r' *+"([^"]*+(?:""[^"]*+){0,500})"[;, \t]*+(?:\n|\Z)')
ENDS_IN_ENTITY = re.compile(r"&#?\w{2,8};$")


class Row(NamedTuple):
    number: int  # of the line on which it starts
    cells: list[str]  # without the empty ones at the end
    width: int  # with them


Lines = Iterable[tuple[int, list[str]]]
# How well the first rows fit what the caller looks for, such as the number of column titles that it knows.
Fit = Callable[[list[Row]], int]


def text_rows(text: str, fit: Fit, is_csv: bool) -> Iterator[Row]:
    """Unless `is_csv`, the text may have been typed, and its quotes and commas are then punctuation."""
    # Excel saves every row that was ever formatted, up to a million empty ones.
    text = text[: text.find("\n", len(text.rstrip(PADDING + "\n"))) + 1 or None]
    if text.count("\n", 0, -1) >= MAX_LINES:
        raise UnreadableFile(f"Die Datei hat mehr als {number(MAX_LINES)} Zeilen.")
    if declared := SEP_LINE.match(text):
        text, is_csv = text[declared.end() :], True
        # A comma that is always followed by a space may be punctuation even so.
        if declared[1] != "," or re.search(",[^ ]", text):
            return filled(_split(text, declared[1], skip_spaces=declared[1] != " "))
    present = [delimiter for delimiter in "\t;,|" if delimiter in text]
    delimiter = max(["", *present], key=lambda each: fit(_first_rows(text, each)))
    delimiter = delimiter or next((each for each in present if _is_grid(text, each, is_csv)), "")
    return filled(_split(text, delimiter, skip_spaces=True) if delimiter else _whole_lines(text, is_csv))


def filled(lines: Lines) -> Iterator[Row]:
    """The rows that hold something."""
    for line, cells in lines:
        width = len(cells)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells and not DECORATION.fullmatch("|".join(cells).strip()):
            yield Row(line, cells, width)


def _first_rows(text: str, delimiter: str) -> list[Row]:
    """Stops at a fault, which reading the whole text then reports."""
    rows: list[Row] = []
    with suppress(UnreadableFile):
        start = text[:65_536]
        rows += islice(filled(_split(start, delimiter) if delimiter else _whole_lines(start, True)), FIRST_ROWS)
    return rows


def _is_markdown(text: str, delimiter: str) -> bool:
    return delimiter == "|" and bool(MARKDOWN_TABLE.search(text[:4096]))


def _is_grid(text: str, delimiter: str, is_csv: bool) -> bool:
    """Spreadsheets write the same number of cells in each row, and no space after the delimiter."""
    widths, count, has_columns = set(), 0, False
    try:
        for count, row in enumerate(filled(_split(text, delimiter)), 1):  # noqa: B007 (it is read after the loop)
            widths.add(row.width)
            if row.width < 2 or len(widths) > 1 or any(cell.startswith(" ") for cell in row.cells[1:]):
                return _is_markdown(text, delimiter)
            has_columns |= len(row.cells) > 1
    except UnreadableFile:
        # A table that breaks off is still a table, and reading it reports the line.
        if not is_csv or count < 2:
            return False
    # "1,5 Liter Brause" is no row of two cells.
    return is_csv and count > 2 if delimiter == "," and has_columns else is_csv or count > 1


def _split(text: str, delimiter: str, skip_spaces: bool = False) -> Lines:
    if _is_markdown(text, delimiter):
        for line, row in enumerate(text.split("\n"), 1):
            yield line, [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row)]
        return
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=skip_spaces), 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        cause = "Ein Anführungszeichen wird nicht richtig geschlossen, oder eine Zelle ist viel zu lang."
        raise UnreadableFile(f"Zeile {line}: {cause}") from None


def _whole_lines(text: str, is_csv: bool) -> Lines:
    """Not the csv module: it would split at commas, and mangle a line like `"Hallo", sagte ___`."""
    typed = [(line, row) for line, row in enumerate(text.split("\n"), 1) if row.strip(PADDING)]
    quoted = [QUOTED_CELL.fullmatch(row) for _, row in typed]
    # Quotes in typed text are part of it, unless every line has them or one doubles them.
    if not (is_csv or (len(quoted) > 1 and all(quoted)) or any(cell and '""' in cell[1] for cell in quoted)):
        yield from ((line, [row]) for line, row in typed)
        return
    position, line = 0, 1
    while position < len(text):
        if match := QUOTED_CELL.match(text, position):
            cell, end = match[1].replace('""', '"'), match.end()
        else:
            end = text.find("\n", position) + 1 or len(text)
            cell = text[position:end].rstrip()
            cell = cell if ENDS_IN_ENTITY.search(cell) else cell.rstrip(PADDING)
            if cell.startswith('"') and cell.count('"') == 1:
                raise UnreadableFile(f"Zeile {line}: Das Anführungszeichen am Anfang wird nicht geschlossen.")
        yield line, [cell]
        line += text.count("\n", position, end)
        position = end
