"""Which kind of puzzle each chapter is. The choice never depends on who the mastermind is."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from cases.logic import variety
from cases.logic.kit import Kit
from cases.sagas.logic import casts
from cases.sagas.logic.plan import FINALE_PUZZLE, Plan
from cases.sagas.logic.stock import Stock


def cast_size(plan: Plan, stock: Stock, number: int) -> int:
    return sum(name in stock.suspects for name in casts.chapter_cast(plan, stock, number))


def allowed(plan: Plan, stock: Stock, number: int) -> list[str]:
    """The kinds that suit this chapter's cast and the curator's choice."""
    wish = plan.chapters[number - 1].kind
    return [kind for kind in variety.playable_kinds(cast_size(plan, stock, number)) if wish in ("", kind)]


def served(kit: Kit, kinds: Sequence[str]) -> list[str]:
    return [kind for kind in kinds if variety.playable_kinds()[kind].is_served_by(kit)]


def draw(plan: Plan, stock: Stock, options: Sequence[Sequence[str]]) -> list[str]:
    """One of its options for each chapter: the one that it had, or else so that the fewest neighbours are alike."""

    def dullness(kinds: Sequence[str]) -> tuple[int, int]:
        return sum(one == other for one, other in pairwise(kinds)), -len({*kinds, FINALE_PUZZLE})

    random, had = Random(f"{plan.seed}/kinds"), [part.drawn("kind") for part in stock.draws.parts(len(options))]
    left = [[earlier] if earlier in kinds else kinds for kinds, earlier in zip(options, had, strict=False)]
    # For each option of the chapter at hand, the best row of kinds that ends with it.
    rows: list[list[str]] = [[]]
    for kinds in (*left, [FINALE_PUZZLE]):
        rows = [min(([*row, kind] for row in random.sample(rows, len(rows))), key=dullness) for kind in sorted(kinds)]
    return rows[0][:-1]
