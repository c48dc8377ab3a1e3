"""Limits on how often something may happen, and on how much the server keeps."""

import functools
import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.conf import settings
from django.core.cache import BaseCache, cache
from django.core.cache.backends.locmem import LocMemCache
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

T = TypeVar("T")

logger = logging.getLogger(__name__)
_own = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 10_000}})
LOCAL_COUNTS = MemoryStorage()
_local_lock = threading.Lock()


def shared(use: Callable[[BaseCache], T]) -> T:
    """Calls `use` with the cache that all processes share, or with this process's own while Redis is away."""
    try:
        return use(cache)
    except Exception as error:
        logger.warning("The shared cache is away: %r", error)
        return use(_own)


@functools.cache
def _redis(url: str) -> RedisStorage:
    # `limits` would import it too, but fails on the half-loaded module if another thread is just doing so.
    import redis

    return RedisStorage(url, redis.ConnectionPool.from_url(url, **settings.REDIS_TIMEOUTS))


def _counting(use: Callable[[FixedWindowRateLimiter], bool]) -> bool:
    """Without Redis, and while it is away, each process counts for itself."""
    if settings.REDIS_URL:
        try:
            return use(FixedWindowRateLimiter(_redis(settings.REDIS_URL)))
        except Exception as error:
            logger.warning("Redis is away, so this process counts for itself: %r", error)
    # MemoryStorage can lose a count when two threads open a window together.
    with _local_lock:
        return use(FixedWindowRateLimiter(LOCAL_COUNTS))


@dataclass(frozen=True)
class Quota:
    """So many times within a window that opens with the first. A refused request does not prolong the window."""

    name: str
    times: int
    seconds: int

    def take(self, who: str, times: int = 1) -> bool:
        """Counts, and says whether that was within the quota, in one atomic step."""
        return _counting(lambda limiter: limiter.hit(self._rate, who, cost=times))

    def is_spent(self, who: str) -> bool:
        return not _counting(lambda limiter: limiter.test(self._rate, who))

    def allows_guess(self, who: str, *, is_right: bool) -> bool:
        """Only wrong guesses count. Past the limit a right one is refused too, or guessing would still pay."""
        return not self.is_spent(who) if is_right else self.take(who)

    @property
    def _rate(self) -> RateLimitItemPerSecond:
        return RateLimitItemPerSecond(self.times, self.seconds, namespace=self.name)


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
