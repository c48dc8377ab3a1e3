"""The built-in deck."""

from pathlib import Path

from games.cards.models import Deck
from games.cards.rules.deck import GAP

NAME = "Crazy Cards"
FILE = Path(__file__).resolve().parent.parent / "starter_deck.txt"


def load_starter_deck() -> Deck:
    """Leaves a deck of this name alone, since an admin may have edited it."""
    lines = [line for line in FILE.read_text(encoding="utf-8").splitlines() if line]
    cards = {
        "questions": [line for line in lines if GAP in line],
        "answers": [line for line in lines if GAP not in line],
    }
    return Deck.objects.get_or_create(name=NAME, defaults=cards)[0]
