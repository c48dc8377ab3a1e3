"""Says why some statements clash with the finds: what would be so if they were true, and what speaks against it."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from cases.logic.formulas import Formula, atoms
from cases.logic.kinds.liar.facts import Town
from cases.logic.kinds.liar.sentences import NUMBERS, animals, either
from cases.logic.solver import Solver, Worlds
from common.german import listed


class Find(NamedTuple):
    name: str
    formula: Formula


class Bound(NamedTuple):
    """At least or at most so many were at a place."""

    place: int
    formula: Formula
    number: int
    words: str


def _was(count: int) -> str:
    return "waren" if count > 1 else "war"


class Explainer(NamedTuple):
    town: Town
    wheres: Sequence[str]
    solver: Solver

    def explain(self, speakers: Sequence[str], told: Worlds, finds: Sequence[Find], honest: Collection[str]) -> str:
        """`told` has the worlds in which the speakers are all right."""
        trusted, doubted = ([name for name in speakers if (name in honest) == wanted] for wanted in (True, False))
        opening = f"{listed(trusted)} {'sagen' if trusted[1:] else 'sagt'} die Wahrheit. " if trusted else ""
        supposed = f"Angenommen, {'auch ' * bool(trusted)}{listed(doubted)} {'haben' if doubted[1:] else 'hat'} recht."
        # Of two finds one is built on, and the other then fails. Either may make the plainer story.
        _, consequence = max(self._consequence(told, *order) for order in permutations(finds))
        return f"{opening}{supposed} {consequence} Also lügt {either(doubted)}."

    def _consequence(self, told: Worlds, failing: Find, granted: Find | None = None) -> tuple[tuple[bool, ...], str]:
        """With a rank for how plain it is."""
        worlds = told & self.solver.where(granted.formula) if granted else told
        bounds = self._bounds_against(worlds, failing)
        rank = [bool(bounds)]
        if bounds:
            outcome = f"{_was(bounds[0].number)} {' und '.join(bound.words for bound in bounds)}"
        else:
            outcome = self._head_counts(worlds, failing)
        sentences = [f"Dann {outcome}.", f"Das passt nicht zum Fund „{failing.name}“."]
        if granted:
            settled = self._settled(told, worlds)
            rank += [len(self._places(granted)) == 1, bool(settled)]
            if sorted(outcome.split()) == sorted([*settled.split(), "mindestens"]):
                # It would only say the same again.
                del sentences[0]
            sentences.insert(0, f"Nach dem Fund „{granted.name}“ {settled or self._head_counts(worlds, granted)}.")
        return tuple(rank), " ".join(sentences)

    def _places(self, find: Find) -> list[int]:
        return sorted({self.town.places.index(place) for _, place in atoms(find.formula)})

    def _counts(self, worlds: Worlds, place: int) -> list[int]:
        return [n for n in range(len(self.town.suspects) + 1) if self.solver.allows(worlds, self.town.heads(place, n))]

    def _surely(self, worlds: Worlds, place: int) -> list[str]:
        return [name for n, name in enumerate(self.town.suspects) if self.solver.forces(worlds, self.town.at(n, place))]

    def _perhaps(self, worlds: Worlds, place: int) -> list[str]:
        return [name for n, name in enumerate(self.town.suspects) if self.solver.allows(worlds, self.town.at(n, place))]

    def _settled(self, before: Worlds, after: Worlds) -> str:
        """Whom a find puts into a place."""
        arrivals = {
            where: new
            for place, where in enumerate(self.wheres)
            if (new := [name for name in self._surely(after, place) if name not in self._surely(before, place)])
        }
        if not arrivals:
            return ""
        clauses = [f"{listed(names)} {where}" for where, names in arrivals.items()]
        return f"{_was(len(next(iter(arrivals.values()))))} {', '.join(clauses)}"

    def _bounds_against(self, worlds: Worlds, find: Find) -> Sequence[Bound]:
        """Too many or too few for a count; for a comparison, too many here and too few there."""
        many, few = ([bound(worlds, place) for place in self._places(find)] for bound in (self._least, self._most))
        choices = [[a, b] for a in many for b in few if a.place != b.place] or [many, few]
        return next((c for c in choices if not self.solver.given([find.formula, *(one.formula for one in c)])), ())

    def _least(self, worlds: Worlds, place: int) -> Bound:
        fewest, there = self._counts(worlds, place)[0], self._surely(worlds, place)
        heads = listed(there) if len(there) == fewest else self._some(worlds, place, [fewest])
        formula = self.town.heads(place, *range(fewest, len(self.town.suspects) + 1))
        return Bound(place, formula, fewest, f"{self.wheres[place]} mindestens {heads}")

    def _most(self, worlds: Worlds, place: int) -> Bound:
        most = self._counts(worlds, place)[-1]
        heads = f"höchstens {self._some(worlds, place, [most])}" if most else "niemand"
        return Bound(place, self.town.heads(place, *range(most + 1)), most, f"{self.wheres[place]} {heads}")

    def _some(self, worlds: Worlds, place: int, counts: Sequence[int]) -> str:
        """So many of those who can have been there."""
        able = self._perhaps(worlds, place)
        if list(counts) == [len(able)]:
            return listed(able) or "niemand"
        numbers = either([NUMBERS[count] if count else "keins" for count in counts])
        return (
            f"{numbers} der {animals(len(able))}" if able == [*self.town.suspects] else f"{numbers} von {listed(able)}"
        )

    def _head_counts(self, worlds: Worlds, find: Find) -> str:
        """All that are left for the find's places."""
        first, *others = self._places(find)
        counts = self._counts(worlds, first)
        if not others:
            return f"{_was(counts[-1])} {self.wheres[first]} {self._some(worlds, first, counts)}"
        ways = [
            f"{n} zu {m}"
            for n in counts
            for m in self._counts(worlds & self.solver.where(self.town.heads(first, n)), others[0])
        ]
        return f"stand es zwischen „{self.town.places[first]}“ und „{self.town.places[others[0]]}“ {either(ways)}"
