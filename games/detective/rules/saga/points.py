"""What must be answered in court, and which cards answer it.

The points come from the testimony, and a card is judged by those at hand alone. So the court never tells who did it.
"""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import Literal, NamedTuple

from cases.logic import reasoning
from cases.logic.case import Card, Case
from cases.logic.formulas import Formula, innocent, is_, not_
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.alibi.facts import TIME
from cases.logic.kinds.alibi.puzzle import belies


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


def _answers(case: Case, point: Point) -> list[Formula]:
    """Proving any one of these answers the point."""
    match point.kind:
        case "elsewhere" | "time":
            return [not_(is_(TIME, point.time))]
        case "when":
            return [is_(TIME, time.name) for time in case.times]
        case "anyone" | "chance":
            return [innocent(point.suspect)]
    return []


def is_answered(case: Case, point: Point, cards: Sequence[Card]) -> bool:
    has_owned_up = any((c.kind, c.suspect, c.time) == ("admission", point.suspect, point.time) for c in cards)
    if point.kind in ("elsewhere", "fib") and has_owned_up:
        return True
    if point.kind == "elsewhere" and any(belies(card, point.suspect, point.time) for card in cards):
        return True
    solver, worlds = reasoning.possible(puzzle_of(case), cards)
    return any(solver.forces(worlds, answer) for answer in _answers(case, point))


def helps(case: Case, point: Point, card: Card, admitted: Sequence[Card], at_hand: Sequence[Card]) -> bool:
    """Whether it answers the point, or is needed in some answer that the cards at hand can complete."""
    if is_answered(case, point, [*admitted, card]) or (point.kind, card.kind) == ("when", "not_time"):
        return True
    puzzle = puzzle_of(case)
    solver, open_worlds = reasoning.possible(puzzle, admitted)
    allowed, *others = (reasoning.possible(puzzle, [one])[1] for one in (card, *at_hand))
    for answer in _answers(case, point):
        doubts = open_worlds & solver.where(not_(answer))
        # For each doubt that it removes: do the cards that leave this one standing remove all the rest?
        removed = doubts & ~allowed
        for world in (1 << n for n in range(removed.bit_length()) if removed >> n & 1):
            if not reduce(and_, (worlds for worlds in others if worlds & world), doubts & allowed):
                return True
    return False


def repeats(card: Card, admitted: Sequence[Card]) -> bool:
    """A written record and the testimony that it copies are one fact, but a spoken alibi also covers its speaker."""

    def fact(card: Card) -> tuple[str | None, ...]:
        return card.kind, card.suspect, card.time, card.axis

    covers_more = card.kind == "alibi" and card.speaker
    return card in admitted or (not covers_more and fact(card) in map(fact, admitted))
