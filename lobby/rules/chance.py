"""Randomness in named streams, all derived from one secret seed."""

import hmac
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from common import seeds

T = TypeVar("T")


def new_seed() -> str:
    return seeds.source("match").randbytes(32).hex()


class Rng:
    """Each name counts its own draws, so that a secret draw never shifts a public one."""

    def __init__(self, seed: str, draws: Mapping[str, int] | None = None) -> None:
        self._key = seed.encode()
        self.draws = Counter(draws)

    def stream(self, name: str) -> Random:
        self.draws[name] += 1
        return Random(hmac.digest(self._key, f"{name}/{self.draws[name]}".encode(), "sha256"))

    def shuffled(self, name: str, items: Sequence[T]) -> tuple[T, ...]:
        return tuple(self.stream(name).sample(items, len(items)))
