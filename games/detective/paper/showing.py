"""What the printed pages and the page for accusing are both drawn from."""

from types import SimpleNamespace
from typing import Any

from cases.catalogue import find_routes
from cases.logic import reasoning
from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.pictures.questions import QUESTIONS
from cases.sagas.logic import story_objects
from games.detective.paper import pack
from games.detective.rules.view import split_ending
from games.detective.solo.screens import ART


def tries(case: Case) -> int:
    """Always a second one, but too few to go through everybody. A picture case cannot be lost."""
    if not puzzle_of(case).needs_reading:
        return len(case.suspects)
    return min(max(2, case.accusations), len(case.suspects) - 1)


def context(case: Case) -> dict[str, Any]:
    return {
        "case": case,
        "puzzle": puzzle_of(case),
        "pack": pack.of(case),
        "suspects": [resident.who for resident in case.suspects],
        "story_object": story_objects.of(case),
        "tries": tries(case),
        "art": ART,
        "route": find_routes.of,
        "QUESTIONS": QUESTIONS,
        "blank_cell": lambda suspect, column: SimpleNamespace(entry=""),
    }


def solution(case: Case) -> dict[str, Any]:
    return {
        "culprit": next(resident.who for resident in case.suspects if resident.who.name == case.culprit),
        "story": list(filter(None, (case.motive, case.account, case.turn, split_ending(case)[0]))),
        "proof": reasoning.arguments(case, case.cards),
    }
