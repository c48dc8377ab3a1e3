"""What follows from some of a case's cards, whatever its kind. It never reads who the case says did it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cases.logic import proof
from cases.logic.case import Card, Case
from cases.logic.formulas import Formula, guilty
from cases.logic.kinds import puzzle_of
from cases.logic.puzzle import Conclusion, Puzzle, cleared
from cases.logic.solver import Solver, Worlds, solver_for
from common.german import listed


@dataclass(frozen=True)
class Argument:
    """One step of a proof."""

    cards: tuple[Card, ...]
    conclusions: tuple[Conclusion, ...]
    text: str
    # The steps that it builds on, counted from 1.
    after: tuple[int, ...]

    @property
    def clears(self) -> list[str]:
        return [one.suspect for one in self.conclusions if one == cleared(one.suspect)]


def possible(puzzle: Puzzle, cards: Sequence[Card]) -> tuple[Solver, Worlds]:
    solver = solver_for(puzzle.logic())
    return solver, solver.given(filter(None, map(puzzle.formula, cards)))


def remaining(case: Case, cards: Sequence[Card]) -> list[str]:
    solver, worlds = possible(puzzle_of(case), cards)
    return [name for name in case.suspect_names if solver.allows(worlds, guilty(name))]


def arguments(case: Case, cards: Sequence[Card], clearing: Collection[str] | None = None) -> list[Argument]:
    """The proof that clears all whom these cards clear, or those of them that are named. It prefers early cards."""
    puzzle = puzzle_of(case)
    binding = {card: formula for card in cards if (formula := puzzle.formula(card))}
    used, conclusions = list(binding), all_conclusions(puzzle)
    goal = tuple(n for n, name in enumerate(puzzle.suspects) if clearing is None or name in clearing)
    steps = steps_to(puzzle, tuple(binding.values()), goal)
    # A step may repeat an earlier one's conclusion.
    step_of = {n: number for number, step in reversed(list(enumerate(steps, 1))) for n in step.conclusions}

    def how(step: proof.Step) -> str:
        built_on = [puzzle.suspects[n] for n in step.uses if n < len(puzzle.suspects)]
        return puzzle.explain([used[n] for n in step.cards], built_on)

    return [
        Argument(
            cards=tuple(used[n] for n in step.cards),
            conclusions=(drawn := tuple(conclusions[n] for n in step.conclusions)),
            text=f"{how(step)} {_said(puzzle, drawn)}".strip(),
            after=tuple(sorted({step_of[n] for n in step.uses})),
        )
        for step in steps
    ]


def arguments_for_player(case: Case, known: Sequence[Card]) -> list[Argument]:
    """From the player's own cards, and as few others as it takes."""
    puzzle = puzzle_of(case)
    solver, worlds = possible(puzzle, known)
    missed = [(card, solver.where(f)) for card in case.cards if card not in known and (f := puzzle.formula(card))]
    innocents = set(case.suspect_names).difference(remaining(case, case.cards))
    doubts = worlds & solver.where(("any", *map(guilty, sorted(innocents))))
    return arguments(case, [*known, *proof.needed(missed, doubts)])


def all_conclusions(puzzle: Puzzle) -> list[Conclusion]:
    return [*map(cleared, puzzle.suspects), *puzzle.conclusions()]


@lru_cache(maxsize=64)
def steps_to(puzzle: Puzzle, cards: tuple[Formula, ...], goal: tuple[int, ...]) -> list[proof.Step]:
    """`goal` has the numbers of the suspects to clear."""
    return puzzle.prove(cards, all_conclusions(puzzle), goal)


def _said(puzzle: Puzzle, conclusions: Sequence[Conclusion]) -> str:
    names = [one.suspect for one in conclusions if one == cleared(one.suspect)]
    others = [one for one in conclusions if one != cleared(one.suspect)]
    clearing = f"{listed(names)} {'scheidet' if len(names) == 1 else 'scheiden'} aus." if names else ""
    return f"{puzzle.say(others) if others else ''} {clearing}".strip()
