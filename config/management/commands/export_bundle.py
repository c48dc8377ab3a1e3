from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from config.bundle import exporting, wording
from config.management import files


class Command(BaseCommand):
    help = "Packt Katalog, Kampagnen, Sagas, Arcs und Kartenstapel für einen anderen Spieleabend in eine Datei."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="ersetzt die Datei, wenn es sie schon gibt")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        with files.target(file, overwrite) as target:
            packed = exporting.export(target)
        self.stdout.write(f"In {file} gepackt: {wording.contents(packed)}.")
