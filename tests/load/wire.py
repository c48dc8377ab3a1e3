"""The one WebSocket client that every run uses, for Spieleabend and for its peer."""

import asyncio

from picows import WSListener, WSMsgType, ws_connect


class Wire(WSListener):
    def __init__(self, on_message):
        self.on_message, self.transport = on_message, None
        self.closed = asyncio.Event()

    @classmethod
    async def dial(cls, port, path, on_message, cookie=""):
        wire, headers = cls(on_message), {"Origin": f"http://127.0.0.1:{port}", "Cookie": cookie}
        await ws_connect(lambda: wire, f"ws://127.0.0.1:{port}{path}", extra_headers=headers)
        if wire.transport is None:
            raise ConnectionResetError("The line was lost right after the handshake.")
        return wire

    def on_ws_connected(self, transport):
        self.transport = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            self.on_message(self, frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            self.hang_up()

    def on_ws_disconnected(self, transport):
        self.closed.set()

    def send(self, text):
        if not self.closed.is_set():
            self.transport.send(WSMsgType.TEXT, text.encode())

    def hang_up(self):
        self.transport.disconnect(graceful=False)
