"""Puts deck files into the database and takes them out again."""

from pathlib import PurePath

from django.db import transaction

from games.cards.decks.card_text import clean_name
from games.cards.decks.draft import check_deck_size
from games.cards.decks.errors import DeckError
from games.cards.decks.json_decks import write_full
from games.cards.decks.reading import read_deck
from games.cards.decks.report import Report
from games.cards.models import Deck


def import_deck(data: bytes, file_name: str, name: str = "", dry_run: bool = False) -> tuple[Deck, Report]:
    """One file is one deck. A deck of that name gains the cards it lacks, and loses none."""
    draft = read_deck(data, file_name)
    name = clean_name(name) or clean_name(draft.name) or clean_name(PurePath(file_name).stem)
    if not name:
        raise DeckError("Der Stapel hat keinen Namen. Gib einen an.")
    with transaction.atomic():
        deck, is_new = Deck.objects.select_for_update().get_or_create(name=stored_name(name) or name)
        questions, answers = _missing(draft.questions, deck.questions), _missing(draft.answers, deck.answers)
        deck.questions += questions
        deck.answers += answers
        check_deck_size(deck.questions + deck.answers)
        if dry_run:
            transaction.set_rollback(True)
        else:
            deck.save()
    return deck, Report(deck.name, is_new, draft, questions, answers)


def export_deck(deck: Deck) -> str:
    return write_full(deck.name, deck.questions, deck.answers)


def stored_name(name: str) -> str | None:
    """The spelling under which a deck is stored. Compared here, since SQLite knows no case of umlauts."""
    names = list(Deck.objects.values_list("name", flat=True))
    return name if name in names else next((each for each in names if each.lower() == name.lower()), None)


def _missing(cards: list[str], present: list[str]) -> list[str]:
    known = set(present)
    return [card for card in cards if card not in known]
