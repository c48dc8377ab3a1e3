"""The variables of a puzzle of alibis, and what can be said with them."""

from cases.logic.formulas import Formula, all_of, any_of, guilty, innocent, is_, not_

TIME = "time"


def trait_of_culprit(axis: str) -> str:
    return f"trait/{axis}"


def trait_of(number: int) -> str:
    """On the first axis, for each suspect in cast order. There are none unless the cards compare suspects."""
    return f"trait of suspect {number + 1}"


def absentee(time: str) -> str:
    """Which of those named in a vague alibi was not there."""
    return f"absent/{time}"


def not_then(suspect: str, time: str) -> Formula:
    return not_(all_of(guilty(suspect), is_(TIME, time)))


def has_trait(suspect: str, axis: str, value: str) -> Formula:
    """Only as far as it bears on the deed, which keeps the worlds few."""
    return any_of(innocent(suspect), is_(trait_of_culprit(axis), value))
