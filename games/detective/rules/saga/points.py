"""What must be answered in court, and which cards answer it.

The points come from the testimony, and a card is judged by those at hand alone. So the court never tells who did it.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cases.logic import reasoning
from cases.logic.case import Card, Case
from cases.logic.kinds.alibi.puzzle import covered_by


class Point(NamedTuple):
    # The accused's: "I was elsewhere", "wrong time", "could be anyone". The judge's, when the detective defends:
    # "why the fib", "when was it", "why not the defendant".
    kind: Literal["elsewhere", "time", "anyone", "fib", "when", "chance"]
    suspect: str
    time: str = ""


def against(case: Case, accused: str) -> list[Point]:
    alibis = {card.time for card in case.cards if (card.kind, card.suspect) == ("alibi", accused)}
    return [
        *(Point("elsewhere", accused, time) for time in _fibs(case, accused)),
        *(Point("time", accused, time.name) for time in case.times if time.name in alibis),
        *(Point("anyone", rival) for rival in case.suspect_names if rival != accused),
    ]


def in_defence_of(case: Case, defendant: str) -> list[Point]:
    fibs = (Point("fib", defendant, time) for time in _fibs(case, defendant))
    return [*fibs, Point("when", defendant), Point("chance", defendant)]


def _fibs(case: Case, suspect: str) -> list[str]:
    return [card.time or "" for card in case.cards if (card.kind, card.suspect) == ("refutation", suspect)]


def is_answered(case: Case, point: Point, cards: Sequence[Card]) -> bool:
    ruled_out = {card.time for card in cards if card.kind == "not_time"}
    own = {card.kind for card in cards if (card.suspect, card.time) == (point.suspect, point.time)}
    match point.kind:
        case "elsewhere":
            return point.time in ruled_out or bool(own & {"refutation", "admission"})
        case "fib":
            return "admission" in own
        case "time":
            return point.time in ruled_out
        case "when":
            return len(ruled_out) == len(case.times) - 1
        case "anyone" | "chance":
            return point.suspect not in reasoning.remaining(case, cards)


def helps(case: Case, point: Point, card: Card, admitted: Sequence[Card], at_hand: Sequence[Card]) -> bool:
    """Whether it answers the point, or is a part of an answer that the cards at hand can complete."""
    if is_answered(case, point, [*admitted, card]):
        return True
    if point.kind == "when":
        return card.kind == "not_time"
    if point.kind not in ("anyone", "chance"):
        return False
    if card.kind in ("trace", "trait"):
        return any(is_answered(case, point, [card, other]) for other in at_hand)
    by_time = [other for other in at_hand if other.kind in ("not_time", "alibi")]
    still_open = (time.name for time in case.times if not _closes(admitted, point.suspect, time.name))
    return any(_closes([card], point.suspect, time) for time in still_open) and is_answered(case, point, by_time)


def _closes(cards: Sequence[Card], suspect: str, time: str) -> bool:
    """Whether one of them shows that this suspect cannot have done it at this time."""
    about_then = (card for card in cards if card.time == time)
    return any(c.kind == "not_time" or (c.kind == "alibi" and suspect in covered_by(c)) for c in about_then)


def repeats(card: Card, admitted: Sequence[Card]) -> bool:
    """A written record and the testimony that it copies are one fact."""

    def fact(card: Card) -> tuple[str | None, ...]:
        return card.kind, card.suspect, card.time, card.axis

    return fact(card) in map(fact, admitted)
