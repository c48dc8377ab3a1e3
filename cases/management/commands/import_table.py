from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from cases.tables.errors import TableError
from cases.tables.kinds import KINDS, Value
from cases.tables.limits import MAX_FILE_BYTES
from cases.tables.plan import make_plan
from cases.tables.store import import_table
from common.command_files import read_file


class Command(BaseCommand):
    help = "Importiert Tiere, Orte oder Dinge für Detective Wimpy aus CSV, xlsx, xls oder ods: alles oder nichts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=KINDS)
        parser.add_argument("file", metavar="DATEI")
        parser.add_argument("--dry-run", action="store_true", help="Zeigt nur, was sich ändern würde.")

    def handle(self, *args: Any, kind: str, file: str, dry_run: bool, **options: Any) -> None:
        data = read_file(Path(file), MAX_FILE_BYTES)
        try:
            plan = (make_plan if dry_run else import_table)(data, KINDS[kind])
        except TableError as error:
            raise CommandError(f"Nichts importiert.\n{error}") from None
        for change in plan.new:
            values = ", ".join(f"{title} {_shown(new)}" for title, _, new in change.differences)
            self.stdout.write(f"Neu: {change.label}{': ' if values else ''}{values}")
        for change in plan.changed:
            values = ", ".join(f"{title} {_shown(old)} → {_shown(new)}" for title, old, new in change.differences)
            self.stdout.write(f"Geändert: {change.label}: {values}")
        for line in [*plan.notes, plan.summary]:
            self.stdout.write(line)
        if dry_run:
            self.stdout.write("Das war ein Probelauf: Nichts wurde gespeichert.")


def _shown(value: Value) -> str:
    if isinstance(value, int):
        return str(value)
    return f"„{' '.join(value.splitlines())}“" if value else "leer"
