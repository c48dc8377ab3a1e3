import signal
import sys
import threading
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DatabaseError, connection

from common import hyphenation, network
from config.admin import one_time_link
from config.host import link as host_link
from config.server import address, locks, seal_key, worker


class Command(BaseCommand):
    help = "Startet den Spieleabend: richtet alles ein, dann laufen Server und Hintergrundaufträge."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=address.DEFAULT_HOST, help="Standard: im ganzen Heimnetz erreichbar")
        parser.add_argument("--port", type=int, default=address.DEFAULT_PORT, help="Standard: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            address.require_free(host, port)
        except CommandError as error:
            sys.exit(str(error))
        # Before this server shows its secrets to the others.
        seal_key.recover()
        with locks.as_server():
            self.serve(host, port)

    def serve(self, host: str, port: int) -> None:
        call_command("setup", verbosity=0)
        settings.LISTENING_ON = host
        greeting = self.greeting(host, port)
        connection.close()

        from config.asgi import application
        from config.server import daphne_setup

        server = daphne_setup.server(application, host, port, on_ready=lambda: self.stdout.write(greeting))
        if not settings.PUBLIC_URL:
            address.watch(host, port, lambda: self.greet_again(host, port))
        # It takes a second to load, which should delay neither the start nor the first hand of cards.
        threading.Timer(1, hyphenation.dictionary).start()
        # A shell's background jobs inherit an ignored Ctrl-C, and Twisted would leave it so.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with worker.running():
            server.run()
        if server.abort_start:
            sys.exit(1)
        self.stdout.write("\nSpieleabend ist beendet. Laufende Spiele gehen beim nächsten Start weiter.")

    def greet_again(self, host: str, port: int) -> None:
        with suppress(OSError, DatabaseError):
            self.stdout.write(f"\nDie Adresse hat sich geändert.\n{self.greeting(host, port)}")
        connection.close()

    def greeting(self, host: str, port: int) -> str:
        origin = settings.PUBLIC_URL or address.public_origin(host, port)
        address.remember(origin)
        picture = StringIO()
        segno.make_qr(f"{origin}/").terminal(picture, compact=True, border=2)
        lines = ["", f"Spieleabend läuft: {origin}/", "", picture.getvalue()]
        if settings.PUBLIC_URL:
            lines = [f"Spieleabend läuft: {origin}/ (der Proxy erreicht ihn auf {host}, Port {port})"]
        elif network.listens_locally(host):
            lines.append("Der Server ist nur von diesem Rechner erreichbar. Für Handys starte ihn ohne --host.")
        elif "//localhost:" in origin:
            lines.append("Dieser Rechner ist in keinem Netzwerk. Verbinde ihn mit dem WLAN, damit Handys hereinkommen.")
        else:
            lines.append("Scanne den Code mit einem Handy im selben WLAN.")
        lines += ["", "Gastgeber-Seite mit Stammtischen und „Ich war schon mal hier“ (der Link ist geheim):"]
        lines.append(origin + host_link.path())
        if not one_time_link.has_admin():
            link = origin + one_time_link.issue(fresh=False)
            lines += ["", "Admin-Konto anlegen (der Link gilt einmal; zum Spielen brauchst du keins):", link]
        return "\n".join([*lines, "", "Beenden mit Strg+C."])
