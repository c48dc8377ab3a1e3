"""The built-in deck."""

from pathlib import Path

from games.cards.decks.reading import read_deck
from games.cards.models import Deck

NAME = "Crazy Cards"
FILE = Path(__file__).resolve().parent.parent / "starter_deck.txt"


def load_starter_deck() -> Deck:
    """Leaves a deck of this name alone, since an admin may have edited it."""
    draft = read_deck(FILE.read_bytes(), FILE.name)
    cards = {"questions": draft.questions, "answers": draft.answers}
    return Deck.objects.get_or_create(name=NAME, defaults=cards)[0]
