"""The catalogue and the game's settings, as a saga draws on them."""

from cases.logic.world import Character, Frozen, HiddenHabit, Location, Thing, Weather


class Stock(Frozen):
    detective: Character
    # By name, with those who don't play in ordinary cases.
    suspects: dict[str, Character]
    witnesses: dict[str, Character]
    cities: dict[str, tuple[Location, ...]]
    # The names of animals and cities that are used only when a curator asks for them.
    dormant: frozenset[str] = frozenset()
    things: tuple[Thing, ...] = ()
    secrets: tuple[HiddenHabit, ...] = ()
    places: int = 5
    # None is a draw for each case.
    weather: Weather | None = None
    accusations: int = 2
    starting_suspicion: int = 20

    @property
    def animals(self) -> dict[str, Character]:
        return self.suspects | self.witnesses
