"""daphne, set up for many small frames. Importing it installs Twisted's reactor, which only `serve` should get."""

from collections.abc import Callable
from struct import pack
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from lobby import limits

# A whole evening's phones reconnect at once after a restart.
BACKLOG = 1024
# Only a client that reads can answer a ping. One that doesn't is cut off before its frames pile up in our memory.
PING_SECONDS = 15
TEXT_FRAME = 0x81


class Socket(WebSocketProtocol):  # type: ignore[misc]
    def serverSend(self, content: Any, binary: bool = False) -> None:
        """autobahn builds a coloured log line for each frame, even when nothing is logged."""
        if binary or self.state != self.STATE_OPEN:
            super().serverSend(content, binary)
            return
        payload = content.encode()
        if (size := len(payload)) < 126:
            header = pack("!BB", TEXT_FRAME, size)
        else:
            header = pack("!BBH", TEXT_FRAME, 126, size) if size < 2**16 else pack("!BBQ", TEXT_FRAME, 127, size)
        self.transport.write(header + payload)


def server(application: Any, host: str, port: int, on_ready: Callable[[], None]) -> Server:
    def ready() -> None:
        daphne.ws_factory.protocol = Socket
        daphne.ws_factory.setProtocolOptions(autoPingInterval=PING_SECONDS, autoPingRestartOnAnyTraffic=False)
        on_ready()

    [endpoint] = build_endpoint_description_strings(host=host, port=port)
    daphne = Server(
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
