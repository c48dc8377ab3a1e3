from typing import Any

from django.core.management import BaseCommand, CommandParser

from config.host import link
from config.server import address


class Command(BaseCommand):
    help = "Gibt den geheimen Link zur Gastgeber-Seite aus."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--new", action="store_true", help="erneuert ihn und meldet alle Browser dort ab")

    def handle(self, *args: Any, new: bool, **options: Any) -> None:
        if new:
            link.renew()
            self.stdout.write("Der alte Link gilt nicht mehr.")
        self.stdout.write(address.last_origin() + link.path())
