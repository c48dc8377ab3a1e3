"""One cell's text as a value, and back."""

import re
import unicodedata
from textwrap import shorten

from cases.media.pictures.storage import stored_name
from cases.models import City
from cases.script.lives import opinions_fault
from cases.tables.kinds import OPINIONS, Column, Entry, Kind, Value
from common.german import number
from common.sheets import ERROR_VALUE, cell_fault
from common.text_files import TERMINAL_CODE

# Spreadsheets run such a cell as a formula. Apostrophes count too, so that defusing can be undone exactly.
FORMULA = re.compile(rf"'*(?:[=+\-@]|{ERROR_VALUE}\Z)")
# Zero-width joiners stay: emoji and some scripts need them.
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Not "1.000", which is one to some and a thousand to others.
WHOLE_NUMBER = re.compile(r"['+]?([0-9]{1,12})(?:[.,]0{0,2})?")
LONGEST_CELL = 32_767


class BadCell(Exception):
    """The message is the cause, without line and column."""


def tidy(text: str, column: Column) -> str:
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", TERMINAL_CODE.sub("", text)))
    return "\n".join(text.strip().splitlines()) if column.type == "text" else " ".join(text.split())


def read_cell(cell: str, column: Column, kind: Kind) -> Value:
    # Normalising a heap of combining marks takes quadratic time.
    text = tidy(cell, column) if len(cell) < LONGEST_CELL else cell
    if fault := cell_fault(text):
        raise BadCell(fault)
    if column.type in ("number", "stat"):
        return _whole_number(text, column.maximum) if text else None
    if column.type == "picture":
        return stored_name(text)
    if text.startswith("'") and FORMULA.match(text):
        text = text[1:]
    field = City._meta.get_field("name") if column.field == "city" else kind.model._meta.get_field(column.field)
    limit = getattr(field, "max_length", None)
    if limit and len(text) > limit:
        raise BadCell(f"Der Text hat {number(len(text))} Zeichen, erlaubt sind {limit}.")
    if column is OPINIONS and (fault := opinions_fault(text)):
        raise BadCell(fault)
    return text


def stored_value(entry: Entry, column: Column) -> Value:
    """As reading it from a cell would give it."""
    value = getattr(entry, column.field)
    return value if value is None or isinstance(value, int) else tidy(str(value), column)


def write_cell(value: Value) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if FORMULA.match(text) else text


def _whole_number(text: str, maximum: int) -> int:
    match = WHOLE_NUMBER.fullmatch(text)
    if not match or int(match[1]) > maximum:
        shown = shorten(text, 40, placeholder="…")
        raise BadCell(f"„{shown}“ ist keine ganze Zahl von 0 bis {number(maximum)}.")
    return int(match[1])
