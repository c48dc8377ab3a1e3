"""A device that plays Crazy Cards from its screens, and reconnects and repeats its taps as the page does."""

import asyncio
import html
import json
import re
from contextlib import suppress

from picows import WSError

from tests.load.wire import Wire

SILENCE = 8
WANTED = ("reveal", "choose", "next_round", "start")


class Screen:
    def __init__(self):
        self.phase, self.scene, self.regions = "", "", {}

    def patch(self, frame):
        known = self.regions | frame["regions"]
        self.phase, self.scene = frame["phase"], frame["scene"]
        self.regions = {name: known[name] for name in frame["layout"]}

    def requests(self):
        """All that the buttons of a match would send."""
        found = []
        for name in ("answers", "verdict", "rematch"):
            buttons = re.findall(r'data-send="([^"]+)"', self.regions.get(name, ""))
            found += [json.loads(html.unescape(button)) for button in buttons]
        cards = re.findall(r'data-card="(\d)" aria-pressed', self.regions.get("hands", ""))
        plays = [{"to": "match", "action": {"type": "play", "card": int(card)}} for card in cards]
        return plays + [request for request in found if request["action"]["type"] in WANTED]


class Player:
    def __init__(self, code, cookie, ports, random):
        self.code, self.cookie, self.ports, self.random = code, cookie, ports, random
        self.screen, self.wire, self.is_greeted = Screen(), None, False
        self.wants_rematch = True
        self.unanswered, self.accepted, self.refused = {}, {}, set()
        self.repeats = self.connections = 0
        self._heard = asyncio.Event()

    @property
    def is_idle(self):
        return self.is_greeted and self.screen.scene == "over" and not self.unanswered

    async def dial(self, on_message):
        """To any of the processes: there is no sticky routing."""
        return await Wire.dial(self.random.choice(self.ports), f"/r/{self.code}/socket", on_message, self.cookie)

    async def stay_connected(self):
        while True:
            with suppress(OSError, TimeoutError, WSError):
                async with asyncio.timeout(SILENCE):
                    self.wire = await self.dial(self._hear)
                try:
                    await self._until_dead()
                finally:
                    self.is_greeted = False
                    self.wire.hang_up()
            await asyncio.sleep(self.random.uniform(0.15, 0.6))

    async def _until_dead(self):
        silent = 0.0
        while not self.wire.closed.is_set() and silent < SILENCE:
            self._heard.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.wire.closed.wait(), 1)
            silent = 0 if self._heard.is_set() else silent + 1

    def _hear(self, wire, message):
        frame = json.loads(message)
        self._heard.set()
        if not self.is_greeted:
            self.is_greeted, self.connections = True, self.connections + 1
            for request in self.unanswered.values():
                self.repeats += 1
                wire.send(json.dumps(request))
        if frame["type"] == "view":
            self.screen.patch(frame)
        elif frame["type"] == "ping":
            wire.send('{"type":"pong"}')
        elif frame["refusal"]:
            self.refused.add(self.unanswered.pop(frame["id"])["id"])
        else:
            self.accepted[frame["id"]] = self.unanswered.pop(frame["id"])

    async def play(self, pause):
        """Taps while the line is dead, too."""
        while True:
            await asyncio.sleep(self.random.uniform(0, 2 * pause))
            choices = [one for one in self.screen.requests() if self.wants_rematch or one["to"] == "match"]
            if choices and not self.unanswered:
                request = {"type": "request", "id": f"{self.random.getrandbits(64):x}", "phase": self.screen.phase}
                self.unanswered[request["id"]] = request = request | self.random.choice(choices)
                if self.is_greeted:
                    self.wire.send(json.dumps(request))

    async def sees_what_a_new_socket_would(self):
        fresh, arrived = Screen(), asyncio.Event()

        def hear(wire, message):
            if (frame := json.loads(message))["type"] == "view":
                fresh.patch(frame)
                arrived.set()

        # To the same process, since a screen names the address that it was reached by.
        port = self.wire.transport.underlying_transport.get_extra_info("peername")[1]
        wire = await Wire.dial(port, f"/r/{self.code}/socket", hear, self.cookie)
        await asyncio.wait_for(arrived.wait(), 30)
        wire.hang_up()
        return vars(fresh) == vars(self.screen)
