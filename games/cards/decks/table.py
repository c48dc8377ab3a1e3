"""Finds the cards among the columns of a table."""

from common.delimited import Row
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.headings import CARD_HEADINGS, Heading, cell_heading
from games.cards.decks.limits import MAX_COLUMNS
from games.cards.decks.table_rows import header_index, split_rows
from games.cards.decks.text_lines import Line, add_card, read_column


def read_table(text: str, delimiter: str) -> Draft:
    rows = list(split_rows(text, delimiter))
    if wide := next((row for row in rows if len(row.cells) > MAX_COLUMNS), None):
        raise DeckError(f"Die Tabelle hat mehr als {MAX_COLUMNS} Spalten.", f"Zeile {wide.number}")
    start = header_index(rows)
    if start is None:
        return _read_without_header([_rejoined(row, delimiter) for row in rows])
    draft = Draft(heading_lines=[row.number for row in rows[: start + 1]])
    headings = [cell_heading(cell) for cell in rows[start].cells]
    for row in rows[start + 1 :]:
        if row.cells == rows[start].cells:
            draft.heading_lines.append(row.number)
        else:
            _add_row(draft, row, headings)
    return draft


def _add_row(draft: Draft, row: Row, headings: list[Heading | None]) -> None:
    place = f"Zeile {row.number}"
    if len(row.cells) > len(headings):
        cause = "Mehr Zellen als in der Kopfzeile. Setze Karten mit Trennzeichen in Anführungszeichen."
        raise DeckError(cause, place)
    cells = [(heading, cell.strip()) for heading, cell in zip(headings, row.cells, strict=False)]
    kind, pick = (dict(cells).get(heading, "") for heading in (Heading.KIND, Heading.PICK))
    for heading, cell in cells:
        if not cell or heading not in CARD_HEADINGS:
            continue
        if heading is Heading.CARDS:
            heading = cell_heading(kind)
        if heading is not Heading.ANSWERS and pick in ("2", "3"):
            draft.add_question(cell, place, pick=int(pick))
        else:
            add_card(draft, cell, place, heading)


def _rejoined(row: Row, delimiter: str) -> Row:
    """A comma followed by a space is punctuation, whatever a `sep=` line says."""
    if delimiter == "," and len(row.cells) > 1 and all(cell.startswith(" ") for cell in row.cells[1:]):
        return row._replace(cells=[",".join(row.cells)])
    return row


def _read_without_header(rows: list[Row]) -> Draft:
    by_position: dict[int, list[Line]] = {}
    for row in rows:
        for position, cell in enumerate(row.cells):
            if cell.strip():
                by_position.setdefault(position, []).append(Line(row.number, cell))
    columns = [by_position[position] for position in sorted(by_position)]
    if len(columns) > 1 and all(line.text.strip(" .").isdecimal() for line in columns[0]):
        del columns[0]
    lines = sorted((line for column in columns for line in column), key=lambda line: line.number)
    # Questions beside answers explain themselves. Any other second column may as well hold remarks.
    has_questions = any(all("_" in line.text for line in column) for column in columns)
    if len(columns) > 2 or (len(columns) == 2 and not has_questions):
        raise DeckError(
            "Welche Spalte enthält die Karten? Schreibe „Frage“, „Antwort“ oder „Karte“ darüber.",
            f"Zeile {rows[0].number}",
        )
    return read_column(lines, may_have_title=True)
