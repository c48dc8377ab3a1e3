"""Runs a query from async code and releases its connection, for code that then waits a long time."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


async def run_and_release(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Hands the connection back to the pool afterwards.

    A few slow model calls would otherwise hold them all, and outside a request nobody replaces one that has died.
    """

    def borrowing() -> T:
        try:
            return work(*args, **kwargs)
        finally:
            if getattr(connection, "pool", None) and not connection.in_atomic_block:
                connection.close()

    return await sync_to_async(borrowing)()
