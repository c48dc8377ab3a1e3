from typing import Any

from django.core.management import BaseCommand, CommandParser

from cases.tables.kinds import KINDS
from cases.tables.store import export_table


class Command(BaseCommand):
    help = "Gibt die Tiere, Orte oder Dinge von Detective Wimpy als CSV für Excel aus."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=KINDS)

    def handle(self, *args: Any, kind: str, **options: Any) -> None:
        text = export_table(KINDS[kind].stored(), KINDS[kind])
        # As bytes where possible: a text stream on Windows would double each carriage return.
        if buffer := getattr(self.stdout, "buffer", None):
            buffer.write(text.encode())
            buffer.flush()
        else:
            self.stdout.write(text, ending="")
