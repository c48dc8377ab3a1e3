"""Breaks a running server again and again, and fails if anything is lost. docs/performance.md explains each run."""

import argparse
import asyncio
import tempfile
from collections import Counter
from contextlib import ExitStack
from functools import partial
from random import Random

from tests.load import gauges
from tests.load.services import services
from tests.load.storm import Storm
from tests.server import Server

SOAK_GROWTH_KB = 10_000


async def weather(storm, faults):
    storm.random.shuffle(faults)
    for _, fault in faults:
        await asyncio.sleep(storm.random.uniform(0, 0.5))
        await fault()
        await storm.recovered()
    return dict(Counter(name for name, _ in faults))


def kills(storm, count):
    servers = [("kill -9 of server and worker", storm.kill_server)] * count
    return servers + [("kill -9 of the worker alone", storm.kill_worker)] * -(-count // 10)


async def family(options, random):
    """One process on SQLite."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        storm = Storm([server], random)
        async with storm.playing(rooms=4, pause=0.08, with_bots=0 if options.short else 1):
            disks = [("full disk", storm.fill_the_disk)] * -(-options.kills // 20)
            report = await weather(storm, kills(storm, options.kills - options.kills // 2) + disks)
            return report | await storm.reckon()


async def public(options, random):
    """Two processes on PostgreSQL and Redis, with each room's players on both."""
    with services() as (postgres, redis, environment), tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        storm = Storm([stack.enter_context(Server(folder, **environment)) for _ in range(2)], random)
        async with storm.playing(rooms=4, pause=0.08, with_bots=0 if options.short else 1):
            restarts = [(f"{type(one).__name__} crash", partial(storm.restart, one)) for one in (postgres, redis)]
            report = await weather(storm, kills(storm, options.kills // 2) + restarts * -(-options.kills // 20))
            return report | await storm.reckon()


async def crowd(options, random):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        storm = Storm([server], random)
        async with storm.playing(rooms=100, pause=1):
            report = {"seconds until 500 sockets are back": round(await storm.cut_every_line(), 1)}
            report["seconds until a client that never reads is cut off"] = round(await storm.never_read())
            return report | await storm.reckon()


async def soak(options, random):
    """Every line is cut twice a minute. The first quarter is for warming up."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        storm, samples = Storm([server], random), []
        async with storm.playing(rooms=20, pause=0.7, with_bots=4):
            for _ in range(2 * options.minutes):
                await asyncio.gather(storm.cut_every_line(), asyncio.sleep(30))
                samples.append(gauges.resident_kb(server.process))
            quarter = len(samples) // 4
            peaks = [max(samples[n * quarter : (n + 1) * quarter]) for n in range(4)]
            assert peaks[3] - peaks[1] < SOAK_GROWTH_KB, f"memory grows: {peaks} KB"
            return {"most memory in each quarter (MB)": [round(kb / 1024, 1) for kb in peaks]} | await storm.reckon()


RUNS = {run.__name__: run for run in (family, public, crowd, soak)}


def main():
    parser = argparse.ArgumentParser("scripts/faults", description=__doc__)
    parser.add_argument("runs", nargs="*", metavar="RUN", help=f"some of {', '.join(RUNS)}; default: all")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--kills", type=int, default=100, choices=range(2, 1001), metavar="2-1000")
    parser.add_argument("--minutes", type=int, default=20, choices=range(2, 241), metavar="2-240", help="of the soak")
    parser.add_argument("--short", action="store_true", help="family and public with four kills, as in CI")
    options = parser.parse_args()
    if unknown := set(options.runs) - set(RUNS):
        parser.error(f"no such run: {', '.join(unknown)}")
    if options.short:
        options.kills, options.runs = 4, options.runs or ["family", "public"]
    gauges.allow_many_sockets()
    for name in options.runs or RUNS:
        report = asyncio.run(RUNS[name](options, Random(f"{options.seed}/{name}")))
        print(name, *(f"  {label}: {value}" for label, value in report.items()), sep="\n", flush=True)


if __name__ == "__main__":
    main()
