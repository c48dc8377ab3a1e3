from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from common.german import counted
from config.backup import restoring, writing
from config.management import files
from config.server import seal_key


class Command(BaseCommand):
    help = "Sichert Datenbank, Medien und Geheimnisse in eine Datei, auch während gespielt wird."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="ersetzt die Datei, wenn es sie schon gibt")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        with files.target(file, overwrite) as target:
            # Neither half a restore nor a new key may take the place of a good backup.
            restoring.require_finished()
            seal_key.require()
            made = writing.write(target)
        rows = counted(sum(table.rows for table in made.tables.values()), "Eintrag", "Einträge")
        self.stdout.write(f"Gesichert in {file}: {rows}, {counted(len(made.media), 'Mediendatei', 'Mediendateien')}.")
        self.stdout.write("Die Datei enthält auch die Geheimnisse des Servers. Gib sie nicht weiter.")
        if made.needs_case_secret:
            self.stdout.write("CASE_SECRET steht nicht darin. Bewahre den Wert getrennt auf.")
