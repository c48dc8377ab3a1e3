"""daphne, set up for many small frames. Importing it installs Twisted's reactor, which only `serve` should get."""

import asyncio
import gc
from collections.abc import Callable
from struct import pack
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.task import LoopingCall

from lobby import limits

# A whole evening's phones reconnect at once after a restart.
BACKLOG = 1024
# Only a client that reads can answer a ping. One that doesn't is cut off before its frames pile up in our memory.
PING_SECONDS = 15
TEXT_FRAME = 0x81
CLOSED_BEFORE_COLLECTING = 200
YOUNG_COLLECTION_SECONDS = 0.1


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

    def application_checker(self) -> None:
        before = len(self.connections)
        super().application_checker()
        self.closed += before - len(self.connections)
        if self.closed > max(CLOSED_BEFORE_COLLECTING, len(self.connections)):
            self.closed = 0
            gc.collect()


def server(application: Any, host: str, port: int, on_ready: Callable[[], None]) -> Server:
    def ready() -> None:
        daphne.ws_factory.protocol = Socket
        daphne.ws_factory.setProtocolOptions(autoPingInterval=PING_SECONDS, autoPingRestartOnAnyTraffic=False)
        on_ready()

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
