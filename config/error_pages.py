"""German error pages that say what to do next."""

from typing import Any

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def _page(status: int, kind: str) -> HttpResponse:
    return HttpResponse(render_to_string("config/error.html", {"status": status, "kind": kind}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(400, "unknown_host" if isinstance(exception, DisallowedHost) else "bad_request")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(403, "forbidden")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _page(403, "stale_form")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(404, "not_found")


def locked_out(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
    return _page(429, "locked_out")


def too_large() -> HttpResponse:
    return _page(413, "too_large")


def disk_full() -> HttpResponse:
    return _page(507, "disk_full")


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(500, "server_error")
