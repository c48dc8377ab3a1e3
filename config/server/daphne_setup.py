"""daphne, set up for many small frames. Importing it installs Twisted's reactor, which only `serve` should get."""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from struct import pack
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import HTTPFactory
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet.task import LoopingCall

from config.server.http_bodies import BoundedRequest
from lobby import limits

# A whole evening's phones reconnect at once after a restart.
BACKLOG = 1024
# Only a client that reads can answer a ping. One that doesn't is cut off before its frames pile up in our memory.
PING_SECONDS = 15
TEXT_FRAME = 0x81
CLOSED_BEFORE_COLLECTING = 200
YOUNG_COLLECTION_SECONDS = 0.1
UPLOAD_SECONDS = 3600


class Socket(WebSocketProtocol):  # type: ignore[misc]
    outbox = b""

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """autobahn builds a coloured log line for each frame, even when nothing is logged."""
        if binary or self.state != self.STATE_OPEN:
            self.flush()
            super().serverSend(content, binary)
            return
        payload = content.encode()
        if (size := len(payload)) < 126:
            header = pack("!BB", TEXT_FRAME, size)
        else:
            header = pack("!BBH", TEXT_FRAME, 126, size) if size < 2**16 else pack("!BBQ", TEXT_FRAME, 127, size)
        if not self.outbox:
            asyncio.get_running_loop().call_soon(self.flush)
        self.outbox += header + payload

    def serverClose(self, code: int | None = None) -> None:
        self.flush()
        super().serverClose(code)

    def flush(self) -> None:
        """Twisted would first ask whether the socket can be written to, at the price of two more system calls."""
        data, self.outbox = self.outbox, b""
        if not data or self.state != self.STATE_OPEN:
            return
        line = self.transport
        sent = 0 if line.dataBuffer or line._tempDataBuffer else line.writeSomeData(data)
        # An error is returned and not raised. Twisted meets it again, and closes the connection.
        line.write(data[sent:] if isinstance(sent, int) else data)


class Daphne(Server):  # type: ignore[misc]
    """A full garbage collection stops every room, for 0.15 s at 1,500 sockets.

    A tap leaves no cycles behind and a closed connection does, so it runs when enough of those have gathered.
    """

    closed = 0

    def run(self) -> None:
        # What is loaded by now stays for good; the collector need not walk it again and again.
        gc.freeze()
        # Left to itself it starts only when memory grows, and then has every room's newest screens to walk at once.
        gc.set_threshold(5000, 2, 100_000)
        LoopingCall(gc.collect, 1).start(YOUNG_COLLECTION_SECONDS)
        super().run()

    def create_application(self, protocol: Any, scope: Any) -> Any:
        if isinstance(protocol, BoundedRequest):
            scope["body_file"] = protocol.take_body()
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body"):
            await protocol.drained()

    def application_checker(self) -> None:
        before = len(self.connections)
        super().application_checker()
        self.closed += before - len(self.connections)
        if self.closed > max(CLOSED_BEFORE_COLLECTING, len(self.connections)):
            self.closed = 0
            gc.collect()


def _allow_many_open_files() -> None:
    """Each socket is one. macOS starts a process with 256, and grants at most 10,240."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


def _keep_uploads_on_disk() -> None:
    """The system's folder for temporary files is often memory."""
    folder = settings.DATA / "uploads"
    folder.mkdir(exist_ok=True)
    tempfile.tempdir = str(folder)
    for leftover in folder.iterdir():
        # A younger one may be another server's.
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > UPLOAD_SECONDS:
                leftover.unlink()


def server(application: Any, host: str, port: int, on_ready: Callable[[], None]) -> Server:
    def channel(address: Any) -> Any:
        protocol = HTTPFactory.buildProtocol(daphne.http_factory, address)
        protocol.requestFactory = BoundedRequest
        return protocol

    def ready() -> None:
        daphne.http_factory.buildProtocol = channel
        daphne.ws_factory.protocol = Socket
        daphne.ws_factory.setProtocolOptions(autoPingInterval=PING_SECONDS, autoPingRestartOnAnyTraffic=False)
        on_ready()

    _allow_many_open_files()
    _keep_uploads_on_disk()
    [endpoint] = build_endpoint_description_strings(host=host, port=port)
    daphne = Daphne(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        # daphne's limit on whole messages also binds what we send, so the consumer checks those.
        websocket_max_frame_size=limits.MESSAGE_BYTES,
        # daphne's own ping waits for silence, which a client that only writes never gives it.
        ping_interval=float("inf"),
        ping_timeout=PING_SECONDS,
        ready_callable=ready,
    )
    return daphne
