"""JSON Against Humanity: reads the full and the compact form, writes the full one."""

import json
from collections.abc import Iterator, Sequence

from games.cards.decks.card_text import MAX_RAW_LENGTH
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.json_node import Node
from games.cards.decks.markup import without_markup
from games.cards.rules.deck import GAP

COLOURS = ("white", "black")
# Our own addition to a pack: what looks like markup on its cards is meant as written.
VERBATIM = "verbatim"


def read_full(root: Node) -> Draft:
    draft = Draft()
    names = set()
    for pack in root.elements():
        if not pack.has(*COLOURS):
            raise pack.expected("ein Paket mit „white“ oder „black“")
        names.add(pack["name"].optional_text())
        _add_cards(pack, draft)
    draft.name = names.pop() if len(names) == 1 else ""
    return draft


def read_compact(root: Node) -> Draft:
    """Takes all cards, listed in a pack or not. So it also reads a full pack that stands alone."""
    draft = Draft()
    _add_cards(root, draft)
    sizes = {colour: sum(1 for _ in root[colour].optional_elements()) for colour in COLOURS}
    names = set()
    for key, pack in _packs(root["packs"]):
        names.add(pack["name"].optional_text() or key)
        for colour in COLOURS:
            for index in pack[colour].optional_elements():
                if index.whole_number() >= sizes[colour]:
                    raise DeckError(f"Eine Karte mit dieser Nummer gibt es in „{colour}“ nicht.", index.path)
    draft.name = root["name"].optional_text() or (names.pop() if len(names) == 1 else "")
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


def _packs(packs: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(packs.value, dict):
        return ((key, packs[key]) for key in packs.value)
    return (("", pack) for pack in packs.optional_elements())


def _add_cards(pack: Node, draft: Draft) -> None:
    verbatim = pack[VERBATIM].value is True
    for card in pack["black"].optional_elements():
        has_pick = card.has("pick") and card["pick"].value is not None
        draft.add_question(_text(card, verbatim), card.path, card["pick"].whole_number() if has_pick else 1)
    for card in pack["white"].optional_elements():
        draft.add_answer(_text(card, verbatim), card.path)


def _text(card: Node, verbatim: bool) -> str:
    text = (card["text"] if isinstance(card.value, dict) else card).text()
    # An endless text is refused next, and is not worth searching.
    return text if verbatim or len(text) > MAX_RAW_LENGTH else without_markup(text)
