"""Rate limits."""

import time
from dataclasses import dataclass

from django.core.cache import cache


@dataclass(frozen=True)
class Quota:
    """So many times within a window that opens with the first. The cache shares it between processes."""

    name: str
    times: int
    seconds: int

    def is_spent(self, who: str) -> bool:
        return bool(cache.get(self._key(who), 0) >= self.times)

    def count(self, who: str) -> None:
        try:
            cache.incr(self._key(who))
        except ValueError:
            cache.set(self._key(who), 1, self.seconds)

    def _key(self, who: str) -> str:
        return f"quota:{self.name}:{who}"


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
