from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from config.bundle import importing, wording
from config.management import files


class Command(BaseCommand):
    help = "Übernimmt ein Katalog-Paket. Was es hier unter demselben Namen schon gibt, bleibt."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="ersetzt Einträge, die es hier schon gibt")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        with files.source(file) as source:
            report = importing.import_bundle(source, replace=overwrite)
        self.stdout.write("\n".join(wording.outcome(report)))
