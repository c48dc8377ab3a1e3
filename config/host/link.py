"""The host page's secret link, and the cookie that it earns."""

import secrets

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from config.server import data_folder

SECRET = "host-link"
COOKIE = "spieleabend_host"
COOKIE_SECONDS = 30 * 24 * 3600


def path() -> str:
    """The key is the fragment, which browsers send to no server and put in no referrer. The page posts it.

    The slash keeps terminals from taking a last "-" for punctuation.
    """
    return f"{reverse('host')}#{data_folder.secret(SECRET)}/"


def renew() -> None:
    data_folder.write_secret(SECRET, secrets.token_urlsafe(48))


def _signer() -> signing.TimestampSigner:
    """A new link voids every cookie."""
    return signing.TimestampSigner(salt=f"host/{data_folder.secret(SECRET)}")


def is_key(typed: str) -> bool:
    """The key alone, or the whole link."""
    return constant_time_compare(typed.strip().rpartition("#")[2].rstrip("/"), data_folder.secret(SECRET))


def is_host(request: HttpRequest) -> bool:
    try:
        return bool(_signer().unsign(request.COOKIES.get(COOKIE, ""), max_age=COOKIE_SECONDS))
    except signing.BadSignature:
        return False


def sign_in(request: HttpRequest, response: HttpResponse) -> None:
    response.set_cookie(
        COOKIE,
        _signer().sign("host"),
        max_age=COOKIE_SECONDS,
        path=reverse("host"),
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def sign_out(response: HttpResponse) -> None:
    response.delete_cookie(COOKIE, path=reverse("host"), samesite="Lax")
