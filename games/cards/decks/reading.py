"""Reads a deck file of any format, which it tells from the content."""

import re
from pathlib import PurePath

from common.delimited import declared_delimiter
from common.german import number
from common.text_files import UnreadableText, decode_text
from games.cards.decks import against_humanity, calls_and_responses
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.json_node import Node
from games.cards.decks.json_source import looks_like_json, parse_json
from games.cards.decks.limits import MAX_FILE_BYTES, MAX_LINES
from games.cards.decks.table import read_table
from games.cards.decks.table_rows import find_delimiter
from games.cards.decks.text_lines import PADDING, read_lines

WEB_PAGE = re.compile(r"\s*+<(?:!doctype html|html[ >]|\?xml )", re.IGNORECASE)
OPENING_FENCE = re.compile(r"(\s*+)```\w*+(?=\n)")


def read_deck(data: bytes, file_name: str) -> Draft:
    """Raises `DeckError`. The file name only settles what the content leaves open."""
    if len(data) > MAX_FILE_BYTES:
        raise DeckError(f"Die Datei ist größer als {MAX_FILE_BYTES // 1024**2} MB.")
    try:
        return _read(_without_fence(decode_text(data)), file_name)
    except UnreadableText as error:
        raise DeckError(str(error)) from None


def _read(text: str, file_name: str) -> Draft:
    if not text.strip():
        raise DeckError("Die Datei ist leer.")
    if WEB_PAGE.match(text):
        raise DeckError("Das ist eine Webseite oder XML-Datei und kein Kartenstapel.")
    suffix = PurePath(file_name).suffix.lower()
    if suffix in (".json", ".json5") or looks_like_json(text):
        draft = _read_json(Node(parse_json(text)))
    else:
        draft = _read_text(text, is_csv=suffix in (".csv", ".tsv"))
    if not draft.questions and not draft.answers:
        reason = ", nur Fragen für mehrere Antworten" if draft.several_answers else ""
        raise DeckError(f"Die Datei enthält keine spielbaren Karten{reason}.")
    return draft


def _without_fence(text: str) -> str:
    """A deck copied from a chat or a README often comes with Markdown's code fence around it."""
    opening = OPENING_FENCE.match(text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


def _read_json(root: Node) -> Draft:
    if isinstance(root.value, list):
        return against_humanity.read_full(root)
    if root.has(*calls_and_responses.KEYS):
        return calls_and_responses.read_calls_and_responses(root)
    if root.has(*against_humanity.COLOURS):
        return against_humanity.read_compact(root)
    raise DeckError("Dieses JSON ist kein Kartenstapel: Es fehlen „white“ und „black“ oder „calls“ und „responses“.")


def _read_text(text: str, is_csv: bool) -> Draft:
    # Excel saves every row that was ever formatted, up to a million empty ones.
    end = text.find("\n", len(text.rstrip(PADDING + "\n")))
    text = text if end < 0 else text[:end]
    if text.count("\n") >= MAX_LINES:
        raise DeckError(f"Die Datei hat mehr als {number(MAX_LINES)} Zeilen.")
    declared, text = declared_delimiter(text)
    delimiter = declared or find_delimiter(text, is_csv)
    return read_table(text, delimiter) if delimiter else read_lines(text, is_csv)
