"""Turns a file into a header and the rows beneath it."""

from itertools import islice
from typing import NamedTuple

from cases.tables.errors import TableError
from cases.tables.header import Header, check_header, find_header
from cases.tables.kinds import Kind
from cases.tables.limits import MAX_FILE_BYTES, MAX_ROWS, MAX_TITLE_ROWS
from cases.tables.workbook import SAVE_AGAIN, read_sheets
from common.archives import MEGABYTE
from common.delimited import DELIMITERS, Row, declared_delimiter, first_rows, read_rows
from common.german import number
from common.text_files import UnreadableText, decode_text

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Grid(NamedTuple):
    header: Header
    rows: list[Row]


def read_grid(data: bytes, kind: Kind) -> Grid:
    if len(data) > MAX_FILE_BYTES:
        raise TableError(f"Die Datei ist größer als {MAX_FILE_BYTES // MEGABYTE} MB.")
    if data.startswith(OLD_OFFICE):
        raise TableError(f"Das ist eine alte oder verschlüsselte Office-Datei. {SAVE_AGAIN}")
    try:
        rows, notes = _best_sheet(data, kind) if data.startswith(ZIP) else (_text_rows(decode_text(data), kind), [])
    except UnreadableText as error:
        raise TableError(str(error)) from None
    if not rows:
        raise TableError("Die Datei ist leer.")
    if len(rows) > MAX_ROWS:
        raise TableError(f"Die Tabelle hat mehr als {number(MAX_ROWS)} Zeilen. Teile sie auf.")
    header = find_header(rows, kind)
    if header is None:
        titles = ";".join(column.title for column in kind.columns)
        raise TableError(f"Zeile {rows[0].number}: Die Kopfzeile fehlt. Für {kind.plural} lautet sie {titles}")
    check_header(header, kind)
    header.notes += notes
    return Grid(header, [row for row in rows if row.number > header.row.number and row.cells != header.row.cells])


def _fit(rows: list[Row], kind: Kind) -> tuple[bool, int]:
    header = find_header(rows, kind)
    return header.fit(kind) if header else (False, 0)


def _best_sheet(data: bytes, kind: Kind) -> tuple[list[Row], list[str]]:
    sheets = {name: rows for name, rows in read_sheets(data).items() if rows}
    if not sheets:
        return [], []
    best = max(sheets, key=lambda name: _fit(sheets[name], kind))
    return sheets[best], [f"Gelesen wird nur das Blatt „{best}“."] if len(sheets) > 1 else []


def _text_rows(text: str, kind: Kind) -> list[Row]:
    delimiter, text = declared_delimiter(text)
    if delimiter is None:
        # The header decides. With a single column, a tab is the least likely to cut a name in two.
        delimiter = max(DELIMITERS, key=lambda delimiter: _fit(_head(text, delimiter), kind))
    rows = read_rows(text, delimiter, skip_spaces=delimiter != " ")
    # A table copied from a chat comes in a Markdown fence.
    return list(islice((row for row in rows if row.cells != ["```"]), MAX_ROWS + 1))


def _head(text: str, delimiter: str) -> list[Row]:
    return first_rows(read_rows(text[: 64 * 1024], delimiter, skip_spaces=True), MAX_TITLE_ROWS + 1)
