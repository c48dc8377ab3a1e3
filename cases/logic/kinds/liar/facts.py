"""What can be said about who was where. Animals and places are numbers here, so that all cases share the work."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from cases.logic.formulas import Formula, Logic, all_of, any_of, exactly, is_, not_
from cases.logic.solver import Solver, Worlds

PLACES = 4
LARGEST_PARTY = 3

Sort = Literal[
    # Of one animal and a place; of two animals; of one animal and how many were at its place.
    "at", "not_at", "with", "without", "party", "company",
    # What a find says of one or two places.
    "count", "at_least", "at_most", "more", "same",
]  # fmt: skip


class Fact(NamedTuple):
    sort: Sort
    animals: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    number: int = 0


class Town(NamedTuple):
    """The names that a formula uses."""

    suspects: tuple[str, ...]
    places: tuple[str, ...]

    def variables(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        return tuple((f"place/{name}", self.places) for name in self.suspects)

    def at(self, animal: int, place: int) -> Formula:
        return is_(f"place/{self.suspects[animal]}", self.places[place])

    def heads(self, place: int, *numbers: int) -> Formula:
        """There were as many animals as one of the numbers says."""
        there = [self.at(animal, place) for animal in range(len(self.suspects))]
        each = [exactly(number, *there) for number in numbers]
        return each[0] if len(each) == 1 else any_of(*each)

    def formula(self, fact: Fact) -> Formula:
        sort, animals, places, number = fact
        at, heads, anywhere = self.at, self.heads, range(len(self.places))
        up_to_half = range(len(self.suspects) // 2 + 1)
        match sort:
            case "at":
                return at(animals[0], places[0])
            case "not_at":
                return not_(at(animals[0], places[0]))
            case "with":
                return any_of(*(all_of(*(at(animal, place) for animal in animals)) for place in anywhere))
            case "without":
                return not_(self.formula(Fact("with", animals)))
            case "party":
                return any_of(*(all_of(at(animals[0], place), heads(place, number)) for place in anywhere))
            case "company":
                return not_(self.formula(Fact("party", animals, number=1)))
            case "count":
                return heads(places[0], number)
            case "at_least":
                return not_(heads(places[0], *range(number)))
            case "at_most":
                return heads(places[0], *range(number + 1))
            case "more":
                return any_of(*(all_of(heads(places[1], n), not_(heads(places[0], *range(n + 1)))) for n in up_to_half))
            case "same":
                return any_of(*(all_of(heads(places[0], n), heads(places[1], n)) for n in up_to_half))


class Layouts:
    """Every way to spread a cast over the places, and in which of them each fact holds."""

    def __init__(self, cast: int) -> None:
        self.cast = cast
        self._town = Town(tuple(map(str, range(cast))), tuple(map(str, range(PLACES))))
        self._solver = Solver(Logic(self._town.variables()))
        self.everything = self._solver.everything
        self.told = {fact: self._solver.where(self._town.formula(fact)) for fact in self._told()}
        self.found = {fact: self._solver.where(self._town.formula(fact)) for fact in self._found()}

    def only(self, layout: Sequence[int]) -> Worlds:
        """`layout` has each animal's place."""
        return self._solver.given(self._town.at(*where) for where in enumerate(layout))

    def _told(self) -> Iterator[Fact]:
        for animal in range(self.cast):
            for place in range(PLACES):
                yield from (Fact("at", (animal,), (place,)), Fact("not_at", (animal,), (place,)))
            for other in range(animal):
                yield from (Fact("with", (other, animal)), Fact("without", (other, animal)))
            yield from (Fact("party", (animal,), number=number) for number in range(1, LARGEST_PARTY + 1))
            yield Fact("company", (animal,))

    def _found(self) -> Iterator[Fact]:
        numbers: dict[Sort, range] = {"count": range(self.cast + 1), "at_least": range(1, 4), "at_most": range(1, 3)}
        for sort, allowed in numbers.items():
            yield from (Fact(sort, (), (place,), number) for place in range(PLACES) for number in allowed)
        yield from (Fact("more", (), pair) for pair in permutations(range(PLACES), 2))
        yield from (Fact("same", (), pair) for pair in combinations(range(PLACES), 2))


@cache
def layouts(cast: int) -> Layouts:
    return Layouts(cast)
