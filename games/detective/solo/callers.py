"""The device and address behind a request, for the limits on model calls."""

from django.http import HttpRequest

from lobby import players


def caller(request: HttpRequest) -> tuple[str, str]:
    """Whom a model call is counted against."""
    return players.known_device(request) or "", str(request.META.get("REMOTE_ADDR", ""))
