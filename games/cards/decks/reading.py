"""Reads a deck file of any format, which it tells from the content."""

import re
from pathlib import PurePath

from common.sheets import read_sheets
from common.text_files import UnreadableFile, decode_text
from common.workbook import SIGNATURES
from games.cards.decks import table
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.json_decks import read_packs
from games.cards.decks.json_source import looks_like_json, parse_json
from games.cards.decks.limits import MAX_FILE_BYTES

# A deck copied from a chat or a README often comes with Markdown's code fence around it.
FENCE = re.compile(r"^```\w*+$", re.MULTILINE)
NO_DECK = {
    "eine Webseite oder XML-Datei": re.compile(r"\A\s*+<(?:!doctype html|html[ >]|\?xml )", re.IGNORECASE),
    "ein SQL-Dump": re.compile(r"^(?:CREATE TABLE|INSERT INTO) [^(\n]{1,80}+\((?!.*___)", re.MULTILINE | re.IGNORECASE),
    "ein Kalender, eine Visitenkarte oder ein Programm": re.compile(r"\A(?:BEGIN:V|#!/|<\?php)"),
}
# What programs, settings and logs have in most lines, and cards hardly ever.
CODE = re.compile(r"[{}(\[]$|[)\]}\"'];$|^[\w.\"-]+ ?=|\w\(.*\):?$|:\d\d:|://|^<.+>$|^[a-z-]+:( \S+)?$|[a-z]_+[a-z]")


def read_deck(data: bytes, file_name: str) -> Draft:
    """Raises `DeckError`. The file name only settles what the content leaves open."""
    if len(data) > MAX_FILE_BYTES:
        raise DeckError(f"Die Datei ist größer als {MAX_FILE_BYTES // 1024**2} MB.")
    try:
        draft = _read(data, PurePath(file_name).suffix.lower())
    except UnreadableFile as error:
        raise DeckError(str(error)) from None
    if not draft.questions and not draft.answers:
        reason = ", nur Fragen für mehrere Antworten" if draft.several_answers else ""
        raise DeckError(" ".join([f"Die Datei enthält keine spielbaren Karten{reason}.", *draft.unusable[:1]]))
    return draft


def _read(data: bytes, suffix: str) -> Draft:
    text = "" if data.startswith(SIGNATURES) else FENCE.sub("", decode_text(data))
    if text.strip() and (suffix in (".json", ".json5") or looks_like_json(text)) and not text.lstrip().startswith("<"):
        return read_packs(parse_json(text))
    if kind := next((kind for kind, sign in NO_DECK.items() if sign.search(text)), None):
        raise DeckError(f"Das ist {kind} und kein Kartenstapel.")
    table.add_sheets(draft := Draft(), read_sheets(data, table.fit, is_csv=suffix in (".csv", ".tsv")))
    cards = draft.questions[:1000] + draft.answers[:1000]
    if sum(bool(CODE.search(card)) for card in cards) > max(2, len(cards) / 3):
        raise DeckError("Das sieht nach Programmcode oder einem Protokoll aus und ist kein Kartenstapel.")
    return draft
