"""Six people at one table, playing Crazy Cards by a fixed script on Spieleabend or on boardgame.io."""

import asyncio
import itertools
import json
import time
from functools import partial

from tests.load.wire import Wire

SEATS, ROUNDS = 6, 5
PATIENCE = 30
_ids = itertools.count()


def script():
    """Who does what, match after match. Every one of these actions changes all six screens."""
    while True:
        for judge in range(ROUNDS):
            yield from ((seat, "play", {"card": 0}) for seat in range(SEATS) if seat != judge)
            yield from ((judge, "reveal", {"answer": answer}) for answer in range(SEATS - 1))
            yield judge, "choose", {"answer": 0}
            yield 0, "next_round" if judge < ROUNDS - 1 else "start", {}


class Table:
    def __init__(self):
        self.wires, self.script = [], script()
        self._awaited, self._done = set(), None

    def arrived(self, what):
        self._awaited.discard(what)
        if not self._awaited and self._done and not self._done.done():
            self._done.set_result(time.perf_counter())

    def expect(self, *awaited):
        self._awaited, self._done = set(awaited), asyncio.get_running_loop().create_future()

    async def all_arrived(self):
        async with asyncio.timeout(PATIENCE):
            return await self._done

    async def act(self):
        """The seconds from the next action to the last screen that it changes."""
        self.expect(*range(SEATS), *self.CONFIRMATIONS)
        began = time.perf_counter()
        self.send(*next(self.script))
        return await self.all_arrived() - began

    def leave(self):
        for wire in self.wires:
            wire.hang_up()


class OurTable(Table):
    CONFIRMATIONS = ("answer",)

    async def sit_down(self, port, room):
        self.expect(*range(len(room["cookies"])))
        for seat, cookie in enumerate(room["cookies"]):
            self.wires.append(await Wire.dial(port, f"/r/{room['code']}/socket", partial(self._hear, seat), cookie))
        await self.all_arrived()
        return self

    def _hear(self, seat, wire, message):
        frame = json.loads(message)
        if frame["type"] == "view":
            self.phase = frame["phase"]
            self.arrived(seat)
        elif frame["type"] == "ping":
            wire.send('{"type":"pong"}')
        elif frame["refusal"]:
            self._done.set_exception(RuntimeError(frame["refusal"]))
        else:
            self.arrived("answer")
            self.arrived(f"answer {seat}")

    def send(self, seat, kind, fields):
        request = {"type": "request", "id": str(next(_ids)), "phase": self.phase, "action": {"type": kind, **fields}}
        self.wires[seat].send(json.dumps({**request, "to": "room" if kind == "start" else "match"}))


class PeerTable(Table):
    """Speaks socket.io as boardgame.io's own client does."""

    CONFIRMATIONS = ()

    async def sit_down(self, port, room):
        self.match, self.state_id = room["code"], 0
        for seat in range(SEATS):
            self.expect(seat)
            path = "/socket.io/?EIO=4&transport=websocket"
            self.wires.append(await Wire.dial(port, path, partial(self._hear, seat)))
            await self.all_arrived()
        return self

    def _hear(self, seat, wire, message):
        if message.startswith(b"42/cards,"):
            event, _, state, *_ = json.loads(message[9:])
            if event == "update":
                self.state_id = state["_stateID"]
            if event in ("update", "sync"):
                self.arrived(seat)
        elif message == b"2":
            wire.send("3")
        elif message.startswith(b"40"):
            wire.send(f"42/cards,{json.dumps(['sync', self.match, str(seat), None, SEATS])}")
        elif message.startswith(b"0"):
            wire.send("40/cards,")

    def send(self, seat, kind, fields):
        move = {"type": "MAKE_MOVE", "payload": {"type": kind, "args": list(fields.values()), "playerID": str(seat)}}
        self.wires[seat].send(f"42/cards,{json.dumps(['update', move, self.state_id, self.match, str(seat)])}")
