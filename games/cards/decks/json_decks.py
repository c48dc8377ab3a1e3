"""Reads JSON Against Humanity, Many Decks and CrCast, and writes the first."""

import json
import re
from collections.abc import Sequence
from typing import Any

from games.cards.decks.card_text import MAX_RAW_LENGTH
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.headings import Heading, kind_of
from games.cards.decks.markup import without_markup
from games.cards.rules.deck import GAP

# Our own addition to a pack: what looks like markup on its cards is meant as written.
VERBATIM = "verbatim"
NO_CARDS = "Es fehlen „white“ und „black“ oder „calls“ und „responses“."


def read_packs(root: Any) -> Draft:
    """The full form is a list of packs. The others are one object, whose `packs` only point at its cards."""
    draft = Draft()
    packs = {f"$[{index}]": pack for index, pack in enumerate(root)} if isinstance(root, list) else {"$": root}
    for path, pack in packs.items():
        # Also the earlier "whiteCards", or "Fragen" in a file that was typed.
        if not (keys := [key for key in pack if key[1:].isalpha() and kind_of(key)] if isinstance(pack, dict) else []):
            raise DeckError(f"Dieses JSON ist kein Kartenstapel: {NO_CARDS}", path * (pack is not root))
        for key in keys:
            if isinstance(pack[key], str | dict):
                raise DeckError("Hier muss eine Liste stehen.", f"{path}.{key}")
            is_verbatim = key in ("calls", "responses") or pack.get(VERBATIM) is True
            for index, card in enumerate(pack[key] if isinstance(pack[key], list) else ()):
                _add(draft, card, f"{path}.{key}[{index}]", kind_of(key) is Heading.QUESTIONS, is_verbatim)
    draft.name = _name(root)
    return draft


def write_full(name: str, questions: Sequence[str], answers: Sequence[str]) -> str:
    black = [question.replace(GAP, "_") for question in questions]
    pack: dict[str, object] = {
        "name": name,
        "white": [{"text": text} for text in answers],
        "black": [{"text": text, "pick": 1} for text in black],
    }
    if any(without_markup(text) != text for text in (*black, *answers)):
        pack[VERBATIM] = True
    return json.dumps([pack], ensure_ascii=False, indent=1) + "\n"


def _name(value: Any) -> str:
    match value:
        case {"name": str(name)} if name:
            return name
        case {"packs": dict(packs)} if len(packs) == 1:
            return _name([*packs.values()]) or str(*packs)
        case {"packs": list(packs)} | list(packs) if len(names := {*map(_name, packs)}) == 1:
            return names.pop()
    return ""


def _add(draft: Draft, card: Any, place: str, is_question: bool, is_verbatim: bool) -> None:
    segments = _segments(card)
    # The JSON parser gives floats, and some files have their numbers in quotes.
    pick = re.fullmatch(r"([1-9][0-9]?)(?:\.0)?", str((isinstance(card, dict) and card.get("pick")) or 1))
    if segments is None or pick is None:
        draft.skip(f"{place}: Hier muss ein Text stehen." if pick else f"{place}.pick: Hier muss eine Zahl stehen.")
        return
    text = (GAP if is_question else " ").join(segments)
    # An endless text is skipped next, and is not worth searching.
    text = text if is_verbatim or len(text) > MAX_RAW_LENGTH else without_markup(text)
    # Counted here, because two gaps side by side would read as one run of underscores.
    draft.add(text, place, is_question * max(int(pick[1]), len(segments) - 1))


def _segments(card: Any) -> list[str] | None:
    """The texts before, between and after the gaps."""
    match card:
        case str(text) | {"text": str(text)}:
            return [text]
        case {"text": list(segments)} if all(isinstance(segment, str) for segment in segments):
            return segments
        case list(lines) if all(isinstance(line, list) for line in lines):
            # In Many Decks, a line has parts, and an object without text is a gap.
            parts = [p.get("text", "\0") if isinstance(p, dict) else p for line in lines for p in [*line, " "]]
            return "".join(parts).split("\0") if all(isinstance(part, str) for part in parts) else None
    return None
