"""The cookie that makes a browser a player."""

import hashlib
import ipaddress
import re
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme

from lobby.models import Player, Room
from lobby.rules.room import Device

COOKIE = "spieleabend_player"
# The most that browsers grant. Each visit renews it.
COOKIE_SECONDS = 400 * 24 * 3600
TOKEN = re.compile(r"[\w-]{43}", re.ASCII)

View = Callable[..., HttpResponse]
AsyncView = Callable[..., Coroutine[Any, Any, HttpResponse]]


def known_device(request: HttpRequest) -> Device | None:
    token = request.COOKIES.get(COOKIE, "")
    return hashlib.sha256(token.encode()).hexdigest()[:32] if TOKEN.fullmatch(token) else None


def device(request: HttpRequest) -> Device:
    """For views under `player_page`, where there always is one."""
    key = known_device(request)
    assert key is not None
    return key


def household(request: HttpRequest) -> str:
    """Stands for the visitor's address in limits. Unlike the cookie, it cannot be thrown away."""
    return salted_hmac("household", request.META.get("REMOTE_ADDR", ""), algorithm="sha256").hexdigest()[:32]


def network(request: HttpRequest) -> str:
    """Equal for the devices of one home. On a public server they share an address, and at home each has its own."""
    with suppress(ValueError):
        if not settings.PUBLIC_URL and ipaddress.ip_address(request.META.get("REMOTE_ADDR", "")).is_private:
            return "home"
    return household(request)


def way_back(request: HttpRequest) -> str:
    """The page of ours that `zurueck` names, or the hub."""
    back = request.GET.get("zurueck", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else reverse("hub")


def player_page(view: View) -> View:
    """Hands out the cookie with the first page, so that a form sent twice comes from one player."""

    @wraps(view)
    def with_cookie(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        _make_up_cookie(request)
        return _with_cookie(request, view(request, *args, **kwargs))

    return with_cookie


def async_player_page(view: AsyncView) -> AsyncView:
    @wraps(view)
    async def with_cookie(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        _make_up_cookie(request)
        return _with_cookie(request, await view(request, *args, **kwargs))

    return with_cookie


def _make_up_cookie(request: HttpRequest) -> None:
    if known_device(request) is None:
        request.COOKIES[COOKIE] = secrets.token_urlsafe(32)


def _with_cookie(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.set_cookie(
        COOKIE,
        request.COOKIES[COOKIE],
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    add_never_cache_headers(response)
    return response


def profile(request: HttpRequest) -> Player | None:
    return Player.objects.select_related("last_room").filter(key=device(request)).first()


def remember(request: HttpRequest, room: Room) -> None:
    Player.objects.update_or_create(key=device(request), defaults={"last_room": room})
