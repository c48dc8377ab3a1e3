"""The catalogue and the game's settings, as a saga draws on them."""

from cases.logic.crime_scenes import Places
from cases.logic.kit import Kit, built_in_kits
from cases.logic.world import Character, HiddenHabit, Location, Thing, Weather
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.draws import Draws, Taken
from common.frozen import Frozen


class Stock(Frozen):
    detective: Character
    # By name, with those who don't play in ordinary cases.
    suspects: dict[str, Character]
    witnesses: dict[str, Character]
    cities: dict[str, tuple[Location, ...]]
    # The kind of each of those places.
    place_kinds: dict[Location, str] = {}
    # The names of animals and cities that are used only when a curator asks for them.
    dormant: frozenset[str] = frozenset()
    # The curators' stories by key, and the keys of all stories that are told only when a curator asks for them.
    own_kits: dict[str, Kit] = {}
    paused_kits: frozenset[str] = frozenset()
    things: tuple[Thing, ...] = ()
    secrets: tuple[HiddenHabit, ...] = ()
    places: int = 5
    # None is a draw for each case.
    weather: Weather | None = None
    accusations: int = 2
    starting_suspicion: int = 20
    # By the present names of animals.
    former_names: dict[str, tuple[str, ...]] = {}
    # Of the saga at hand.
    draws: Draws = Draws()
    taken: Taken = Taken()

    @property
    def animals(self) -> dict[str, Character]:
        return self.suspects | self.witnesses

    @property
    def kits(self) -> dict[str, Kit]:
        return built_in_kits() | self.own_kits

    def town(self, city: str) -> Places:
        return {place: self.place_kinds.get(place, "") for place in self.cities[city]}

    def wary_of_all(self, *hidden: str, alias: str = "") -> Discretion:
        """For when the cast is not settled, or must not be told by what is struck."""
        words = {word for who in self.animals.values() for word in (who.name, who.species)}
        unseen = tuple(filter(None, hidden))
        return Discretion(cast=tuple(sorted(words)), hidden=unseen, alias=alias, other_names=self.former_names)
