"""The grid of suspects, times and traits that the player fills in, and what the cards say to each entry."""

from typing import Literal

from cases.logic import solver
from cases.logic.case import Card, Case
from games.detective.rules.actions import Mark
from games.detective.rules.state import Investigation
from lobby.rules.base import Refused

CROSS = "x"
Support = Literal["supported", "unsupported", "conflict"]


def cell(suspect: str, column: str) -> str:
    return f"{suspect}/{column}"


def _entries(case: Case) -> dict[str, tuple[str, ...]]:
    """What each column can hold."""
    crossed = dict.fromkeys(("", *(time.name for time in case.times)), ("", CROSS))
    return {**crossed, **{axis.name: ("", *axis.values) for axis in case.axes}}


def following(case: Case, column: str, entry: str) -> str:
    """What a tap puts into a cell: its next entry, and after the last nothing."""
    entries = _entries(case)[column]
    return entries[(entries.index(entry) + 1) % len(entries)]


def mark(case: Case, state: Investigation, action: Mark) -> Investigation:
    entries, key = _entries(case).get(action.column), cell(action.suspect, action.column)
    if action.suspect not in case.suspect_names or not entries:
        raise Refused("Dieses Feld gibt es nicht.")
    entry = following(case, action.column, state.marks.get(key, "")) if action.entry is None else action.entry
    if entry not in entries:
        raise Refused("Das passt nicht in dieses Feld.")
    return state.but(marks={**state.marks, key: entry})


def striking(state: Investigation, suspect: str) -> Investigation:
    return state.but(marks={**state.marks, cell(suspect, ""): CROSS})


def support(case: Case, cards: list[Card], suspect: str, column: str, entry: str) -> Support:
    if not column:
        return "unsupported" if suspect in solver.remaining(case, cards) else "supported"
    if any(time.name == column for time in case.times):
        return "supported" if solver.closing(suspect, column, cards) else "unsupported"
    told = next((c.value for c in cards if (c.kind, c.suspect, c.axis) == ("trait", suspect, column)), None)
    return "unsupported" if told is None else "supported" if told == entry else "conflict"


def caught_fibbing(cards: list[Card]) -> set[str | None]:
    """Whose claim is refuted and not yet owned up to."""

    def having(kind: str) -> set[str | None]:
        return {card.suspect for card in cards if card.kind == kind}

    return (having("claim") & having("refutation")) - having("admission")


def suspicion(case: Case, cards: list[Card], suspect: str) -> int:
    """A feeling, made of fibs and alibis. It ignores the deciding clues, so it never does the player's thinking."""
    weights = {"refutation": 30, "admission": -15, "alibi": -10}
    change = sum(weights.get(card.kind, 0) for card in cards if card.suspect == suspect)
    return min(max(case.starting_suspicion + change, 0), 100)
