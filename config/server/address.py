"""Where the server listens, and the address to tell people."""

import errno
import os
import socket
import threading
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError
from django.http.request import split_domain_port, validate_host

from common import network

DEFAULT_HOST = "0.0.0.0"
DEFAULT_PORT = 8000
WATCH_SECONDS = 3


def require_free(host: str, port: int) -> None:
    if not 0 < port < 65536:
        raise CommandError(f"Den Port {port} gibt es nicht. Wähle mit --port einen von 1 bis 65535.")
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            # Elsewhere this allows a restart at once; on Windows it would allow stealing a busy port.
            if os.name != "nt":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} ist schon belegt. Läuft Spieleabend bereits? Sonst wähle mit --port einen anderen."
            ) from error
        raise CommandError(
            f"Auf {host}, Port {port}, kann der Server nicht starten ({error.strerror}). Prüfe --host und --port."
        ) from error


def public_origin(host: str, port: int) -> str:
    if host in network.EVERY_INTERFACE:
        named = [] if settings.ALLOW_OWN_ADDRESSES else settings.ALLOWED_HOSTS
        candidates = [*network.lan_addresses(), *(name for name in named if name[0] not in "*.")]
        usable = (c for c in candidates if validate_host(c, settings.ALLOWED_HOSTS) and not network.is_local_only(c))
        host = next(usable, "localhost")
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def remember(origin: str) -> None:
    (settings.DATA / "address").write_text(origin)


def last_origin() -> str:
    """For commands that print a link while the server runs in another terminal."""
    path = settings.DATA / "address"
    origin = str(path.read_text()) if path.exists() else f"http://localhost:{DEFAULT_PORT}"
    parts = urlsplit(origin)
    is_gone = parts.scheme == "http" and not validate_host(split_domain_port(parts.netloc)[0], settings.ALLOWED_HOSTS)
    return public_origin(DEFAULT_HOST, parts.port or 80) if is_gone and settings.ALLOW_OWN_ADDRESSES else origin


def watch(host: str, port: int, on_change: Callable[[], None]) -> None:
    """Calls `on_change`, from a thread of its own, whenever the address to tell people has changed."""

    def look() -> None:
        known = public_origin(host, port)
        while True:
            time.sleep(WATCH_SECONDS)
            if known != (known := public_origin(host, port)):
                on_change()

    threading.Thread(target=look, name="address-watch", daemon=True).start()
