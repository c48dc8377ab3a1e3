"""Reads a file into checked values, one record for each entry that it names."""

from dataclasses import dataclass

from cases.names import name_key
from cases.tables.cells import BadCell, read_cell
from cases.tables.errors import TableError, at
from cases.tables.header import read_grid
from cases.tables.kinds import PICTURE, Column, Kind, Value
from cases.tables.limits import MAX_COLUMNS

Key = tuple[str, ...]
STRAY = "Diese Zelle hat keine Überschrift. Enthält ein Text das Trennzeichen, setze ihn in Anführungszeichen."


@dataclass
class Record:
    line: int
    # By field. What the file says nothing about is absent.
    values: dict[str, Value]


def read_records(data: bytes, kind: Kind) -> tuple[dict[Key, Record], list[str]]:
    """The records, and notes on what was guessed or left out."""
    header, rows = read_grid(data, kind)
    records: dict[Key, Record] = {}
    problems: list[str] = []
    notes = list(header.notes)
    for row in rows:
        padded = row.cells + [""] * (min(row.width, MAX_COLUMNS) - len(row.cells))
        cells = {column: padded[place] for place, column in header.columns.items() if place < row.width}
        # A template row holds no more than its number.
        if not any(cell.strip() for column, cell in cells.items() if column.field != "number"):
            continue
        if len(row.cells) > len(header.row.cells):
            problems.append(at(row.number, str(len(row.cells)), STRAY))
            continue
        # A collector's table may well rate "Angst" or "Witz" from 0 to 10.
        for column in [column for column, cell in cells.items() if column.type == "remark" and cell.strip().isdigit()]:
            del cells[column]
            note = f"Bloße Zahlen in der Spalte {column.title} bleiben unbeachtet. Dort gehört ein Satz hin."
            notes += [note] * (note not in notes)
        record = _record(row.number, cells, kind, problems)
        if record is None:
            continue
        if cells.get(PICTURE, "").strip() and "picture" not in record.values:
            note = "Die Spalte Bild nennt Dateien, die hier nicht liegen. Nimm dafür „Bilder hochladen“."
            notes += [note] * (note not in notes)
        first = records.setdefault(tuple(name_key(str(record.values[field])) for field in kind.key), record)
        if first.values != record.values:
            cause = f"„{record.values['name']}“ steht schon in Zeile {first.line}."
            problems.append(at(row.number, kind.key_columns[-1].title, cause))
    if problems:
        raise TableError(*problems)
    if not records:
        raise TableError(f"Unter der Kopfzeile in Zeile {header.row.number} steht kein Eintrag.")
    return records, notes


def _record(line: int, cells: dict[Column, str], kind: Kind, problems: list[str]) -> Record | None:
    values: dict[str, Value] = {}
    causes: dict[Column, str] = {}
    for column, cell in cells.items():
        try:
            value = read_cell(cell, column, kind)
        except BadCell as error:
            causes[column] = str(error)
            continue
        # These cannot be emptied, so an empty cell leaves them as they are.
        if value not in (None, "") or column.type in ("remark", "text", "number"):
            values[column.field] = value
    for column in kind.key_columns:
        if column.field not in values:
            causes.setdefault(column, "Die Zelle ist leer.")
    problems += [at(line, column.title, cause) for column, cause in causes.items()]
    return None if causes else Record(line, values)
