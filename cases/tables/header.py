"""Finds the header among a table's first rows, and says which column is which."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from cases.names import slug
from cases.tables.errors import TableError, at
from cases.tables.kinds import KINDS, Column, Kind
from cases.tables.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, MAX_TITLE_ROWS
from common.archives import MEGABYTE
from common.delimited import Row
from common.german import listed, number
from common.sheets import read_sheets
from common.text_files import UnreadableFile

# As in "Charisma (0-10)".
REMARK = re.compile(r"[(\[].*")
LONGEST_TITLE = 60


@dataclass
class Header:
    row: Row
    columns: dict[int, Column] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def missing(self, kind: Kind) -> list[str]:
        return [column.title for column in kind.key_columns if column not in self.columns.values()]


def read_grid(data: bytes, kind: Kind) -> tuple[Header, list[Row]]:
    """The header and the rows beneath it, from the sheet where it fits best."""
    if len(data) > MAX_FILE_BYTES:
        raise TableError(f"Die Datei ist größer als {MAX_FILE_BYTES // MEGABYTE} MB.")

    def fit(rows: list[Row]) -> int:
        header = _find_header(rows, kind)
        return len(header.columns) + MAX_COLUMNS * (not header.missing(kind)) if header else 0

    try:
        sheets = read_sheets(data, fit)
    except UnreadableFile as error:
        raise TableError(str(error)) from None
    name, rows = max(sheets.items(), key=lambda sheet: fit(sheet[1]))
    if len(rows) > MAX_ROWS:
        raise TableError(f"Die Tabelle hat mehr als {number(MAX_ROWS)} Zeilen. Teile sie auf.")
    if not (header := _find_header(rows, kind)):
        titles = ";".join(column.title for column in kind.columns)
        raise TableError(f"Zeile {rows[0].number}: Die Kopfzeile fehlt. Für {kind.plural} lautet sie {titles}")
    _check_header(header, kind)
    header.notes += [f"Gelesen wird nur das Blatt „{name}“."] * (len(sheets) > 1)
    return header, [row for row in rows if row.number > header.row.number and row.cells != header.row.cells]


def _find_header(rows: list[Row], kind: Kind) -> Header | None:
    headers = [header for row in rows[: MAX_TITLE_ROWS + 1] if (header := _as_header(row, kind)).columns]
    return max(headers, key=lambda header: len(header.columns), default=None)


def _check_header(header: Header, kind: Kind) -> None:
    line = header.row.number
    for other in KINDS.values():
        if len(_as_header(header.row, other).columns) > len(header.columns):
            raise TableError(f"Zeile {line}: Diese Spalten gehören zu einer Tabelle für {other.plural}.")
    if missing := header.missing(kind):
        lack = "fehlt die Spalte" if len(missing) == 1 else "fehlen die Spalten"
        raise TableError(f"Zeile {line}: In der Kopfzeile {lack} {listed(missing)}.")
    columns = list(header.columns.values())
    if twice := next((column for column in columns if columns.count(column) > 1), None):
        raise TableError(at(line, twice.title, "Diese Spalte gibt es zweimal. Lösche eine davon."))


def _as_header(row: Row, kind: Kind) -> Header:
    """Proper titles go first, so that a further column "Art" or "Namen" never displaces one."""
    header = Header(row)
    titles = {place: cell.strip()[:LONGEST_TITLE] for place, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell.strip()}
    keys = {place: slug(REMARK.sub("", title)) for place, title in titles.items()}
    proper = {slug(column.title): column for column in kind.readable_columns}
    header.columns = {place: proper[key] for place, key in keys.items() if key in proper}
    for place, key in keys.items():
        if place in header.columns:
            continue
        unclaimed = {
            slug(title): column
            for column in kind.readable_columns
            if column not in header.columns.values()
            for title in (column.title, *column.aliases)
        }
        # A typo keeps the length about the same; "Vorname" and "Bildung" are other words.
        alike = [title for title in unclaimed if abs(len(title) - len(key)) <= 1]
        if close := get_close_matches(key, alike, n=1, cutoff=0.82):
            header.columns[place] = unclaimed[close[0]]
            header.notes.append(f"Die Spalte „{titles[place]}“ gilt als {unclaimed[close[0]].title}.")
        else:
            header.notes.append(f"Die Spalte „{titles[place]}“ ist unbekannt und bleibt unbeachtet.")
    return header
