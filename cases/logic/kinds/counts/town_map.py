"""Three places at two moments, and the ways that lead from the first moment to the second."""

from itertools import product
from typing import Literal, NamedTuple

from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, any_of, exactly, is_, not_

BEFORE, AFTER = TIMES = (0, 1)
LEFT, MIDDLE, RIGHT = PLACES = (0, 1, 2)
Layout = Literal["open", "row", "dead_end", "ring", "all_move"]
# From which place to which an animal can have gone.
WAYS: dict[Layout, tuple[tuple[int, int], ...]] = {
    "open": tuple(product(PLACES, PLACES)),
    "row": tuple((start, end) for start, end in product(PLACES, PLACES) if abs(start - end) <= 1),
    "dead_end": tuple((start, end) for start, end in product(PLACES, PLACES) if start != MIDDLE or end == MIDDLE),
    "ring": tuple((start, end) for start, end in product(PLACES, PLACES) if (end - start) % len(PLACES) <= 1),
    "all_move": tuple((start, end) for start, end in product(PLACES, PLACES) if start != end),
}


class TownMap(NamedTuple):
    """Makes formulas. Suspects, times and places are given by their numbers."""

    suspects: tuple[str, ...]
    places: tuple[str, ...]
    layout: Layout

    @property
    def everyone(self) -> range:
        return range(len(self.suspects))

    def logic(self) -> Logic:
        whereabouts = ((self._variable(who, time), self.places) for who in self.everyone for time in TIMES)
        no_way = [way for way in product(PLACES, PLACES) if way not in WAYS[self.layout]]
        rules = (not_(self.goes(who, *way)) for who in self.everyone for way in no_way)
        return Logic(((CULPRIT, self.suspects), *whereabouts), tuple(rules))

    def _variable(self, who: int, time: int) -> str:
        return f"{('before', 'after')[time]}/{self.suspects[who]}"

    def at(self, who: int, time: int, place: int) -> Formula:
        return is_(self._variable(who, time), self.places[place])

    def goes(self, who: int, start: int, end: int) -> Formula:
        return all_of(self.at(who, BEFORE, start), self.at(who, AFTER, end))

    def same_place(self, who: int, time: int, other: int, other_time: int) -> Formula:
        return any_of(*(all_of(self.at(who, time, place), self.at(other, other_time, place)) for place in PLACES))

    def together(self, who: int, other: int, time: int) -> Formula:
        return self.same_place(who, time, other, time)

    def headcount(self, time: int, place: int, count: int) -> Formula:
        return exactly(count, *(self.at(who, time, place) for who in self.everyone))

    def party(self, who: int, time: int, count: int) -> Formula:
        """The count includes `who`."""
        return any_of(*(all_of(self.at(who, time, place), self.headcount(time, place, count)) for place in PLACES))
