from typing import Any

from axes.utils import reset
from django.core.management import BaseCommand

from config.admin import one_time_link
from config.server import address


class Command(BaseCommand):
    help = "Gibt einen neuen Einmal-Link für das Admin-Konto aus und hebt Anmeldesperren auf."

    def handle(self, *args: Any, **options: Any) -> None:
        reset()
        self.stdout.write("Anmeldesperren sind aufgehoben.")
        self.stdout.write("Admin-Konto anlegen oder ein neues Passwort setzen (der Link gilt einmal, 24 Stunden lang):")
        self.stdout.write(address.last_origin() + one_time_link.issue(fresh=True))
