"""Decides whether a text has columns, and splits it into rows. In doubt, a line stays whole."""

from collections.abc import Iterator

from common.delimited import DELIMITERS, Row, first_rows, read_rows
from common.text_files import UnreadableText
from games.cards.decks.headings import CARD_HEADINGS, MAX_TITLE_ROWS, cell_heading


def find_delimiter(text: str, is_csv: bool) -> str | None:
    candidates = [delimiter for delimiter in DELIMITERS if delimiter in text]
    for delimiter in candidates:
        if header_index(first_rows(split_rows(text, delimiter), MAX_TITLE_ROWS + 1)) is not None:
            return delimiter
    return next((delimiter for delimiter in candidates if _is_grid(text, delimiter, is_csv)), None)


def split_rows(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that hold something."""
    # Someone who types "Frage; Antwort" also types a space before an opening quote.
    return read_rows(text.replace(f'"{delimiter} "', f'"{delimiter}"'), delimiter)


def header_index(rows: list[Row]) -> int | None:
    """The first row that fills several cells, if it names a column of cards."""
    for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        filled = [cell for cell in row.cells if cell.strip()]
        if any("_" in cell for cell in filled if not cell.isidentifier()):
            break
        if len(filled) > 1:
            # "Frage, die keiner stellt" is a card.
            is_prose = any(cell.startswith(" ") and not cell_heading(cell) for cell in filled)
            if not is_prose:
                return index if any(cell_heading(cell) in CARD_HEADINGS for cell in filled) else None
    return None


def _is_grid(text: str, delimiter: str, is_csv: bool) -> bool:
    """Spreadsheets write the same number of cells in each row, and no space after the delimiter."""
    widths, count, has_columns = set(), 0, False
    try:
        for row in split_rows(text, delimiter):
            widths.add(row.width)
            if row.width < 2 or len(widths) > 1 or any(cell.startswith(" ") for cell in row.cells[1:]):
                return False
            count += 1
            has_columns |= len(row.cells) > 1
    except UnreadableText:
        # A table that breaks off is still a table, and reading it reports the line.
        if not is_csv or count < 2:
            return False
    if delimiter == "," and has_columns:
        # "1,5 Liter Brause" is no row of two cells.
        return is_csv and count > 2
    return is_csv or count > 1
