"""The proof as one tells it of a row: first the visit with the deed, then who came then, and so nobody else did it.

The plain proof clears each suspect as early as it can, and a reader never sees the row take shape.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from cases.logic import proof
from cases.logic.formulas import Formula, atoms, not_
from cases.logic.kinds.order.facts import visit_of
from cases.logic.puzzle import CROSS, TICK, Conclusion
from cases.logic.solver import Solver, Worlds

Cards = tuple[int, ...]


class Line(NamedTuple):
    """All that is known of one suspect's visit, or of the deed's, after a step that added to it."""

    step: int
    suspect: str
    # The numbers of its tick, or else of all its crosses, and of one that is new in this step.
    entries: tuple[int, ...]
    new: int
    worlds: Worlds


class Explanation:
    """Of how some of the cards lead to one tick in the notebook."""

    def __init__(self, solver: Solver, cards: Mapping[int, Formula], conclusions: Mapping[int, Conclusion]) -> None:
        self._solver, self._cards, self._conclusions = solver, cards, conclusions
        self._worlds = {n: solver.where(card) for n, card in cards.items()}
        self._variables = {n: {variable for variable, _ in atoms(card)} for n, card in cards.items()}
        self._against = {n: solver.where(not_(one.formula)) for n, one in conclusions.items()}

    def steps(self, goal: int) -> list[proof.Step]:
        """The shortest of several tries. Each prefers other cards, beginning with those that say most."""
        order = sorted(self._cards, key=lambda n: self._worlds[n].bit_count())
        paths = dict.fromkeys(self._shortened(self._path(order[n:] + order[:n]), goal) for n in range(len(order)))
        return min((self._told(path, goal) for path in paths), key=_effort)

    def _path(self, order: Sequence[int]) -> list[Cards]:
        formulas = [one.formula for one in self._conclusions.values()]
        found = proof.derive(self._solver, [self._cards[n] for n in order], formulas)
        return [tuple(sorted(order[n] for n in step.cards)) for step in found]

    def _given(self, cards: Cards) -> Worlds:
        return reduce(and_, (self._worlds[n] for n in cards))

    def _noted(self, notebook: Worlds, cards: Cards) -> Worlds:
        left = notebook & self._given(cards)
        for against in self._against.values():
            if not left & against:
                notebook ^= notebook & against
        return notebook

    def _shortened(self, path: Sequence[Cards], goal: int) -> tuple[Cards, ...]:
        """Without every step that the others can do without, hard ones first."""

        def arrives(steps: Sequence[int]) -> bool:
            notebook = self._solver.everything
            return any(not (notebook := self._noted(notebook, path[n])) & self._against[goal] for n in steps)

        kept = list(range(len(path)))
        for spare in sorted(kept, key=lambda n: (-len(path[n]), -n)):
            if arrives(others := [n for n in kept if n != spare]):
                kept = others
        return tuple(path[n] for n in kept)

    def _lines(self, path: Sequence[Cards]) -> list[Line]:
        lines, notebook, known = [], self._solver.everything, set[int]()
        for step, cards in enumerate(path):
            notebook = self._noted(notebook, cards)
            new = [n for n, against in self._against.items() if n not in known and not notebook & against]
            known.update(new)
            for suspect in dict.fromkeys(self._conclusions[n].suspect for n in new):
                own = [n for n in sorted(known) if self._conclusions[n].suspect == suspect]
                entries = tuple(self._having(TICK, own) or self._having(CROSS, own))
                worlds = self._solver.given(self._conclusions[n].formula for n in entries)
                lines.append(Line(step, suspect, entries, next(n for n in entries if n in new), worlds))
        return lines

    def _having(self, entry: str, numbers: Sequence[int]) -> list[int]:
        return [n for n in numbers if self._conclusions[n].entry == entry]

    def _told(self, path: Sequence[Cards], goal: int) -> list[proof.Step]:
        """From the end backwards, each step says the lines that a later one builds on."""
        lines, steps = self._lines(path), []
        wanted = {line for line in lines if line.entries == (goal,)}
        for step, cards in reversed(list(enumerate(path))):
            named = {line.suspect for line in lines for n in cards if visit_of(line.suspect) in self._variables[n]}
            said = [line for line in lines if line.step == step and line in wanted]
            if any(line.suspect not in named for line in said):
                # What a card means for a bystander is easier to see beside what it means for those it names.
                said = [line for line in lines if line.step == step and (line in wanted or line.suspect in named)]
            counter = self._given(cards) & ~reduce(and_, (line.worlds for line in said), self._solver.everything)
            # The best reasons come last: a tick rather than the crosses that it causes.
            earlier = sorted(
                (line for line in lines if line.step < step),
                key=lambda line: (self._conclusions[line.new].entry == TICK, line in wanted, line.suspect in named),
            )
            uses = proof.needed([(line, line.worlds) for line in earlier], counter)
            wanted.update(uses)
            entries = tuple(n for line in said for n in line.entries)
            steps.append(proof.Step(cards, entries, tuple(sorted(line.new for line in uses))))
        return [step for step in reversed(steps) if step.conclusions]


def _effort(steps: Sequence[proof.Step]) -> int:
    """Of following them: each card that a step joins costs as much as several things to read or to recall."""
    return sum(4 * len(step.cards) ** 2 + len(step.conclusions) + len(step.uses) for step in steps)
