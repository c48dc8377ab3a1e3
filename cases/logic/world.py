"""Catalogue entries as a case keeps them: copies, so that editing or deleting an entry changes no case."""

from typing import Literal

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


class Character(Frozen):
    name: str
    species: str
    age: int | None = None
    stats: Stats = Stats()
    character: str = ""
    # Whole sentences that this animal likes to say.
    sayings: tuple[str, ...] = ()
    # The address of an uploaded picture, or "" for a drawn one. So too below.
    picture: str = ""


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


class HiddenHabit(Frozen):
    """A harmless secret, as its owner admits it."""

    text: str
    # It suits animals that have much of this stat. "" suits all.
    stat: str = ""
