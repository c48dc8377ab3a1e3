"""Draws facts that allow one row only, and that are as hard as was asked for whichever visit the deed falls on."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import and_
from pathlib import Path
from random import Random

from cases.logic.kinds.order.facts import SORTS, Fact, came, numbers, row_logic, true_facts
from cases.logic.solver import Solver, Worlds
from cases.logic.world import Difficulty

# Knifflig rows are too rare to be found while a player waits. `python -m cases.logic.kinds.order.search` writes them.
HARD_ROWS = Path(__file__).with_name("hard_rows.json")
ENDS = ("first", "last")
# A sort that is listed twice is drawn twice as often.
SORTS_BY_LEVEL: dict[Difficulty, Sequence[str]] = {
    "leicht": (*ENDS, "not_first", "not_last", "inner", *("earlier", "right_before") * 3),
    "mittel": (
        *("not_first", "not_last", "outer", "inner", "next_to", "apart", "one_between", "between"),
        *("earlier", "right_before", "next_to", "earlier", "apart"),
    ),
    "knifflig": tuple(sort for sort in SORTS if sort not in ENDS),
}
MOST_OF_A_SORT = 2


def draw(count: int, difficulty: Difficulty, random: Random) -> list[Fact]:
    if difficulty == "knifflig":
        return random.choice(hard_rows()[count])
    rows = rows_of(count)
    while True:
        facts = rows.completed([], SORTS_BY_LEVEL[difficulty], random)
        # A child needs somewhere to start in a long row.
        has_start = difficulty != "leicht" or count == 4 or any(fact.sort in ENDS for fact in facts)
        if has_start and rows.is_varied(facts) and rows.level(facts) == difficulty:
            return facts


@cache
def hard_rows() -> dict[int, list[list[Fact]]]:
    """In the file, a row is one line such as "earlier 1 3, apart 2 4"."""

    def read(line: str) -> list[Fact]:
        return [Fact(sort, tuple(map(int, animals))) for sort, *animals in map(str.split, line.split(","))]

    return {int(count): list(map(read, lines)) for count, lines in json.loads(HARD_ROWS.read_bytes()).items()}


class Rows:
    """All rows of one length. The animals are named after their visits, so the true row is 1, 2, 3 and so on."""

    def __init__(self, count: int) -> None:
        self.count, self._names = count, numbers(count)
        self._solver = solver = Solver(row_logic(self._names))
        self._true = [solver.where(came(name, name)) for name in self._names]
        self._false = [solver.where(came(a, b)) for a in self._names for b in self._names if a != b]
        self._facts = {sort: list(true_facts(sort, count)) for sort in SORTS}
        self._worlds: dict[Fact, Worlds] = {}

    def given(self, facts: Collection[Fact]) -> Worlds:
        worlds = self._solver.everything
        for fact in facts:
            if fact not in self._worlds:
                self._worlds[fact] = self._solver.where(fact.formula(self._names))
            worlds &= self._worlds[fact]
        return worlds

    def completed(self, start: Sequence[Fact], sorts: Sequence[str], random: Random) -> list[Fact]:
        """Adds facts until one row is left, and then drops those that are not needed."""
        facts, left = list(start), self.given(start)
        while left.bit_count() > 1:
            fact = random.choice(self._facts[random.choice(sorts)])
            if left != (left := left & self.given([fact])):
                facts.append(fact)
        for fact in tuple(facts):
            if self.given(others := [other for other in facts if other != fact]) == left:
                facts = others
        return facts

    def is_varied(self, facts: Sequence[Fact]) -> bool:
        """About one statement for each suspect, and not all of one mould."""
        sorts = Counter("either" if fact.sort.endswith("either") else fact.sort for fact in facts)
        return abs(len(facts) - self.count) <= 1 and max(sorts.values()) <= MOST_OF_A_SORT

    def level(self, facts: Sequence[Fact]) -> Difficulty | None:
        """What it takes to place any one animal, in whichever order the cards are read. None if that varies."""
        stuck = self._noted(facts, 1, self._solver.everything)
        if placed := self._placed(stuck):
            return "leicht" if placed == self.count else None
        if self.count in self._placed_by_one_leap(facts, stuck, 2):
            return "mittel"
        # Two cards at a time always place one of four animals, so there it takes several such steps instead.
        leap = 2 if self.count == 4 else 3
        if (leap == 3 and self.placed_by_pairs(facts)) or any(self._placed_by_one_leap(facts, stuck, leap)):
            return None
        # Trying out one case must be enough, or it is a chore.
        solved = self._placed_by_one_leap(facts, self._noted(facts, 2, stuck), 3, then=2)
        return "knifflig" if self.count in solved else None

    def placed_by_pairs(self, facts: Sequence[Fact]) -> int:
        return self._placed(self._noted(facts, 2, self._solver.everything))

    def _placed_by_one_leap(self, facts: Sequence[Fact], stuck: Worlds, size: int, then: int = 1) -> Iterator[int]:
        """For each step that joins so many cards: how many animals it places, with steps of `then` cards after it."""
        for joined in combinations(facts, size):
            yield self._placed(self._noted(facts, then, self._crossed(stuck, self.given(joined))))

    def _noted(self, facts: Sequence[Fact], size: int, notebook: Worlds) -> Worlds:
        """The rows that a notebook still allows once no step of so many cards adds to it."""
        steps = [self.given(joined) for joined in combinations(facts, size)]
        while notebook != (notebook := reduce(self._crossed, steps, notebook)):
            pass
        return notebook

    def _crossed(self, notebook: Worlds, step: Worlds) -> Worlds:
        left = notebook & step
        return reduce(and_, (~cell for cell in self._false if not cell & left), notebook)

    def _placed(self, notebook: Worlds) -> int:
        return sum(notebook & cell == notebook for cell in self._true)


rows_of = cache(Rows)
