"""Parses the settings of a public server, and refuses invalid ones with a German message."""

from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

LOG_LEVELS = ("INFO", "WARNING", "ERROR")


class Unworkable(Exception):
    """The message is German, for whoever runs the server."""


def origin(url: str) -> str:
    """Spelled as a browser would send it, or "" for none."""
    if not (url := url.strip()):
        return ""
    wrong = Unworkable(f"PUBLIC_URL muss wie https://spiele.example.org aussehen, ohne Pfad. Da steht: {url}")
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme != "https" or not host or parts.path.strip("/") or parts.query or parts.username:
        raise wrong
    return f"https://{f'[{host}]' if ':' in host else host}{'' if port in (None, 443) else f':{port}'}"


def networks(listing: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(entry, strict=False) for entry in listing.replace(",", " ").split()]
    except ValueError:
        raise Unworkable(
            f"TRUSTED_PROXIES nimmt IP-Adressen und Netze, etwa 127.0.0.1,10.0.0.0/8. Da steht: {listing}"
        ) from None


def postgres_url(url: str) -> str:
    """The message leaves the URL out, since it may hold a password."""
    if not url.startswith(("postgres://", "postgresql://")):
        raise Unworkable("DATABASE_URL muss wie postgresql://name:passwort@rechner/datenbank aussehen.")
    if not find_spec("psycopg_pool"):
        raise Unworkable("Für PostgreSQL fehlt der Treiber. Installiere den Spieleabend mit dem Extra „postgres“.")
    return url


def log_level(name: str) -> str:
    if name.upper() not in LOG_LEVELS:
        raise Unworkable(f"SPIELEABEND_LOG muss info, warning oder error sein. Da steht: {name}")
    return name.upper()
