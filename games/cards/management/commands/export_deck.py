from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.cards.decks.card_text import clean_name
from games.cards.decks.errors import DeckError
from games.cards.decks.store import export_deck, stored_name
from games.cards.models import Deck


class Command(BaseCommand):
    help = "Gibt einen Kartenstapel von Crazy Cards als JSON Against Humanity aus."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            name = clean_name(name)
        except DeckError:
            name = ""
        found = stored_name(name)
        if found is None:
            known = ", ".join(f"„{each}“" for each in Deck.objects.values_list("name", flat=True))
            choice = f"Es gibt: {known}." if known else "Es gibt noch gar keinen."
            raise CommandError(f"Kein Stapel heißt {f'„{name}“' if name else 'so'}. {choice}")
        self.stdout.write(export_deck(Deck.objects.get(name=found)))
