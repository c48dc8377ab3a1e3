"""gzip for text that is the same for everyone: static files and drawings. Each is compressed once per process.

Pages and answers are never compressed. They hold secrets (a role, an invite token) next to text that others choose
(names), and a compressed length would tell how much the two have in common: the BREACH attack.
Brotli would not help at home, where browsers do not offer it over plain http.
"""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Awaitable, Callable
from typing import Any

from asgiref.sync import markcoroutinefunction
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from servestatic.utils import parse_accept_encoding

TEXT = re.compile(r"text/(css|javascript)|image/svg\+xml|application/(javascript|json)")
# Anyone can make up addresses of drawings. This holds all static files and about as many drawings again.
KEPT = 2000
WEAK = "W/"

_kept = LocMemCache("compressed", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": KEPT}})


class CompressPublicText:
    async_capable, sync_capable = True, False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        self.get_response = get_response
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # A compressed copy has the file's tag, marked as weak. ServeStatic compares tags letter by letter.
        held = request.META.get("HTTP_IF_NONE_MATCH", "")
        if held.startswith(WEAK):
            request.META["HTTP_IF_NONE_MATCH"] = held.removeprefix(WEAK)
        response = await self.get_response(request)
        if response.status_code == 304 and held == WEAK + response.get("ETag", ""):
            response["ETag"] = held
        if response.status_code != 200 or not _is_public_text(response):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        if request.method != "GET" or "gzip" not in parse_accept_encoding(request.headers.get("Accept-Encoding", "")):
            return response
        body = await _compressed(request.path, response)
        packed = HttpResponse(body, headers=response.headers)
        packed["Content-Encoding"], packed["Content-Length"] = "gzip", len(body)
        packed["ETag"] = WEAK + response["ETag"].removeprefix(WEAK)
        # Ranges count the bytes of the plain file.
        del packed["Accept-Ranges"]
        return packed


def _is_public_text(response: HttpResponseBase) -> bool:
    is_public = "public" in response.get("Cache-Control", "") and "ETag" in response and not response.cookies
    return is_public and "Content-Encoding" not in response and bool(TEXT.match(response.get("Content-Type", "")))


async def _compressed(path: str, response: Any) -> bytes:
    """A static file is opened only when it is read, so a kept one costs no disk access."""
    key = hashlib.sha256(f"{path} {response['ETag']}".encode()).hexdigest()
    body: bytes | None = _kept.get(key)
    if body is None:
        plain = b"".join([chunk async for chunk in response]) if response.streaming else response.content
        body = await asyncio.to_thread(gzip.compress, plain, mtime=0)
        _kept.set(key, body)
    return body
