"""All that goes into a case apart from chance, the kit and the culprit."""

from cases.logic.world import (
    Character,
    Difficulty,
    HiddenHabit,
    Location,
    Thing,
    Tone,
    Weather,
)
from common.frozen import Frozen


class Impossible(Exception):
    """No fair case can be made of this. The message is German and says what to change."""


class CaseSpec(Frozen):
    # The key of a kind of puzzle.
    kind: str = "alibi"
    difficulty: Difficulty
    detective: Character
    suspects: tuple[Character, ...]
    witnesses: tuple[Character, ...] = ()
    city: str
    # Nobody asked for this city, so a story that has no place in it may take the case to another.
    is_city_drawn: bool = False
    places: tuple[Location, ...]
    required_things: tuple[Thing, ...] = ()
    spare_things: tuple[Thing, ...] = ()
    secrets: tuple[HiddenHabit, ...] = ()
    tone: Tone = "kindgerecht"
    weather: Weather = "klar"
    accusations: int = 2
    starting_suspicion: int = 20
    # A saga's finale, whose clues are met chapters earlier and may come before a court.
    is_finale: bool = False
