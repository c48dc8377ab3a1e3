"""What the admin shows of an opened case's puzzle, whatever its kind."""

from typing import Any

from cases.logic import fairness, reasoning, wording
from cases.logic.case import Case
from cases.logic.kinds import puzzle_of


def of(case: Case) -> dict[str, Any]:
    """For templates/admin/cases/fairness_panel.html."""
    puzzle = puzzle_of(case)
    return {
        "kind": puzzle.title,
        "premise": puzzle.premise(),
        "rules": puzzle.rules(),
        "faults": fairness.faults(case),
        "finds": [
            (card, card.text.removesuffix(follows := wording.conclusion(card)), follows)
            for card in case.cards
            if card.is_deciding
        ],
        "proof": reasoning.arguments(case, case.cards),
    }
