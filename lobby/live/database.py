"""Rooms have threads of their own, with connections that stay open, so no slow page delays a tap."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection, transaction

T = TypeVar("T")
Outcome = tuple[Any, Exception | None]

# The database is away, busy or full, and may well be back in a moment.
OUTAGES = (OperationalError, InterfaceError)
LARGEST_GROUP = 32

# SQLite has one writer at a time. PostgreSQL waits for its disk, and other rooms need not wait with it.
_has_one_writer = connection.vendor == "sqlite"
_threads = ThreadPoolExecutor(max_workers=1 if _has_one_writer else 4, thread_name_prefix="rooms")
_queue: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
_committer: asyncio.Task[None] | None = None


def _guarded(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()
        raise


async def in_database(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, _guarded, work)


async def committed(write: Callable[[], T]) -> T:
    """The result of an atomic write, once it is stored. On SQLite, writes that had to queue share a commit."""
    global _committer
    if not _has_one_writer:
        return await in_database(write)
    result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _queue.append((write, result))
    if _committer is None or _committer.done():
        _committer = asyncio.create_task(_commit_queue())
    return await result


async def _commit_queue() -> None:
    while group := _queue[:LARGEST_GROUP]:
        del _queue[:LARGEST_GROUP]
        try:
            outcomes = await in_database(partial(_commit, [write for write, _ in group]))
        except Exception as failure:
            outcomes = [(None, failure)] * len(group)
        for (_, result), (value, error) in zip(group, outcomes, strict=True):
            if result.cancelled():
                continue
            if error:
                result.set_exception(error)
            else:
                result.set_result(value)


def _commit(writes: list[Callable[[], Any]]) -> list[Outcome]:
    if len(writes) == 1:
        return [_attempt(writes[0])]
    with transaction.atomic():
        return [_attempt(write) for write in writes]


def _attempt(write: Callable[[], Any]) -> Outcome:
    try:
        return write(), None
    except OUTAGES:
        # SQLite may have rolled back the whole transaction, so this fails the group.
        raise
    except Exception as error:
        return None, error
