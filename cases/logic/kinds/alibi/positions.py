"""The logic of a case before anyone is guilty. It must make a fair case with each suspect as the culprit."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle, product
from random import Random

from cases.logic.spec import CaseSpec
from cases.logic.world import Difficulty


@dataclass(frozen=True)
class Position:
    """One suspect. Times and values are indexes."""

    open_time: int
    traits: tuple[int, ...]
    # When they fib about where they were. At any time but the open one, an alibi hides behind the fib.
    fib_time: int | None


def is_plain(spec: CaseSpec) -> bool:
    """Whether each card tells one whole fact. A court argues from a finale's cards one by one."""
    return spec.difficulty == "leicht" or spec.is_finale


def shape(spec: CaseSpec) -> tuple[int, int]:
    """How many times and how many trait axes. Suspects who share an open time must differ in their traits."""
    suspects = len(spec.suspects)
    # For five or six, a third time is less to read than a second axis.
    times = 3 if spec.difficulty == "knifflig" or suspects in ((3,) if is_plain(spec) else (3, 5, 6)) else 2
    largest_group = -(-suspects // times)
    return times, (largest_group - 1).bit_length()


def draw_evenly(spec: CaseSpec, random: Random) -> list[Position]:
    """Every set of traits occurs, and as evenly as can be. Who fibs is left to the testimony."""
    suspects, (times, axes) = len(spec.suspects), shape(spec)
    order = random.sample(range(times), times)
    open_times = sorted((order[n % times] for n in range(suspects)), key=order.index)
    looks = cycle(random.sample(list(product(range(2), repeat=axes)), 2**axes))
    return random.sample([Position(time, next(looks), None) for time in open_times], suspects)


def draw_plain(spec: CaseSpec, random: Random) -> list[Position]:
    suspects, (times, axes) = len(spec.suspects), shape(spec)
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
    fibs = _fibs(open_times, times, spec.difficulty, random)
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
