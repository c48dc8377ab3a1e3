from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils import timezone

from config.backup import restoring
from config.management import files


class Command(BaseCommand):
    help = "Holt Datenbank, Medien und Geheimnisse aus einer Sicherung zurück. Es darf kein Server laufen."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="ersetzt alle Daten, die schon da sind")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        with files.source(file) as source:
            restored, replaced = restoring.restore(source, overwrite=overwrite)
        when = timezone.localtime(restored.made_at)
        self.stdout.write(f"Der Stand vom {when:%d.%m.%Y, %H:%M} Uhr ist zurück. Du kannst den Spieleabend starten.")
        if replaced:
            self.stdout.write(f"Was vorher im Datenordner lag, ist in {replaced} aufgehoben.")
        if restored.needs_case_secret:
            self.stdout.write("Setze dabei CASE_SECRET wie damals, sonst bleiben die Fälle versiegelt.")
