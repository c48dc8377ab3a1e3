"""Matches that go on while things break around them, and the reckoning afterwards."""

import asyncio
import os
import resource
import signal
import time
from contextlib import asynccontextmanager, suppress
from urllib.error import HTTPError

import pytest

from tests.load import gauges, seeding
from tests.load.players import Player

SEATS = 5


async def until(check, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not check():
        assert time.monotonic() < deadline, f"still not so after {seconds} s: {what}"
        await asyncio.sleep(0.05)


class Storm:
    def __init__(self, servers, random):
        self.servers, self.random, self.players = servers, random, []

    @property
    def accepted(self):
        return sum(len(player.accepted) for player in self.players)

    @asynccontextmanager
    async def playing(self, rooms, pause, with_bots=0):
        """Five devices a room. In the first rooms, one of the server's own bots is the sixth."""
        made = seeding.ask(self.servers[0], "rooms", "cards", rooms - with_bots, SEATS)
        made += seeding.ask(self.servers[0], "rooms", "cards", with_bots, SEATS, 1) if with_bots else []
        ports = [server.port for server in self.servers]
        self.players = [Player(room["code"], c, ports, self.random) for room in made for c in room["cookies"]]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(work) for p in self.players for work in (p.stay_connected(), p.play(pause))]
            await self.recovered()
            yield
            for task in tasks:
                task.cancel()

    async def recovered(self):
        await until(lambda: all(player.is_greeted for player in self.players), "everyone is connected")
        before = self.accepted
        await until(lambda: self.accepted > before + 5, "play goes on")

    async def kill_server(self):
        """The worker dies at the same moment."""
        server = self.random.choice(self.servers)
        self._kill_workers(server)
        server.kill()
        await asyncio.to_thread(server.start)

    async def kill_worker(self):
        self._kill_workers(self.random.choice(self.servers))

    def _kill_workers(self, server):
        for pid in gauges.children(server.process):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    async def restart(self, service):
        await asyncio.to_thread(service.stop)
        await asyncio.sleep(self.random.uniform(0, 2))
        await asyncio.to_thread(service.start)

    async def fill_the_disk(self):
        """The kernel refuses the server's every write to a file."""
        [server] = self.servers
        limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limit[1]))
        await asyncio.sleep(1.5)
        before = self.accepted
        await asyncio.sleep(1.5)
        assert self.accepted == before, "a tap was acknowledged that could not be stored"
        with pytest.raises(HTTPError, match="503"):
            await asyncio.to_thread(server.get, "/healthz")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)

    async def cut_every_line(self):
        """The seconds until all are back."""
        began, before = time.monotonic(), [player.connections for player in self.players]
        for player in self.players:
            player.wire.hang_up()
        await until(lambda: all(p.connections > n for p, n in zip(self.players, before, strict=True)), "all are back")
        return time.monotonic() - began

    async def never_read(self):
        """A client that goes on sending. Gives the seconds until the server has cut it off."""
        wire, began = await self.players[0].dial(lambda wire, message: None), time.monotonic()
        wire.transport.underlying_transport.pause_reading()
        while not wire.closed.is_set():
            assert time.monotonic() - began < 60, "a client that never reads is still connected"
            wire.send('{"type":"pong"}')
            await asyncio.sleep(0.5)
        return time.monotonic() - began

    async def reckon(self):
        """Lets every match end, and checks the promises."""
        for player in self.players:
            player.wants_rematch = False
        await until(lambda: all(player.is_idle for player in self.players), "every match has ended", seconds=300)
        stale = self.players
        # A notice may run out, or someone turn up again, just between the two looks.
        for pause in (0, 4, 8):
            await asyncio.sleep(pause if stale else 0)
            stale = [player for player in stale if not await player.sees_what_a_new_socket_would()]
        assert not stale, f"{len(stale)} screens differ from a fresh one"
        rooms = await asyncio.to_thread(seeding.ask, self.servers[0], "audit")
        for code in {player.code for player in self.players}:
            room, inside = rooms[code], [player for player in self.players if player.code == code]
            accepted = {key: request for player in inside for key, request in player.accepted.items()}
            assert sorted(filter(None, room["requests"])) == sorted(accepted), f"{code}: stored and acknowledged differ"
            for key in accepted.keys() - room["forgotten"]:
                request, times = accepted[key], room["taps"][key]
                # Whoever comes second with "next round" is acknowledged, and changes nothing.
                came_second = request["action"]["type"] == "next_round" and times == 0
                assert came_second or times == (request["to"] == "match"), f"{code}: {request} counted {times} times"
            assert room["replays"], f"{code}: the moves do not replay to the stored state"
            assert room["started"] == room["finished"], f"{code}: a match did not finish"
        assert await asyncio.to_thread(seeding.ask, self.servers[0], "order_campaign")
        return {
            "acknowledged actions": self.accepted,
            "taps repeated after a lost line": sum(player.repeats for player in self.players),
            "matches finished": sum(rooms[code]["finished"] for code in {player.code for player in self.players}),
        }
