"""Finds the cards among the columns of a sheet."""

import re
from collections import defaultdict

from common.delimited import Row
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.headings import CARD_HEADINGS, MAX_TITLE_ROWS, SECTIONS, Heading, heading_of, kind_of
from games.cards.decks.limits import MAX_COLUMNS
from games.cards.decks.text_lines import BULLET, Line, add_lines, looks_like_question

# A cell that only counts or marks its row.
MARKER = re.compile(rf"\(?\d++[.)]*+|[-–*o]|{BULLET}")

Columns = dict[int, Heading | None]


def fit(rows: list[Row]) -> int:
    """2 if splitting gave columns that say what they hold, 1 if it gave questions beside answers."""
    start, columns = _layout(rows)
    if len(columns) < 2 or not any(columns.values()):
        return 0
    # "Frage, die keiner stellt" is one card.
    pairs = [row for row in rows[start:] if row.cells[1:] and all(c[:1] != " " or heading_of(c) for c in row.cells[1:])]
    if Heading.KIND in columns.values() or columns == _header(rows[start]):
        return 2 * (Heading.KIND in columns.values() or rows[start] in pairs)
    return len(pairs) > max(1, len(rows) / 2)


def add_sheets(draft: Draft, sheets: dict[str, list[Row]]) -> None:
    if wide := next((row for rows in sheets.values() for row in rows if len(row.cells) > MAX_COLUMNS), None):
        raise DeckError(f"Die Tabelle hat mehr als {MAX_COLUMNS} Spalten.", f"Zeile {wide.number}")
    named = [key for key, rows in sheets.items() if heading_of(key) or fit(rows[:25]) or heading_of(rows[0].cells[-1])]
    for name, rows in sheets.items():
        # Beside sheets that say what they hold, one without any gap is for notes.
        if named and name not in named and not any("_" in cell for row in rows for cell in row.cells):
            draft.unread.append(f"Blatt „{name}“")
        else:
            _add_sheet(draft, rows, f"Blatt „{name}“, " * (len(sheets) > 1), heading_of(name))


def _add_sheet(draft: Draft, rows: list[Row], sheet: str, section: Heading | None) -> None:
    start, columns = _layout(rows)
    has_header = columns == _header(rows[start])
    if not (cards := [place for place, heading in columns.items() if heading in CARD_HEADINGS]):
        cause = "Welche Spalte enthält die Karten? Schreibe „Frage“, „Antwort“ oder „Karte“ darüber."
        raise DeckError(cause, f"{sheet}Zeile {rows[start].number}")
    lines: dict[int, list[Line]] = defaultdict(list)
    width = MAX_COLUMNS
    for index, row in enumerate(rows):
        cells = _cells(row)
        titles = _header(row) if has_header and index >= start else {}
        if titles and (index == start or all(titles.values()) or row.cells == rows[start].cells):
            width, columns = len(row.cells), titles
            cards = [place for place, heading in columns.items() if heading in CARD_HEADINGS]
            draft.unread += [f"Spalte „{cells[place][:40]}“" for place in columns if not columns[place]]
            lines[cards[0]].append(Line(row.number, f"# {cells[cards[0]] if len(cards) == 1 else ''}"))
        elif index < start or (len(cells) == 1 and len(columns) > 1 and _is_section(*cells.values())):
            lines[cards[0]].append(Line(row.number, f"# {' '.join(cells.values())}"))
        elif len(row.cells) > width:
            cause = "Mehr Zellen als in der Kopfzeile. Setze Karten mit Trennzeichen in Anführungszeichen."
            raise DeckError(cause, f"{sheet}Zeile {row.number}")
        else:
            said = {heading: cells.get(place, "") for place, heading in columns.items()}
            pick = int(said[Heading.PICK]) if said.get(Heading.PICK) in ("2", "3") else 1
            for place in (place for place in cards if place in cells):
                kind = columns[place] if len(cards) > 1 and columns[place] in SECTIONS else None
                stated = kind or kind_of(said.get(Heading.KIND, ""))
                lines[place].append(Line(row.number, cells[place], stated, pick, bool(kind and not has_header)))
    for column in lines.values():
        add_lines(draft, column, sheet, section)


def _cells(row: Row) -> dict[int, str]:
    return {place: cell.strip() for place, cell in enumerate(row.cells) if cell.strip()}


def _is_section(text: str) -> bool:
    return text.startswith(("# ", "## ", "### ")) or bool(re.search("fragen|antworten", text.lower()) and kind_of(text))


def _header(row: Row) -> Columns:
    """Empty unless the row fills several cells and names a column of cards."""
    titles = {place: heading_of(cell) for place, cell in _cells(row).items()}
    is_header = len(titles) > 1 and CARD_HEADINGS & set(titles.values())
    return titles if is_header and not any(re.search(r"\b_|_\b|__", cell) for cell in row.cells) else {}


def _layout(rows: list[Row]) -> tuple[int, Columns]:
    """The index of the table's first row, and what each column holds."""
    table = [_cells(row) for row in rows]
    start = next((index for index, cells in enumerate(table[: MAX_TITLE_ROWS + 1]) if len(cells) > 1), 0)
    columns: dict[int, list[str]] = defaultdict(list)
    for row in table[start:]:
        for place, cell in row.items():
            if len(row) > 1 or not _is_section(cell):
                columns[place].append(cell)
    texts = {at: cells for at, cells in columns.items() if not all(map(MARKER.fullmatch, cells))} or columns
    # A column that says "Frage" or "Antwort" in each row needs no header, and makes any header a title.
    typed = [at for at, cells in texts.items() if sum(map(bool, map(kind_of, cells))) >= max(2, len(cells) / 2)]
    if len(texts) > 1 and len(typed) == 1 and len({*_header(rows[start]).values()} - {None}) < 2:
        start += not kind_of(columns[typed[0]][0])
        return start, {at: Heading.KIND if at in typed else None if len(texts) > 2 else Heading.CARDS for at in texts}
    for index in range(start, min(len(rows), MAX_TITLE_ROWS + 1)):
        if header := _header(rows[index]):
            return index, header
        if "__" in "".join(rows[index].cells):
            break
    # Questions beside answers explain themselves. Any other second column may as well hold remarks.
    asking = [at for at, cells in texts.items() if sum(map(looks_like_question, cells)) > len(cells) / 2]
    if len(texts) == 2 and len(asking) == 1:
        return start, {place: Heading.QUESTIONS if place in asking else Heading.ANSWERS for place in texts}
    return 0, dict.fromkeys(texts or [0], Heading.CARDS if len(texts) < 2 else None)
