"""The logic of a case before anyone is guilty. It must make a fair case with each suspect as the culprit."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle, product
from random import Random

from cases.logic.world import Difficulty


@dataclass(frozen=True)
class Position:
    """One suspect. Times and values are indexes."""

    open_time: int
    traits: tuple[int, ...]
    # When they fib about where they were. At any time but the open one, an alibi hides behind the fib.
    fib_time: int | None


def shape(suspects: int, difficulty: Difficulty) -> tuple[int, int]:
    """How many times and how many trait axes. Suspects who share an open time must differ in their traits."""
    times = 3 if difficulty == "knifflig" or suspects == 3 else 2
    largest_group = -(-suspects // times)
    return times, (largest_group - 1).bit_length()


def deciding_clues(suspects: int, difficulty: Difficulty) -> int:
    times, axes = shape(suspects, difficulty)
    return times - 1 + axes


def draw(suspects: int, difficulty: Difficulty, is_finale: bool, random: Random) -> list[Position]:
    times, axes = shape(suspects, difficulty)
    order = random.sample(range(times), times)
    open_times = random.sample([order[n % times] for n in range(suspects)], suspects)
    # Every group takes from the front of one list, so each set of traits has a twin at another time
    # (but for one, with an odd cast), and traces alone name nobody. The first two differ on every axis.
    first = tuple(random.randrange(2) for _ in range(axes))
    opposite = tuple(1 - value for value in first)
    rest = [traits for traits in product(range(2), repeat=axes) if traits not in (first, opposite)]
    looks = [first, opposite, *random.sample(rest, len(rest))]
    # Suspects who have a time to themselves take turns with those two.
    lone = cycle(looks[:2])
    dealt = {
        time: iter(random.sample(looks[:size], size) if size > 1 else [next(lone)])
        for time, size in Counter(open_times).items()
    }
    fibs = _fibs(open_times, times, difficulty, random)
    if not is_finale:
        hiding = [n for n, fib in enumerate(fibs) if fib not in (None, open_times[n])][:1]
        kept = [*hiding, random.choice([n for n in range(suspects) if fibs[n] in (None, open_times[n])])]
        fibs = [fib if n in kept or difficulty == "leicht" else None for n, fib in enumerate(fibs)]
    return [Position(time, next(dealt[time]), fib) for time, fib in zip(open_times, fibs, strict=True)]


def _fibs(open_times: list[int], times: int, difficulty: Difficulty, random: Random) -> list[int | None]:
    everyone = range(len(open_times))
    if difficulty == "leicht":
        fibber = random.choice(everyone) if random.random() < 0.8 else None
        return [time if suspect == fibber else None for suspect, time in enumerate(open_times)]
    hiding = 1 if difficulty == "mittel" else 2 + (len(open_times) > 5)
    while True:
        fibs: list[int | None] = list(open_times)
        for suspect in random.sample(everyone, hiding):
            fibs[suspect] = random.choice([time for time in range(times) if time != open_times[suspect]])
        counts = [fibs.count(time) for time in range(times)]
        if difficulty == "mittel" or max(counts) - min(counts) <= 1:
            return fibs
