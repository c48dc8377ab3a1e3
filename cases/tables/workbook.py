"""Reads the sheets of an xlsx file as rows of text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import BadZipFile, ZipFile

from cases.tables.errors import TableError
from cases.tables.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEET_LINES, MAX_SHEETS, MAX_UNPACKED_BYTES
from common.archives import MEGABYTE, Archive
from common.delimited import Row
from common.german import number

SAVE_AGAIN = "Speichere die Tabelle als .xlsx ohne Passwort oder als CSV."
# Excel's own limit.
LONGEST_CELL = 32_767
MOST_PARTS = 2_000
TOO_LARGE = f"Die Arbeitsmappe ist entpackt größer als {MAX_UNPACKED_BYTES // MEGABYTE} MB."


class UnusableCell(str):
    """Stands in for a cell without a value, and says why. It matters only in a column that is read."""


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets by name. Of an overlong sheet, only enough rows to tell that it is."""
    try:
        # openpyxl warns of every feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore"):
            return _visible_sheets(_unpacked(data))
    except TableError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip, XML and number parsers raise.
        raise TableError(f"Die Datei ist beschädigt oder keine Excel-Arbeitsmappe. {SAVE_AGAIN}") from error


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression. On its own, zipfile unpacks a whole entry, whatever size it declares."""
    archive = Archive(io.BytesIO(data), label="[Content_Types].xml", foreign=SAVE_AGAIN, most_files=MOST_PARTS)
    if archive.unpacked_size > MAX_UNPACKED_BYTES:
        raise TableError(TOO_LARGE)
    out = io.BytesIO()
    with ZipFile(out, "w") as plain:
        for name in archive.sizes:
            content = archive.read(name, MAX_UNPACKED_BYTES)
            # Entities multiply text, and no spreadsheet writes them. Without zeros, UTF-16 reads like UTF-8.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise BadZipFile("An entity is declared.")
            plain.writestr(name, content)
    return out.getvalue()


def _visible_sheets(data: bytes) -> dict[str, list[Row]]:
    # Imported late: it would slow down every start of the server and of each command.
    from openpyxl import load_workbook

    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as results,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        sheets = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
        if len(sheets) > MAX_SHEETS:
            raise TableError(f"Die Arbeitsmappe hat mehr als {MAX_SHEETS} Blätter.")
        found: dict[str, list[Row]] = {sheet.title: [] for sheet in sheets}
        letters = 0
        for sheet in sheets:
            for row in _rows(sheet, formulas[sheet.title]):
                # A text is stored once, and any number of cells may point to it.
                if (letters := letters + sum(map(len, row.cells))) > MAX_UNPACKED_BYTES:
                    raise TableError(TOO_LARGE)
                found[sheet.title].append(row)
        return found


def _rows(results: Any, formulas: Any) -> Iterator[Row]:
    # Some programs declare a smaller sheet than they write.
    results.reset_dimensions()
    formulas.reset_dimensions()
    lines = zip(results.iter_rows(max_col=MAX_COLUMNS), formulas.iter_rows(max_col=MAX_COLUMNS), strict=True)
    filled = 0
    for line, (cells, sources) in enumerate(lines, 1):
        if line > MAX_SHEET_LINES:
            cause = f"Das Blatt „{results.title}“ reicht über Zeile {number(MAX_SHEET_LINES)} hinaus."
            raise TableError(f"{cause} Lösche die Zeilen unter der Tabelle.")
        texts = [_text(cell, source) for cell, source in zip(cells, sources, strict=True)]
        while texts and not texts[-1].strip():
            texts.pop()
        if texts:
            yield Row(line, texts, MAX_COLUMNS)
            filled += 1
            if filled > MAX_ROWS:
                return


def _text(cell: Any, source: Any) -> str:
    if cell.data_type == "e":
        return UnusableCell(f"Die Zelle zeigt den Fehler {cell.value}.")
    if cell.value is None:
        if source.data_type == "f" and cell.data_type == "n":
            return UnusableCell("Die Formel ist nicht berechnet. Öffne die Datei in Excel und speichere sie neu.")
        return ""
    if isinstance(cell.value, float) and cell.value.is_integer():
        return str(int(cell.value))
    if len(str(cell.value)) > LONGEST_CELL:
        return UnusableCell("Der Text in der Zelle ist zu lang.")
    # Excel's spelling of a carriage return, which openpyxl leaves in.
    return str(cell.value).replace("_x000D_", "")
