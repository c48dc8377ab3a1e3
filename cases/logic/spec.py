"""All that goes into a case apart from chance, the kit and the culprit."""

from cases.logic import stage
from cases.logic.solver import MOST_FINDS
from cases.logic.world import (
    MAX_SUSPECTS,
    MIN_PLACES,
    MIN_SUSPECTS,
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
    difficulty: Difficulty
    detective: Character
    suspects: tuple[Character, ...]
    witnesses: tuple[Character, ...] = ()
    city: str
    places: tuple[Location, ...]
    required_things: tuple[Thing, ...] = ()
    spare_things: tuple[Thing, ...] = ()
    secrets: tuple[HiddenHabit, ...] = ()
    tone: Tone = "kindgerecht"
    weather: Weather = "klar"
    accusations: int = 2
    starting_suspicion: int = 20

    def check(self) -> None:
        count = len(self.suspects)
        if not MIN_SUSPECTS <= count <= MAX_SUSPECTS:
            raise Impossible(f"Ein Fall braucht {MIN_SUSPECTS} bis {MAX_SUSPECTS} Verdächtige, nicht {count}.")
        if len(self.places) < MIN_PLACES:
            raise Impossible(f"{self.city} hat zu wenige Orte: Ein Fall braucht mindestens {MIN_PLACES}.")
        room = MOST_FINDS - stage.deciding_clues(count, self.difficulty)
        if len(self.required_things) > room:
            raise Impossible(
                f"Neben den entscheidenden Spuren ist in diesem Fall nur Platz für {room} Dinge. "
                "Verlange weniger, oder wähle weniger Verdächtige oder eine leichtere Stufe."
            )
