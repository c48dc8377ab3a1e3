"""How fast one process is, next to boardgame.io. docs/performance.md explains each figure."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from tests.load import gauges, making, seeding
from tests.load.peers import peer
from tests.load.tables import ROUNDS, SEATS, OurTable, PeerTable
from tests.server import Server

BUSY_ROOMS, PAUSE = 100, 2.0
ACTIONS_A_MATCH = ROUNDS * 2 * SEATS
LABELS = {
    "actions_per_s": "Actions a second",
    "peer_durable_actions_per_s": "  boardgame.io, FlatFile",
    "peer_memory_actions_per_s": "  boardgame.io, in memory",
    "p50_ms_25_rooms": "Latency at 25 rooms, median (ms)",
    "p99_ms_25_rooms": "  p99",
    "p50_ms_250_rooms": "Latency at 250 rooms, median (ms)",
    "p99_ms_250_rooms": "  p99",
    "peer_durable_p99_ms_250_rooms": "  boardgame.io, FlatFile, p99",
    "cpu_ms_25_rooms": "CPU an action at 25 rooms, heartbeats included (ms)",
    "cpu_ms_250_rooms": "  at 250 rooms",
    "cpu_ms_first_match": "CPU an action in the first match of 25 rooms (ms)",
    "cpu_ms_last_match": "  in the eighth",
    "ms_first_round": "Median action in round 1 of a match (ms)",
    "ms_last_round": "  in round 5",
    "kb_per_socket": "Memory a socket (KB)",
    "vote_ms_20_seats": "Werewolf, 20 seats: all vote at once, to the last screen (ms)",
    "warm_start_s": "Warm start (s)",
}


@asynccontextmanager
async def seated(kind, server, rooms):
    tables = []
    try:
        for start in range(0, len(rooms), 10):
            tables += await asyncio.gather(*(kind().sit_down(server.port, room) for room in rooms[start : start + 10]))
        yield tables
    finally:
        for table in tables:
            table.leave()


def our_rooms(server, count):
    return seated(OurTable, server, seeding.ask(server, "rooms", "cards", count, SEATS))


def peer_rooms(server, count):
    return seated(PeerTable, server, [{"code": f"{count}-{number}"} for number in range(count)])


async def flat_out(tables, seconds):
    """Actions a second, with each table acting as soon as it has seen its last action."""

    async def play(table, until):
        count = 0
        while time.perf_counter() < until:
            await table.act()
            count += 1
        return count

    await asyncio.gather(*(play(table, time.perf_counter() + seconds / 4) for table in tables))
    began = time.perf_counter()
    counts = await asyncio.gather(*(play(table, began + seconds) for table in tables))
    return sum(counts) / (time.perf_counter() - began)


async def paced(server, tables, seconds):
    """The median and p99 in ms, and CPU ms an action. A late action counts from when it was due."""
    began, rounds = time.perf_counter(), round(seconds / PAUSE)

    async def play(table, offset):
        latencies = []
        for number in range(rounds):
            due = began + offset + number * PAUSE
            late = max(time.perf_counter() - due, 0)
            await asyncio.sleep(due - time.perf_counter())
            latencies.append(late + await table.act())
        return latencies

    cpu = gauges.cpu_seconds(server.process)
    played = await asyncio.gather(*(play(table, PAUSE * n / len(tables)) for n, table in enumerate(tables)))
    latencies = [1000 * latency for one in played for latency in one]
    cpu = 1000 * (gauges.cpu_seconds(server.process) - cpu) / len(latencies)
    return statistics.median(latencies), statistics.quantiles(latencies, n=100, method="inclusive")[98], cpu


async def match_after_match(server):
    async def match(table):
        return [1000 * await table.act() for _ in range(ACTIONS_A_MATCH)]

    costs = []
    async with our_rooms(server, 25) as tables:
        for _ in range(8):
            cpu, began = gauges.cpu_seconds(server.process), time.perf_counter()
            await asyncio.gather(*map(match, tables))
            costs.append(1000 * (gauges.cpu_seconds(server.process) - cpu) / (len(tables) * ACTIONS_A_MATCH))
            # The judge's socket must stay within its own rate limit.
            await asyncio.sleep(began + 2 - time.perf_counter())
        alone = [await match(table) for table in tables]
    first, last = ([ms for one in alone for ms in one[part]] for part in (slice(0, 11), slice(-12, -1)))
    return {
        "cpu_ms_first_match": costs[0],
        "cpu_ms_last_match": costs[-1],
        "ms_first_round": statistics.median(first),
        "ms_last_round": statistics.median(last),
    }


async def werewolf_vote(server):
    rooms, times = seeding.ask(server, "rooms", "werewolf", 7, 20), []
    for room in rooms:
        async with seated(OurTable, server, [room]) as [table]:
            living = room["living"]
            # The first screens are out before the server has finished greeting all twenty.
            await asyncio.sleep(0.5)
            # An answer leaves after the frames of its action, so the last one ends the vote.
            table.expect(*(f"answer {seat - 1}" for seat in living))
            began = time.perf_counter()
            for seat in living:
                table.send(seat - 1, "pick", {"target": living[1] if seat == living[0] else living[0]})
            times.append(1000 * (await table.all_arrived() - began))
    return statistics.median(times)


async def ours(folder, seconds):
    figures, server = {}, Server(folder)
    with server:
        pass
    began = time.perf_counter()
    with server:
        figures["warm_start_s"] = time.perf_counter() - began
        async with our_rooms(server, 25) as tables:
            for _ in range(ACTIONS_A_MATCH):
                await tables[0].act()
            few = await paced(server, tables, seconds)
        before = gauges.resident_kb(server.process)
        async with our_rooms(server, 250) as tables:
            many = await paced(server, tables, seconds)
            figures["kb_per_socket"] = (gauges.resident_kb(server.process) - before) / ((250 - 25) * SEATS)
        for rooms, measured in ((25, few), (250, many)):
            figures |= {
                f"{name}_ms_{rooms}_rooms": ms for name, ms in zip(("p50", "p99", "cpu"), measured, strict=True)
            }
        async with our_rooms(server, BUSY_ROOMS) as tables:
            figures["actions_per_s"] = await flat_out(tables, seconds / 2)
        figures |= await match_after_match(server)
        figures["vote_ms_20_seats"] = await werewolf_vote(server)
    assert "Traceback" not in server.output, server.output
    return figures


async def theirs(folder, seconds):
    figures = {}
    for store in ("durable", "memory"):
        with peer(folder, is_durable=store == "durable") as server:
            async with peer_rooms(server, BUSY_ROOMS) as tables:
                figures[f"peer_{store}_actions_per_s"] = await flat_out(tables, seconds / 2)
            if store == "durable":
                async with peer_rooms(server, 250) as tables:
                    figures["peer_durable_p99_ms_250_rooms"] = (await paced(server, tables, seconds))[1]
    return figures


def main():
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with one JSON object")
    parser.add_argument("--seconds", type=int, default=20, choices=range(4, 301), metavar="4-300", help="of each run")
    parser.add_argument(
        "--cases",
        type=int,
        nargs="?",
        const=30,
        choices=range(1, 101),
        metavar="1-100",
        help="instead, make so many detective cases of each kind, size and difficulty",
    )
    options = parser.parse_args()
    if options.cases:
        with tempfile.TemporaryDirectory() as folder:
            rows = making.report(Server(Path(folder)), options.cases)
        if options.json:
            print(json.dumps({"cases": rows}))
        return
    gauges.allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(ours(Path(folder), options.seconds)) | asyncio.run(theirs(Path(folder), options.seconds))
    for name, label in LABELS.items():
        print(f"{label:<64}{figures[name]:>9.1f}")
    if options.json:
        print(json.dumps({name: round(figures[name], 2) for name in LABELS}))


if __name__ == "__main__":
    main()
