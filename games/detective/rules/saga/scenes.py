"""How a chase, a fight or a drive stands. It is played in the page, which reports what a reload must not forget."""

from typing import get_args

from cases.staging.scenes import Level
from common.frozen import Frozen
from games.detective.rules.saga.actions import Outcome, Report


class Result(Frozen):
    outcome: Outcome = ""
    defeats: int = 0
    # The gentler one that the player has chosen.
    level: Level | None = None


def reported(result: Result, report: Report) -> Result:
    """A tab that is behind takes nothing back."""
    levels = [level for level in (result.level, report.level) if level]
    return Result(
        outcome=max(result.outcome, report.outcome, key=get_args(Outcome).index),
        defeats=max(result.defeats, report.defeats),
        level=min(levels, key=get_args(Level).index, default=None),
    )
