"""Tells JSON from lines of text, and parses it within bounds."""

import json
import re
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import json5

from common.german import number
from games.cards.decks.errors import DeckError
from games.cards.decks.limits import MAX_JSON5_BYTES, MAX_JSON5_VALUES, MAX_JSON_VALUES, MAX_NESTING

COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
ESCAPE = re.compile(r"""\\[\\"']""")
STRING_OR_COMMENT = re.compile(rf""""[^"]*+"?|'[^']*+'?|{COMMENT}""")
OPENING = re.compile(rf"(?>\s++|{COMMENT}){{0,1000}}[\[{{]")
# A first card such as "[Zensiert]" or "{Name} mag ___", whose brackets hold nothing of JSON's syntax.
BRACKETED_WORDS = re.compile(r"""\s*+[\[{](?:[^\W\d][^\[\]{}"':\n]*+[\]}]|\d++\] ++\w)""")
DECK_KEY = re.compile(r"""(?:"(?:(?:white|black)(?:Cards)?|calls|responses)"|\b(?:calls|responses))\s*+:\s*+\[""")
NO_BRACKET = re.compile(r"[^\[\]{}]+")


def looks_like_json(text: str) -> bool:
    """True for damaged JSON too, which must be refused and not become a deck of brackets."""
    return bool(DECK_KEY.search(text) or (OPENING.match(text) and not BRACKETED_WORDS.match(text)))


def parse_json(text: str) -> object:
    """JSON, or failing that JSON5."""
    skeleton = STRING_OR_COMMENT.sub("", ESCAPE.sub("", text))
    # Every value follows one of these, so they count the parser's work before it starts.
    values = sum(map(skeleton.count, "[{,"))
    if values > MAX_JSON_VALUES:
        raise DeckError(f"Das JSON enthält mehr als {number(MAX_JSON_VALUES)} Werte.")
    depths = accumulate((1 if each in "[{" else -1 for each in NO_BRACKET.sub("", skeleton)), initial=0)
    if max(depths) > MAX_NESTING:
        raise DeckError(f"Das JSON ist tiefer als {MAX_NESTING} Ebenen verschachtelt.")
    try:
        # Floats, because Python refuses to read a whole number of thousands of digits.
        return json.loads(text, strict=False, parse_int=float, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        position = error.pos
    is_open = sum(map(skeleton.count, "[{")) > sum(map(skeleton.count, "]}"))
    if is_open and not text.rstrip().endswith(("]", "}")):
        raise _cut_off(text)
    if len(text.encode()) > MAX_JSON5_BYTES or values > MAX_JSON5_VALUES:
        bound = f"{MAX_JSON5_BYTES // 1024} KB und {number(MAX_JSON5_VALUES)} Werte"
        cause = f"Das ist kein gültiges JSON, und JSON5 wird nur bis {bound} gelesen."
        raise DeckError(cause, _place(text, position))
    return _parse_json5(text)


def _parse_json5(text: str) -> object:
    try:
        value, error, position = json5.parse(text, object_pairs_hook=_without_repeats)
    except (ValueError, OverflowError):
        raise DeckError("Das ist kein gültiges JSON.") from None
    if error is None:
        return value
    if position >= len(text.rstrip()):
        raise _cut_off(text)
    raise DeckError("Das ist kein gültiges JSON.", _place(text, position))


def _without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Parsers keep the last of two lists with one key, which would lose the cards of the first."""
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise DeckError(f"Der Schlüssel {json.dumps(key[:40])} steht mehrmals im selben JSON-Objekt.")
        members[key] = value
    return members


def _cut_off(text: str) -> DeckError:
    end = _place(text, len(text.rstrip()))
    return DeckError("Das JSON endet zu früh. Ist die Datei unvollständig?", end)


def _place(text: str, position: int) -> str:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return f"Zeile {line}, Zeichen {column}"
