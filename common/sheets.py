"""The one reader for tables: CSV, plain text, xlsx, xls and ods all become rows of text."""

import json
import re
import subprocess
import sys

from common.delimited import Fit, Row, filled, text_rows
from common.text_files import TERMINAL_CODE, UnreadableFile, decode_text
from common.workbook import DAMAGED, SIGNATURES, TOO_LARGE

SECONDS = 30
# What a spreadsheet shows, and saves as CSV, in place of a formula's result.
ERROR_VALUE = r"#(?:DIV/0!|N/?[AV]|NAME\?|NULL!|NUM!|ZAHL!|REF!|BEZUG!|VALUE!|WERT!|GETTING_DATA)"


def read_sheets(data: bytes, fit: Fit, is_csv: bool = True) -> dict[str, list[Row]]:
    """The visible sheets that hold something, by name. Text is one sheet without a name. Raises `UnreadableFile`."""
    sheets = _workbook(data) if data.startswith(SIGNATURES) else {"": list(text_rows(decode_text(data), fit, is_csv))}
    if not any(sheets.values()):
        raise UnreadableFile("Die Datei ist leer.")
    return {name: rows for name, rows in sheets.items() if rows}


def cell_fault(cell: str) -> str:
    """Why a cell has no value, if it has none."""
    if cell == "#GETTING_DATA":
        return "Die Formel ist nicht berechnet. Öffne die Datei in Excel und speichere sie neu."
    return f"Die Zelle zeigt den Fehler {cell}." if re.fullmatch(ERROR_VALUE, cell) else ""


def _workbook(data: bytes) -> dict[str, list[Row]]:
    # In a process of its own, because calamine lays out every cell up to the farthest, and aborts if memory runs out.
    command = [sys.executable, "-P", "-m", "common.workbook"]
    try:
        child = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise UnreadableFile(DAMAGED) from None
    if isinstance(sheets := TOO_LARGE if child.returncode else json.loads(child.stdout), str):
        raise UnreadableFile(sheets)
    return {
        name: list(filled((line, [TERMINAL_CODE.sub("", cell) for cell in cells]) for line, cells in lines))
        for name, lines in sheets.items()
    }
