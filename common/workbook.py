"""A program for `common.sheets`: reads a workbook on standard input, and prints its sheets or a refusal as JSON."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import product
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

import python_calamine as calamine

from common.archives import MEGABYTE, Archive

ZIP, OLD_OFFICE = SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_MEMORY = 400 * MEGABYTE
MAX_SHEETS = 20
# One more than any importer takes, so that it can tell.
COLUMNS = 51
DAMAGED = "Die Datei ist beschädigt, hat ein Passwort oder ist keine Tabelle. Speichere sie als xlsx, CSV oder Text."
TOO_LARGE = "Die Arbeitsmappe ist entpackt größer als 10 MB, oder eine Zelle liegt weit außerhalb der Tabelle."
# calamine reads a formula without a stored result as an empty cell, which would clear a value.
UNCALCULATED = re.compile(rb'<c (r="\w++")(?: s="\d++"| t="n")*+><f[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Merged = tuple[tuple[int, int], tuple[int, int]]


def read(data: bytes) -> dict[str, list[tuple[int, list[str]]]] | str:
    content = None
    if data.startswith(ZIP):
        label = "[Content_Types].xml" if b"[Content_Types].xml" in data else "content.xml"
        archive = Archive(io.BytesIO(data), label=label, foreign=DAMAGED, most_files=2_000)
        if archive.unpacked_size > MAX_UNPACKED_BYTES:
            return TOO_LARGE
        # Packed again without compression, since calamine would unpack a whole entry, whatever size it declares.
        with ZipFile(out := io.BytesIO(), "w") as plain:
            for name in archive.sizes:
                part = archive.read(name, MAX_UNPACKED_BYTES)
                plain.writestr(name, UNCALCULATED.sub(rb'<c \1 t="str"><v>#GETTING_DATA</v></c>', part))
            content = ElementTree.fromstring(plain.read(label)) if label == "content.xml" else None
        data = out.getvalue()
    book = calamine.load_workbook(io.BytesIO(data))
    names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == calamine.SheetVisibleEnum.Visible]
    if len(names) > MAX_SHEETS:
        return f"Die Arbeitsmappe hat mehr als {MAX_SHEETS} Blätter."
    sheets = {}
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=content is None)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        texts = {y: [*map(_text, row[:COLUMNS])] for y, row in enumerate(rows) if row.count("") < len(row)}
        _fill(texts, sheet.merged_cell_ranges if content is None else list(_merged_in_ods(content, name)))
        sheets[name] = [(y + 1, cells) for y, cells in texts.items()]
    # A text is stored once, and any number of cells may point to it.
    letters = sum(len(cell) for rows in sheets.values() for _, cells in rows for cell in cells)
    return sheets if letters <= MAX_UNPACKED_BYTES else TOO_LARGE


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}".replace(".", ",")
    if isinstance(value, date):
        return f"{value:%d.%m.%Y}"
    return value.value if isinstance(value, calamine.CellError) else str(value)


def _fill(rows: dict[int, list[str]], ranges: list[Merged]) -> None:
    """A merged cell fills its range, but makes no new row or column. A title across the table stays one cell."""
    columns = {x for cells in rows.values() for x, cell in enumerate(cells) if cell}
    for (top, left), (bottom, right) in ranges:
        if top in rows and left in columns and (bottom > top or sum(map(bool, rows[top])) > 1):
            for y, x in product(range(top, bottom + 1), columns):
                if y in rows and left <= x <= right:
                    rows[y][x] = rows[top][left]


def _merged_in_ods(content: ElementTree.Element, name: str) -> Iterator[Merged]:
    """calamine tells those of the other formats only."""
    y = 0
    for row in next(t for t in content.iter(f"{ODS}table") if t.get(f"{ODS}name") == name).iter(f"{ODS}table-row"):
        x = 0
        for cell in row:
            down, across = (int(cell.get(f"{ODS}number-{way}-spanned", 1)) - 1 for way in ("rows", "columns"))
            if down or across:
                yield (y, x), (y + down, x + across)
            x += int(cell.get(f"{ODS}number-columns-repeated", 1))
        y += int(row.get(f"{ODS}number-rows-repeated", 1))


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS set no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    try:
        print(json.dumps(read(sys.stdin.buffer.read())))
    except BaseException as error:  # A panic in calamine is no `Exception`.
        is_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        print(json.dumps(TOO_LARGE if is_large else DAMAGED))
