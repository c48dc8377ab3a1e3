"""What an accusation was worth."""

from dataclasses import dataclass

from cases.logic import reasoning
from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.pictures.script import PRAISE
from games.detective.rules import notebook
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
    if not puzzle_of(case).needs_reading:
        is_guessed = len(reasoning.remaining(case, state.cards(case))) > 1
        return Result(True, max(1, 4 - len(state.accusations) - is_guessed), PRAISE)
    cited = [card for card in state.cards(case) if card.id in last.evidence or not card.is_deciding]
    printed = {name for used in state.uses("prints") for name in used.names} or case.suspect_names
    if [name for name in reasoning.remaining(case, cited) if name in printed] != [case.culprit]:
        return Result(True, 0, "Richtig geraten! Sterne gibt es, wenn deine Beweise alle anderen ausschließen.")
    if len(state.accusations) > 1:
        return Result(True, 1, "Bewiesen, wenn auch nicht im ersten Versuch.")
    if state.used_late_hint:
        return Result(True, 2, "Bewiesen, mit etwas Hilfe beim Kombinieren.")
    if state.uses("prints"):
        return Result(True, 2, "Bewiesen, mit etwas Hilfe von den Fingerabdrücken.")
    if any(case.card(card).kind == "colour" for card in last.evidence):
        return Result(True, 2, "Bewiesen! Nur hatte eines deiner Beweisstücke nichts mit dem Fall zu tun.")
    if flaw := _flaw_in_notebook(case, state):
        return Result(True, 2, flaw)
    return Result(True, 3, "Lückenlos bewiesen, im ersten Versuch.")


def _flaw_in_notebook(case: Case, state: Investigation) -> str:
    """Struck names do not count as reasoning, and neither do entries that the cards leave open."""
    last, puzzle = state.accusations[-1], puzzle_of(case)
    if last.marks is None:
        return ""
    entries = notebook.entries(puzzle, dict(last.marks), state.cards(case))
    sound = [entry.claim for entry in entries if entry.support == "supported" and entry.claim.column]
    shown = [*map(case.card, last.evidence), *(card for card in case.cards if card.is_seen)]
    if not puzzle.shows_reasoning(sound, shown, last.suspect):
        return "Bewiesen! Den dritten Stern gibt es, wenn auch dein Notizbuch den Weg zeigt."
    if any(entry.support == "conflict" for entry in entries):
        return "Bewiesen! Nur stimmte ein Eintrag in deinem Notizbuch nicht."
    return ""
