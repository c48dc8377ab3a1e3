"""Limits on how often something may happen, and on how much the server keeps."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from django.conf import settings
from django.core.cache import BaseCache, cache
from django.core.cache.backends.locmem import LocMemCache

T = TypeVar("T")

logger = logging.getLogger(__name__)
_own = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


def shared(use: Callable[[BaseCache], T]) -> T:
    """While Redis is away, each process counts for itself."""
    try:
        return use(cache)
    except Exception as error:
        logger.warning("The shared cache is away: %r", error)
        return use(_own)


@dataclass(frozen=True)
class Quota:
    """So many times within a window that opens with the first. The cache shares it between processes."""

    name: str
    times: int
    seconds: int

    def is_spent(self, who: str) -> bool:
        return bool(shared(lambda counts: counts.get(self._key(who), 0)) >= self.times)

    def count(self, who: str, times: int = 1) -> None:
        def one_more(counts: BaseCache) -> None:
            # `add` is atomic, so two processes that count a first time together count two.
            if not counts.add(self._key(who), times, self.seconds):
                with suppress(ValueError):
                    # If the window has ended just now, Redis begins a count that would never end.
                    if counts.incr(self._key(who), times) == times:
                        counts.touch(self._key(who), self.seconds)

        shared(one_more)

    def _key(self, who: str) -> str:
        return f"quota:{self.name}:{who}"


@dataclass(frozen=True)
class Ceiling:
    """The most of one kind that the server keeps for all visitors together, times `SPIELEABEND_CAPACITY`."""

    name: str
    most: int

    def is_reached(self, kept: int) -> bool:
        if kept < self.most * settings.CAPACITY:
            return False
        if shared(lambda warned: warned.add(f"ceiling:{self.name.replace(' ', '-')}", 1, 3600)):
            logger.warning("The server keeps no more %s. Delete some, or raise SPIELEABEND_CAPACITY.", self.name)
        return True


class TokenBucket:
    """A steady rate with room for bursts, for one connection."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._at = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._at) * self._per_second)
        self._at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
