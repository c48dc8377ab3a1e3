from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from common.command_files import read_file
from games.cards.decks.capacity import size_hint
from games.cards.decks.errors import DeckError
from games.cards.decks.limits import MAX_FILE_BYTES
from games.cards.decks.store import import_deck
from games.cards.models import CardsSettings


class Command(BaseCommand):
    help = "Importiert Karten für Crazy Cards aus JSON Against Humanity, Many Decks, CrCast, Text oder Tabellen."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="DATEI")
        parser.add_argument(
            "--name",
            default="",
            help="Name des Stapels; sonst gilt der Name in der Datei oder der Dateiname. "
            "Gibt es den Stapel schon, kommen die neuen Karten hinzu.",
        )

    def handle(self, *args: Any, file: str, name: str, **options: Any) -> None:
        try:
            deck, report = import_deck(read_file(Path(file), MAX_FILE_BYTES), Path(file).name, name)
        except DeckError as error:
            raise CommandError(f"Nichts importiert. {error}") from None
        for line in [report.outcome(), *report.notes()]:
            self.stdout.write(line)
        if hint := size_hint(deck.question_count, deck.answer_count, CardsSettings.get_solo().large_table):
            self.stdout.write(hint)
