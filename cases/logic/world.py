"""Catalogue entries as a case keeps them: copies, so that editing or deleting an entry changes no case."""

from typing import Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from cases.logic.outfits import Piece
from common.frozen import Frozen

Difficulty = Literal["leicht", "mittel", "knifflig"]
Tone = Literal["kindgerecht", "spannend", "albern"]
Weather = Literal["klar", "regen", "nebel", "schnee", "nacht"]
Mood = Literal["neutral", "happy", "nervous", "angry", "sad", "sly", "surprised"]

STATS = {
    "charisma": "Charisma",
    "friendliness": "Freundlichkeit",
    "fitness": "Fitness",
    "magic": "Zauberkraft",
    "mischief": "Schelmischkeit",
    "criminality": "Kriminalitätslevel",
    "intelligence": "Intelligenz",
}
MIN_SUSPECTS, MAX_SUSPECTS = 3, 8
MIN_PLACES, MAX_PLACES = 3, 8


class Stats(Frozen):
    charisma: int = 5
    friendliness: int = 5
    fitness: int = 5
    magic: int = 5
    mischief: int = 5
    criminality: int = 5
    intelligence: int = 5


class Life(Frozen):
    """An animal's own sentences, as the curator wrote them. `cases.script.lives` derives those that are empty."""

    name: str = ""
    species: str = ""
    age: str = ""
    food: str = ""
    fear: str = ""
    hobby: str = ""
    work: str = ""
    home: str = ""
    family: str = ""
    colour: str = ""
    feeling: str = ""
    joke: str = ""
    rudeness: str = ""
    others: str = ""
    # Of single animals, as (name, what it says).
    opinions: tuple[tuple[str, str], ...] = ()

    @model_serializer(mode="wrap")
    def _only_what_is_written(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Every seal and every room holds a copy for each animal."""
        return {field: value for field, value in dump(self).items() if value}


class Character(Frozen):
    name: str
    species: str
    age: int | None = None
    stats: Stats = Stats()
    character: str = ""
    # Whole sentences that this animal likes to say.
    sayings: tuple[str, ...] = ()
    life: Life = Life()
    # The address of an uploaded picture, or "" for a drawn one. So too below.
    picture: str = ""
    # What it can be seen to wear or hold in this case.
    outfit: tuple[Piece, ...] = Field(default=(), exclude_if=lambda outfit: not outfit)


class Location(Frozen):
    name: str
    # A whole phrase, such as "auf dem Markusplatz".
    where: str
    atmosphere: str = ""
    picture: str = ""


class Thing(Frozen):
    # A label, never inflected.
    name: str
    description: str = ""
    picture: str = ""
    # What left it behind, if it is a trace that can be drawn.
    trace_of: Piece | None = Field(default=None, exclude_if=lambda piece: piece is None)


class StoryObject(Frozen):
    """What a story is about, such as the cuckoo clock. A picture counts before a drawing."""

    # The key of a built-in drawing.
    drawing: str = ""
    picture: str = ""


class HiddenHabit(Frozen):
    """A harmless secret, as its owner admits it."""

    text: str
    # It suits animals that have much of this stat. "" suits all.
    stat: str = ""
