"""A card a line, typed in an editor or saved from a single column of a spreadsheet."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.headings import MAX_TITLE_ROWS, Heading, line_heading

PADDING = ";, \t"
QUOTED_CELL = re.compile(r' *+"([^"]*+(?:""[^"]*+){0,500})"[;, \t]*+(?:\n|\Z)')
ENDS_IN_ENTITY = re.compile(r"&#?\w{2,8};$")


class Line(NamedTuple):
    number: int
    text: str


def read_lines(text: str, is_csv: bool) -> Draft:
    lines = list(_cells(text) if is_csv or _has_csv_quotes(text) else _typed_lines(text))
    return read_column(lines, may_have_title=is_csv)


def read_column(lines: list[Line], may_have_title: bool) -> Draft:
    draft = Draft()
    start = _header_index(lines, may_have_title)
    section = None
    for index, line in enumerate(lines):
        heading = line_heading(line.text) if start is not None and index >= start else None
        if start is not None and (index <= start or {heading, section} == {Heading.QUESTIONS, Heading.ANSWERS}):
            section = heading
            draft.heading_lines.append(line.number)
        else:
            add_card(draft, line.text, f"Zeile {line.number}", section)
    return draft


def add_card(draft: Draft, text: str, place: str, heading: Heading | None) -> None:
    if "_" in text or heading is Heading.QUESTIONS:
        draft.add_question(text, place)
    else:
        draft.add_answer(text, place)


def _header_index(lines: list[Line], may_have_title: bool) -> int | None:
    """Further down, a word like "Karte" is a header only below `#` remarks or a title and a blank line."""
    for index, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
        only_remarks_above = all(above.text.startswith("# ") for above in lines[:index])
        if "_" in line.text or not (only_remarks_above or may_have_title):
            break
        if line_heading(line.text) and (only_remarks_above or line.number > lines[index - 1].number + 1):
            return index
    return None


def _typed_lines(text: str) -> Iterator[Line]:
    return (Line(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(PADDING))


def _has_csv_quotes(text: str) -> bool:
    """Quotes in typed text belong to the card, unless every line has them or one doubles them."""
    cells = [QUOTED_CELL.fullmatch(line.text) for line in _typed_lines(text)]
    return (len(cells) > 1 and all(cells)) or any(cell and '""' in cell[1] for cell in cells)


def _cells(text: str) -> Iterator[Line]:
    """Not the csv module: it would split at commas, and mangle a line like `"Hallo", sagte ___`."""
    position, number = 0, 1
    while position < len(text):
        if quoted := QUOTED_CELL.match(text, position):
            cell, end = quoted[1].replace('""', '"'), quoted.end()
        else:
            end = text.find("\n", position) + 1 or len(text)
            cell = text[position:end].rstrip()
            cell = cell if ENDS_IN_ENTITY.search(cell) else cell.rstrip(PADDING)
            if cell.startswith('"') and cell.count('"') == 1:
                raise DeckError("Das Anführungszeichen am Anfang wird nicht geschlossen.", f"Zeile {number}")
        if cell.strip():
            yield Line(number, cell)
        number += text.count("\n", position, end)
        position = end
