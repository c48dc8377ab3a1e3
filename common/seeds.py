"""Where every seed of a match, case, saga or run comes from."""

from random import Random, SystemRandom


def source(purpose: str) -> Random:
    """Unpredictable. Only the test settings replace it, with a repeatable sequence for each `purpose`."""
    return SystemRandom()
