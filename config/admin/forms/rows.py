"""Django numbers the rows of a formset by position. Two versions of a page are compared by the rows' ids instead."""

import re

from config.admin.forms.reading import Values

NUMBERED = re.compile(r"(\w+)-([0-9]{1,6})-(.+)")
# "#" and the id of a stored row, or "+" and the number of a new one.
NAMED = re.compile(r"(\w+)-([#+][^/]+)/(.+)")
STORED, TOTAL = "-INITIAL_FORMS", "-TOTAL_FORMS"


def by_id(values: Values) -> Values:
    """Each formset's total then counts only its new rows."""
    stored = {name.removesuffix(STORED): _count(values, name) for name in values if name.endswith(STORED)}
    named: Values = {}
    for name, value in values.items():
        if (row := NUMBERED.fullmatch(name)) and row[1] in stored:
            prefix, number = row[1], int(row[2])
            key = "".join(values.get(f"{prefix}-{number}-id", [])) if number < stored[prefix] else ""
            named[f"{prefix}-#{key}/{row[3]}" if key else f"{prefix}-+{number - stored[prefix]}/{row[3]}"] = value
        elif name.removesuffix(TOTAL) in stored:
            named[name] = [str(_count(values, name) - stored[name.removesuffix(TOTAL)])]
        elif not name.endswith(STORED):
            named[name] = value
    return named


def by_position(values: Values, page: Values) -> Values:
    """Undoes `by_id`, with the stored rows in the order of this page."""
    numbered = {position(name, page): value for name, value in values.items()}
    numbered.pop("", None)
    for name in (name for name in page if name.endswith(STORED)):
        total = name.removesuffix(STORED) + TOTAL
        numbered |= {name: page[name], total: [str(_count(values, total) + _count(page, name))]}
    return numbered


def position(name: str, page: Values) -> str:
    """The name of an input on this page, or "" if the page does not have its row."""
    if not (row := NAMED.fullmatch(name)):
        return name
    prefix, kind, key = row[1], row[2][0], row[2][1:]
    stored = _count(page, prefix + STORED)
    if kind == "+":
        return f"{prefix}-{stored + int(key)}-{row[3]}" if key.isdecimal() else ""
    return next((f"{prefix}-{n}-{row[3]}" for n in range(stored) if page.get(f"{prefix}-{n}-id") == [key]), "")


def _count(values: Values, name: str) -> int:
    count = "".join(values.get(name, []))
    return int(count) if count.isdecimal() and len(count) < 7 else 0
