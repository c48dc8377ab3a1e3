"""Rooms have threads of their own, with connections that stay open, so no slow page delays a tap."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, InterfaceError, OperationalError, connection

T = TypeVar("T")

# The database is away, busy or full, and may well be back in a moment.
OUTAGES = (OperationalError, InterfaceError)

# SQLite has one writer at a time. PostgreSQL waits for its disk, and other rooms need not wait with it.
_threads = ThreadPoolExecutor(max_workers=1 if connection.vendor == "sqlite" else 4, thread_name_prefix="rooms")


def _guarded(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()
        raise


async def in_database(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, _guarded, work)
