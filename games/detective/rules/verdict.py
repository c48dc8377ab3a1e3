"""What an accusation was worth."""

from dataclasses import dataclass

from cases.logic import solver
from cases.logic.case import DECIDING, Case
from games.detective.rules.state import Investigation


@dataclass(frozen=True)
class Result:
    solved: bool
    stars: int
    reason: str


def attempts_left(case: Case, state: Investigation) -> int:
    return case.accusations + len(state.uses("attempt")) - len(state.uses("prints")) - len(state.accusations)


def result(case: Case, state: Investigation) -> Result:
    """The right animal solves the case. Stars come from evidence that singles it out; testimony counts by itself."""
    last = state.accusations[-1]
    if last.suspect != case.culprit:
        return Result(False, 0, "Diesmal hat es nicht gereicht. Schau dir an, wie es zusammenpasst.")
    if state.earlier_stars is not None:
        return Result(True, state.earlier_stars, "Diesen Fall kanntest du schon, darum gibt es keine neuen Sterne.")
    cited = [card for card in state.cards(case) if card.id in last.evidence or card.kind not in DECIDING]
    if solver.remaining(case, cited) != [case.culprit]:
        return Result(True, 0, "Richtig geraten! Sterne gibt es, wenn deine Beweise alle anderen ausschließen.")
    if len(state.accusations) > 1:
        return Result(True, 1, "Bewiesen, wenn auch nicht im ersten Versuch.")
    if state.used_late_hint:
        return Result(True, 2, "Bewiesen, mit etwas Hilfe beim Kombinieren.")
    if state.uses("prints"):
        return Result(True, 2, "Bewiesen, mit etwas Hilfe von den Fingerabdrücken.")
    if any(case.card(card).kind == "colour" for card in last.evidence):
        return Result(True, 2, "Bewiesen! Nur hatte eines deiner Beweisstücke nichts mit dem Fall zu tun.")
    return Result(True, 3, "Lückenlos bewiesen, im ersten Versuch.")
