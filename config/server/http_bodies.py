"""Bounds what a request's or a response's body can cost. daphne alone would hold either whole in memory."""

import asyncio
import io
import tempfile
from typing import IO, Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.http.cookie import parse_cookie

from common.archives import MEGABYTE
from config import error_pages

VISITOR_BYTES = 256 * 1024
# The largest upload is a bundle.
STAFF_BYTES = 2100 * MEGABYTE
# A browser reads no answer while it is sending, so a refused body is thrown away for a while before the line is cut.
LINGER_SECONDS = 5
# A page is smaller, and so never keeps its thread and database connection for a slow reader.
UNWAITED_BYTES = MEGABYTE
STALLED_SECONDS = 60


def _is_staff(session_key: str) -> bool:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    try:
        return auth.get_user(request).is_staff
    except DatabaseError:
        return False
    finally:
        connection.close()


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """The methods in camel case are Twisted's hooks."""

    def __init__(self, *args: Any) -> None:
        # Twisted would parse each form in the event loop, at a dozen times its size.
        super().__init__(*args, parsePOSTFormSubmission=False)
        self.size, self.limit = 0, VISITOR_BYTES
        self.is_refused = self._has_arrived = False
        # The look-up of whether the sender is staff. Nothing more is read meanwhile.
        self._lookup: asyncio.Future[bool] | None = None
        self._sent = asyncio.Event()
        self._sent.set()

    # Receiving

    def gotLength(self, length: int | None) -> None:
        self.content: IO[bytes] = tempfile.SpooledTemporaryFile(VISITOR_BYTES)  # noqa: SIM115 (the request closes it)
        self.size = length or 0
        self._check_size()

    def handleContentChunk(self, data: bytes) -> None:
        if self.is_refused:
            return
        try:
            self.content.write(data)
            self.content.flush()
        except OSError:
            self._refuse(error_pages.disk_full())
            return
        self.size = max(self.size, self.content.tell())
        self._check_size()

    def _check_size(self) -> None:
        if self.size <= self.limit or self.is_refused or self._lookup:
            return
        session_key = parse_cookie(self.getHeader("cookie") or "").get(settings.SESSION_COOKIE_NAME)
        if self.size > STAFF_BYTES or not session_key:
            self._refuse(error_pages.too_large())
        else:
            self.transport.pauseProducing()
            self._lookup = asyncio.ensure_future(asyncio.to_thread(_is_staff, session_key))
            self._lookup.add_done_callback(self._decide)

    def _decide(self, is_staff: "asyncio.Future[bool]") -> None:
        self._lookup = None
        if self.channel is None:
            return
        self.transport.resumeProducing()
        if is_staff.result():
            self.limit = STAFF_BYTES
        else:
            self._refuse(error_pages.too_large())
        if self._has_arrived:
            self.process()

    def _refuse(self, page: HttpResponse) -> None:
        if self.is_refused:
            return
        self.is_refused = True
        self.requestHeaders.removeHeader("expect")
        self.content = io.BytesIO()
        page["Content-Length"], page["Connection"] = len(page.content), "close"
        self.transport.write(f"HTTP/1.1 {page.status_code} {page.reason_phrase}\r\n".encode() + page.serialize())
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.abortConnection)

    def process(self) -> None:
        self._has_arrived = True
        if self.is_refused:
            self.channel.loseConnection()
        elif not self._lookup:
            if self.size:
                # Django reads a form only as far as this says, and a chunked body has none.
                self.requestHeaders.setRawHeaders("content-length", [str(self.size)])
            super().process()

    def take_body(self) -> IO[bytes]:
        """The body as the file that it is. daphne would copy it to the application piece by piece, all at once."""
        body, self.content = self.content, io.BytesIO()
        return body

    # Sending

    async def drained(self) -> None:
        """Waits until the client has taken what was written. One that takes nothing for a minute is cut off."""
        if self.sentLength < UNWAITED_BYTES or self.channel is None:
            return
        if not self.producer:
            self.registerProducer(self, streaming=True)
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await self._sent.wait()
        except TimeoutError:
            self.transport.abortConnection()

    def pauseProducing(self) -> None:
        self._sent.clear()

    def resumeProducing(self) -> None:
        self._sent.set()

    stopProducing = resumeProducing

    def finish(self) -> None:
        if self.producer and self.channel is not None:
            self.unregisterProducer()
        super().finish()
