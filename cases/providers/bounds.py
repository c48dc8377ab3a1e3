"""Limits the size of a provider's HTTP response.

The SDKs' timeouts count only silence, so a reply that trickles never meets them, and they read a body of any size.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any


class TooLarge(Exception):
    pass


def size_limit(most_bytes: int) -> dict[str, list[Callable[[Any], Awaitable[None]]]]:
    """`event_hooks` for an async client of httpx or httpx2. Reading more of any body then raises `TooLarge`."""

    async def limit(response: Any) -> None:
        # Every way of reading goes through this method, an error's body too, and it yields what is decompressed.
        unlimited = response.aiter_bytes

        async def limited(chunk_size: int | None = None) -> AsyncIterator[bytes]:
            size = 0
            async for chunk in unlimited(chunk_size):
                size += len(chunk)
                if size > most_bytes:
                    raise TooLarge
                yield chunk

        response.aiter_bytes = limited

    return {"response": [limit]}
