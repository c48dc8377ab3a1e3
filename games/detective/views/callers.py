"""Who is asking, and how often."""

from django.http import HttpRequest

from common.limits import Quota
from lobby import players
from lobby.rules.base import Refused

NEW_CASES = Quota("new-cases", times=200, seconds=3600)


def caller(request: HttpRequest) -> tuple[str, str]:
    """Whom a model call is counted against."""
    return players.known_device(request) or "", str(request.META.get("REMOTE_ADDR", ""))


def spend(quota: Quota, request: HttpRequest) -> None:
    _, address = caller(request)
    if quota.is_spent(address):
        raise Refused("Das waren zu viele Versuche in kurzer Zeit. Mach eine Pause und versuch es dann noch einmal.")
    quota.count(address)
