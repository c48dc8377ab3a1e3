"""Completes the outline of a symmetric shape, so that the kit spells out only its right half."""

import re
from functools import cache
from itertools import pairwise

Point = tuple[float, float]


def _points(text: str) -> list[Point]:
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@cache
def symmetric(half: str) -> str:
    """Closes a path that starts and ends at x = 0. It may use M, L, Q and C, each with one set of points."""
    steps = [(command, _points(text)) for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", half)]
    back = [
        command + " ".join(f"{0 - x:g} {y:g}" for x, y in [*reversed(points[:-1]), before[-1]])
        for (_, before), (command, points) in pairwise(steps)
    ]
    return f"{half}{''.join(reversed(back))}Z"
