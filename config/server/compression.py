"""gzip for text. Brotli would not help at home, where browsers do not offer it over plain http.

Static files and drawings are the same for everyone, and each is compressed once per process. Pages and JSON answers
are compressed as they are made. Streamed answers and ranges are left alone.

Django's GZipMiddleware would not do. It compresses a static file again for every request and chunk by chunk, which
makes it larger. ServeStatic never answers its weak ETags with a 304. It also compresses ranges, and pages that another
site asked for. ServeStatic's own compression needs a `collectstatic` step, and would miss the drawings.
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
from django.utils.text import compress_string
from servestatic.utils import parse_accept_encoding

TEXT = re.compile(r"text/(html|css|javascript)|image/svg\+xml|application/(javascript|json)")
# Anyone can make up addresses of drawings. This holds all static files and about as many drawings again.
MOST_CACHED = 2000
SMALLEST_PAGE = 1000
MOST_PADDING = 100
WEAK = "W/"

_cache = LocMemCache("compressed", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": MOST_CACHED}})


class CompressText:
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
        if response.status_code != 200 or not TEXT.match(response.get("Content-Type", "")):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        accepted = parse_accept_encoding(request.headers.get("Accept-Encoding", ""))
        if request.method == "HEAD" or "gzip" not in accepted or "Content-Encoding" in response:
            return response
        # Only files and drawings have a tag.
        if "ETag" in response:
            return await _cached_copy(request.path, response)
        if isinstance(response, HttpResponse) and len(response.content) >= SMALLEST_PAGE and not _may_be_probe(request):
            packed = await asyncio.to_thread(compress_string, response.content, max_random_bytes=MOST_PADDING)
            _set_gzipped(response, packed)
        return response


def _may_be_probe(request: HttpRequest) -> bool:
    """A page holds secrets next to text that others choose, and its compressed length tells what they share (BREACH).

    That takes thousands of requests, which another site has the browser make. So a page is compressed only if the
    browser says that no other site sent it here. Over plain http it never says, and a listener reads everything anyway.
    """
    origin = request.headers.get("Sec-Fetch-Site")
    return origin not in ("same-origin", "none") if origin else request.is_secure()


async def _cached_copy(path: str, original: Any) -> HttpResponse:
    """A static file is opened only when it is read, so a cached one costs no disk access."""
    key = hashlib.sha256(f"{path} {original['ETag']}".encode()).hexdigest()
    if (body := _cache.get(key)) is None:
        plain = b"".join([chunk async for chunk in original]) if original.streaming else original.content
        body = await asyncio.to_thread(gzip.compress, plain, mtime=0)
        _cache.set(key, body)
    response = HttpResponse(headers=original.headers)
    response.cookies = original.cookies
    response["ETag"] = WEAK + original["ETag"].removeprefix(WEAK)
    # Ranges count the bytes of the plain file.
    del response["Accept-Ranges"]
    _set_gzipped(response, body)
    return response


def _set_gzipped(response: HttpResponse, packed: bytes) -> None:
    response.content = packed
    response["Content-Encoding"], response["Content-Length"] = "gzip", len(packed)
