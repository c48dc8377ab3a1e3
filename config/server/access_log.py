"""One log line for each page and socket. Tokens that grant access are left out."""

import logging
import re
import time
from typing import Any
from urllib.parse import quote

ADMIN_TOKEN = re.compile(r"(?<=^/admin/setup/)[^/]+")
ROUTINE = ("/static/", "/healthz")
# Open pages read these every few seconds. An answer to a request is a POST, and is logged.
POLLED = ("/wieder-da/stand/", "/wieder-da/anfragen/", "/gastgeber/anfragen/")
SOCKET_STATUS = {"websocket.accept": 101, "websocket.close": 403}

logger = logging.getLogger("spieleabend.access")


class AccessLog:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        began, is_noted = time.monotonic(), False

        async def noting(message: Any) -> None:
            nonlocal is_noted
            if not is_noted:
                is_noted = True
                _note(scope, message.get("status") or SOCKET_STATUS.get(message["type"], 0), time.monotonic() - began)
            await send(message)

        await self._application(scope, receive, noting)


def _note(scope: Any, status: int, seconds: float) -> None:
    is_poll = scope.get("method") == "GET" and scope["path"] in POLLED
    if status >= 400 or not (is_poll or scope["path"].startswith(ROUTINE)):
        path = quote(ADMIN_TOKEN.sub("-", scope["path"])[:200], errors="replace")
        client = (scope.get("client") or ["-"])[0]
        logger.info("%s %s %s %d %.0f ms", client, scope.get("method", "SOCKET"), path, status, seconds * 1000)
