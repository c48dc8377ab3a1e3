"""The entries that the player makes, in any kind of notebook, and what the cards say to each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cases.logic import reasoning
from cases.logic.case import Card, Case
from cases.logic.formulas import all_of, innocent, not_
from cases.logic.kinds import puzzle_of
from cases.logic.puzzle import CROSS, TICK, Cell, Conclusion, Judgement, Puzzle, Support
from games.detective.rules.actions import Mark
from games.detective.rules.state import Investigation
from lobby.rules.base import Refused


@dataclass(frozen=True)
class Entry:
    claim: Conclusion
    support: Support


def key(suspect: str, column: str) -> str:
    return f"{suspect}/{column}"


@lru_cache(maxsize=32)
def cells(puzzle: Puzzle) -> Mapping[tuple[str, str], Cell]:
    names = (Cell(name, "", {CROSS: innocent(name)}) for name in puzzle.suspects)
    return {(cell.suspect, cell.column): cell for cell in (*names, *puzzle.cells())}


def following(cell: Cell, entry: str) -> str:
    """What a tap puts into a cell: its next entry, and after the last nothing."""
    entries = ["", *cell.entries]
    return entries[(entries.index(entry) + 1) % len(entries)]


def mark(case: Case, state: Investigation, action: Mark) -> Investigation:
    puzzle, where = puzzle_of(case), key(action.suspect, action.column)
    cell = cells(puzzle).get((action.suspect, action.column))
    if not action.suspect and state.knows(action.column):
        # A card is ticked off, which claims nothing.
        cell = Cell("", action.column, {TICK: all_of()})
    if not cell:
        raise Refused("Dieses Feld gibt es nicht.")
    entry = following(cell, state.marks.get(where, "")) if action.entry is None else action.entry
    if entry and entry not in cell.entries:
        raise Refused("Das passt nicht in dieses Feld.")
    rivals = puzzle.displaced(cell, entry) if (cell.suspect, cell.column) in cells(puzzle) else ()
    erased = {
        key(suspect, column): "" for suspect, column, old in rivals if state.marks.get(key(suspect, column)) == old
    }
    return state.but(marks={**state.marks, **erased, where: entry})


def erasing(state: Investigation, entry: Conclusion) -> Investigation:
    return state.but(marks={**state.marks, key(entry.suspect, entry.column): ""})


def writing(case: Case, state: Investigation, step: reasoning.Argument) -> Investigation:
    """Enters a step's conclusions, and what its testimony says of whom it clears, so that the notebook shows why."""
    puzzle = puzzle_of(case)
    solver, worlds = reasoning.possible(puzzle, [card for card in step.cards if not card.is_deciding])
    reasons = [
        Conclusion(cell.suspect, cell.column, entry, claim)
        for cell in puzzle.cells()
        for entry, claim in cell.entries.items()
        if cell.suspect in step.clears and solver.forces(worlds, claim)
    ]
    for suspect, column, entry, _ in (*reasons, *step.conclusions):
        if (cell := cells(puzzle).get((suspect, column))) and entry in cell.entries:
            state = mark(case, state, Mark(suspect=suspect, column=column, entry=entry))
    return state


def entries(puzzle: Puzzle, marks: Mapping[str, str], cards: Sequence[Card]) -> list[Entry]:
    """Judged by the player's own cards, so that it tells nothing that they could not know."""
    made = [(cell, entry) for cell in cells(puzzle).values() if (entry := marks.get(key(cell.suspect, cell.column)))]
    if not made:
        return []
    solver, by_all = reasoning.possible(puzzle, cards)
    _, by_testimony = reasoning.possible(puzzle, [card for card in cards if not card.is_deciding])

    def support(cell: Cell, entry: str) -> Support:
        worlds, claim = by_testimony if cell.ignores_deciding_finds else by_all, cell.entries[entry]
        if solver.forces(worlds, claim):
            return "supported"
        # Striking out the culprit is not pointed out, or tapping through the names would solve the case.
        rivals = [not_(claim), *(other for name, other in cell.entries.items() if name != entry)] if cell.column else []
        return "conflict" if any(solver.forces(worlds, rival) for rival in rivals) else "unsupported"

    claims = [Conclusion(cell.suspect, cell.column, entry, cell.entries[entry]) for cell, entry in made]
    together = puzzle.judge(claims, cards)
    verdicts = (together.get(c.column) or Judgement(c.entries[entry], support(c, entry)) for c, entry in made)
    return [Entry(claim._replace(formula=v.formula), v.support) for claim, v in zip(claims, verdicts, strict=True)]


def caught_fibbing(cards: list[Card]) -> set[str | None]:
    """Whose claim is refuted and not yet owned up to."""

    def having(kind: str) -> set[str | None]:
        return {card.suspect for card in cards if card.kind == kind}

    return (having("claim") & having("refutation")) - having("admission")
