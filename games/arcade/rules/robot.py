"""The most points that the robot platformer can give. A browser test checks these against the level files."""

from typing import NamedTuple


class Level(NamedTuple):
    # Energy cells and enemies.
    on_the_way: int
    # The portal, all cells and speed; in the last level, also the lives that are left.
    at_the_portal: int
    # Less than a straight run or climb with nothing in the way.
    fewest_seconds: float


LEVELS = (
    Level(400, 1300, 2),
    Level(1900, 1600, 13),
    Level(1550, 1750, 15),
    Level(1500, 1750, 16),
    Level(1800, 3800, 4),
)
SECONDS_BETWEEN_LEVELS = 2.8


def most_points(seconds: float) -> int:
    points = 0
    for level in LEVELS:
        if seconds < 0:
            break
        points += level.on_the_way
        if seconds >= level.fewest_seconds:
            points += level.at_the_portal
        seconds -= level.fewest_seconds + SECONDS_BETWEEN_LEVELS
    return points
