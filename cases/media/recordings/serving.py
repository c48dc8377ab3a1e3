"""A recording over HTTP. Safari plays nothing, and no browser seeks, unless Range requests are answered."""

import asyncio
import io
import re
from collections.abc import AsyncIterator, Iterator
from typing import IO

from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header

from cases.media.recordings.storage import opened
from cases.models.recordings import Recording
from cases.seal import SealBroken

CHUNK_BYTES = 256 * 1024
# A player asks for "all from here", and then pauses. It gets so much, and asks again.
OPEN_RANGE_BYTES = 4 * 1024 * 1024
ONE_RANGE = re.compile(r"bytes=(?=.*\d)(\d{0,18})-(\d{0,18})", re.ASCII | re.IGNORECASE)


def respond(request: HttpRequest, recording: Recording) -> HttpResponseBase:
    try:
        file = opened(recording)
    except (OSError, SealBroken):
        raise Http404 from None
    size, tag = file.seek(0, io.SEEK_END), f'"{recording.pk}"'
    caching = f"{'public' if recording.file else 'private'}, max-age=31536000, immutable"
    headers = {"Accept-Ranges": "bytes", "ETag": tag, "Cache-Control": caching}
    wanted = _range(request.headers.get("Range", ""), size) if request.headers.get("If-Range", tag) == tag else None
    span = range(size) if wanted is None else wanted
    if not span:
        file.close()
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    headers["Content-Type"] = recording.content_type
    if wanted:
        headers["Content-Range"] = f"bytes {span[0]}-{span[-1]}/{size}"
    return streamed(request, file, span, headers, 206 if wanted else 200)


def streamed(
    request: HttpRequest, file: IO[bytes], span: range, headers: dict[str, str], status: int = 200
) -> HttpResponseBase:
    chunks = _chunks(file, range(0) if request.method == "HEAD" else span)
    if not connection.in_atomic_block:
        # A slow download must not keep one of PostgreSQL's few pooled connections.
        connection.close()
    # Given the other kind of iterator, Django would first read a whole video into memory.
    body = _in_a_thread(chunks) if isinstance(request, ASGIRequest) else chunks
    return StreamingHttpResponse(body, status=status, headers=headers | {"Content-Length": str(len(span))})


def zip_download(request: HttpRequest, file: IO[bytes], name: str) -> HttpResponseBase:
    headers = {"Content-Type": "application/zip", "Content-Disposition": str(content_disposition_header(True, name))}
    return streamed(request, file, range(file.seek(0, io.SEEK_END)), headers)


def _range(header: str, size: int) -> range | None:
    """None for a header that is to be ignored, which HTTP allows for malformed and for several ranges."""
    if not (match := ONE_RANGE.fullmatch(header.strip())):
        return None
    first, last = match.groups()
    if not first:
        return range(max(size - int(last), 0), size)
    if last and int(last) < int(first):
        return None
    return range(int(first), min(int(last) + 1 if last else int(first) + OPEN_RANGE_BYTES, size))


def _chunks(file: IO[bytes], span: range) -> Iterator[bytes]:
    with file:
        file.seek(span.start)
        for at in span[::CHUNK_BYTES]:
            yield file.read(min(CHUNK_BYTES, span.stop - at))


async def _in_a_thread(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while chunk := await asyncio.to_thread(next, chunks, b""):
        yield chunk
