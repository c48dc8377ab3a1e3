"""Choosing a kind of puzzle and a built-in kit so that cases in a row differ. Histories have the latest entry last."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from cases.logic.kinds import all_kinds
from cases.logic.kit import Kit, built_in_kits
from cases.logic.puzzle import Puzzle

# Once all have been met. With five kinds this leaves two to draw from, so that a surprise is not a fixed rotation.
KINDS_AVOIDED = 3


@cache
def kits_for(kind: str) -> dict[str, Kit]:
    return {key: kit for key, kit in built_in_kits().items() if all_kinds()[kind].is_served_by(kit)}


def choosable_kinds() -> dict[str, type[Puzzle]]:
    """Those that have a built-in kit, which stands in whenever Claude does not write."""
    return {key: kind for key, kind in all_kinds().items() if kits_for(key)}


def playable_kinds(suspects: int | None = None) -> dict[str, type[Puzzle]]:
    """Those that a surprise, the case of the day or a saga may be, and that allow such a cast."""
    return {key: k for key, k in choosable_kinds().items() if k.needs_reading and suspects in (None, *k.sizes)}


def kind_titles() -> dict[str, str]:
    return {key: kind.title for key, kind in all_kinds().items()}


def with_latest(history: Iterable[str], key: str) -> list[str]:
    return [*(other for other in history if other != key), key]


def stalest(keys: Iterable[str], history: Sequence[str]) -> list[str]:
    """Those that the history lacks, or else the one that it had longest ago."""
    last_met = {key: when for when, key in enumerate(history)}
    ages = {key: last_met.get(key, -1) for key in keys}
    return [key for key, when in ages.items() if when == min(ages.values())]


def surprise(kinds: Sequence[str], history: Sequence[str], random: Random) -> str:
    if unmet := [kind for kind in kinds if kind not in history]:
        return random.choice(unmet)
    latest = list(dict.fromkeys(reversed(history)))[:KINDS_AVOIDED]
    return random.choice([kind for kind in kinds if kind not in latest] or stalest(kinds, history))
