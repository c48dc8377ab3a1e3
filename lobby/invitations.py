"""The address that goes into a room's link and QR code."""

import time
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

from common import network
from lobby import joining, models
from lobby.rules.regions import Invitation


def origins(request: HttpRequest) -> tuple[str, ...]:
    return origins_at(str(request.scheme), request.get_host())


def origins_at(scheme: str, host: str) -> tuple[str, ...]:
    """The address in use, unless it only works on this device or is the machine's no longer; then its other ones."""
    return _origins(scheme, host, int(time.monotonic() / network.RELIST_SECONDS))


@lru_cache(maxsize=32)
def _origins(scheme: str, host_and_port: str, time_slot: int) -> tuple[str, ...]:
    domain, port = split_domain_port(host_and_port)
    hosts = [host for host in (domain, *network.lan_addresses()) if validate_host(host, settings.ALLOWED_HOSTS)]
    if network.is_local_only(domain) and len(hosts) == 1:
        # ALLOWED_HOSTS names none of the machine's addresses, so one of its names must be the way in.
        named = [host for host in settings.ALLOWED_HOSTS if host[0] not in "*."]
        hosts += [] if settings.ALLOW_OWN_ADDRESSES else named
    reachable = dict.fromkeys(host for host in hosts if not network.is_local_only(host))
    return tuple(f"{scheme}://{host}{f':{port}' if port else ''}" for host in reachable)


def for_request(request: HttpRequest, row: models.Room) -> Invitation:
    """Knowing the code opens the shared screen, but does not earn the invite token."""
    trusted = (
        joining.is_member(request, row) or joining.is_invited(request, row) or joining.is_trusted_at_table(request, row)
    )
    return Invitation(
        code=row.code,
        token=row.invite_token if trusted else "",
        origins=origins(request),
        listens_locally=network.listens_locally(settings.LISTENING_ON),
    )
