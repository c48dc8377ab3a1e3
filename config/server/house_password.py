"""The optional house password. It, or a room's invite link, earns a signed cookie that pages and sockets ask for."""

import logging
import unicodedata
from collections.abc import Mapping
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseBase, parse_cookie
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from common.limits import Quota
from lobby import joining, models
from lobby.live.room import GONE
from lobby.rules import codes

COOKIE = "spieleabend_house"
DAY = 24 * 3600
PASS_SECONDS = {"resident": 365 * DAY, "guest": 2 * DAY}
WRONG_PASSWORDS = Quota("wrong-house-passwords", times=20, seconds=600)
# Browsers ask for the last two without cookies.
OPEN_PATHS = ("/door/", "/healthz", "/manifest.webmanifest", "/favicon.ico")
# These ask for the host's link instead, which is worth more than the password.
HOST_PAGES = "/gastgeber/"

logger = logging.getLogger("spieleabend.house")


def _signer() -> signing.TimestampSigner:
    """A new password voids every pass."""
    return signing.TimestampSigner(salt=f"house/{settings.HOUSE_PASSWORD}")


def _pass_in(cookies: Mapping[str, str]) -> str | None:
    value = cookies.get(COOKIE, "")
    try:
        return _signer().unsign(value, max_age=PASS_SECONDS.get(value.partition(":")[0], 0))
    except signing.BadSignature:
        return None


def _set_pass_cookie(kind: str, request: HttpRequest, response: HttpResponseBase) -> None:
    value, seconds = _signer().sign(kind), PASS_SECONDS[kind]
    response.set_cookie(COOKIE, value, max_age=seconds, httponly=True, samesite="Lax", secure=request.is_secure())


def admit_as_guest(request: HttpRequest, response: HttpResponseBase) -> None:
    if settings.HOUSE_PASSWORD and _pass_in(request.COOKIES) != "resident":
        _set_pass_cookie("guest", request, response)


def _is_invited(request: HttpRequest) -> bool:
    if "i" not in request.GET:
        return False
    if any(app.invites(request) for app in apps.get_app_configs() if hasattr(app, "invites")):
        return True
    try:
        code = codes.tidy(resolve(request.path_info).kwargs.get("code", ""))
    except Resolver404:
        return False
    row = models.Room.objects.filter(code=code, closed_at=None).first() if code.isalnum() else None
    return row is not None and joining.is_invited(request, row)


class PageGate(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        held = _pass_in(request.COOKIES)
        if held == "resident" or request.path_info in OPEN_PATHS or request.path_info.startswith(HOST_PAGES):
            return None
        # Also for a guest who still has a pass, so that it does not run out in the middle of this evening.
        request.META["house.is_invited"] = _is_invited(request)
        if held or request.META["house.is_invited"]:
            return None
        if "text/html" in request.headers.get("Accept", ""):
            response: HttpResponse = redirect(reverse("door", query={"next": request.get_full_path()}))
        else:
            response = HttpResponse("Dafür brauchst du das Hauspasswort.\n", "text/plain; charset=utf-8", status=403)
        add_never_cache_headers(response)
        return response

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.META.get("house.is_invited"):
            _set_pass_cookie("guest", request, response)
        # Otherwise a shared cache would hand pictures and recordings to anyone.
        patch_cache_control(response, private=True)
        return response


class SocketGate:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        cookies = "; ".join(value.decode("latin-1") for name, value in scope["headers"] if name == b"cookie")
        if not settings.HOUSE_PASSWORD or _pass_in(parse_cookie(cookies)):
            await self._application(scope, receive, send)
            return
        # A page cannot tell a refused handshake from a dead line. This code makes it reload into the password page.
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.close", "code": GONE})


def _normalised(password: str) -> str:
    """Phones add a space after a word, and some systems send an umlaut in two parts."""
    return unicodedata.normalize("NFC", password[:1000].strip())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@sensitive_post_parameters()
def password_page(request: HttpRequest) -> HttpResponse:
    target = request.GET.get("next", "")
    if not (target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None)):
        target = reverse("hub")
    if not settings.HOUSE_PASSWORD or _pass_in(request.COOKIES) == "resident":
        return redirect(target)
    address, error, status = request.META.get("REMOTE_ADDR", ""), "", 200
    if request.method == "POST":
        is_right = constant_time_compare(
            _normalised(request.POST.get("password", "")), _normalised(settings.HOUSE_PASSWORD)
        )
        if not WRONG_PASSWORDS.allows_guess(address, is_right=is_right):
            error, status = "Zu viele Versuche. Warte zehn Minuten, oder lass dir einen Einladungslink schicken.", 429
        elif is_right:
            response = redirect(target)
            _set_pass_cookie("resident", request, response)
            return response
        else:
            logger.info("Wrong house password from %s", address)
            error = "Das war es nicht. Achte auf große und kleine Buchstaben."
    return render(request, "config/door.html", {"error": error}, status=status)
