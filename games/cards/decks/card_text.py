"""The stored form of a card: one line of plain text in NFC."""

import re
import unicodedata

import regex

from common.text_files import TERMINAL_CODE
from games.cards.decks.errors import DeckError
from games.cards.decks.limits import MAX_CARD_LENGTH, MAX_NAME_LENGTH
from games.cards.rules.deck import GAP

UNDERSCORES = re.compile("_+")
# Controls, direction marks and zero-width spaces.
# Joiners and soft hyphens stay, for emoji and long words.
UNWANTED = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}]")
# Normalising takes quadratic time on a heap of combining marks, so hopeless lengths are refused before it.
MAX_RAW_LENGTH = 10 * MAX_CARD_LENGTH
CARD_TOO_LONG = f"Die Karte ist länger als {MAX_CARD_LENGTH} Zeichen."


def clean_answer(text: str, place: str) -> str:
    """Empty if there is nothing to read on the card."""
    return _within_limit(_plain_line(text, place, CARD_TOO_LONG), place)


def clean_question(text: str, place: str) -> str:
    """Empty if there is nothing to read but gaps, as in a line drawn with underscores."""
    line = _plain_line(text, place, CARD_TOO_LONG)
    if not VISIBLE.search(line.replace("_", "")):
        return ""
    return _within_limit(UNDERSCORES.sub(GAP, line), place)


def clean_name(text: str) -> str:
    too_long = f"Der Name ist länger als {MAX_NAME_LENGTH} Zeichen. Gib einen kürzeren an."
    name = _plain_line(text, "Name des Stapels", too_long)
    if len(name) > MAX_NAME_LENGTH:
        raise DeckError(too_long, "Name des Stapels")
    return name


def _plain_line(text: str, place: str, too_long: str) -> str:
    if len(text) > MAX_RAW_LENGTH:
        raise DeckError(too_long, place)
    try:
        # The JSON5 parser leaves an escaped emoji as two surrogates. This joins them and finds lone ones.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise DeckError("Der Text enthält ein beschädigtes Unicode-Zeichen.", place) from None
    line = unicodedata.normalize("NFC", " ".join(UNWANTED.sub("", TERMINAL_CODE.sub("", text)).split()))
    return line if VISIBLE.search(line) else ""


def _within_limit(card: str, place: str) -> str:
    if len(card) > MAX_CARD_LENGTH:
        raise DeckError(CARD_TOO_LONG, place)
    return card
