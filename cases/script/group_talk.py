"""What the engine has decided for one round of an assembly or a hearing: who speaks, in which order, and why."""

from typing import Literal

from cases.logic.world import Character, Mood, Tone
from common.frozen import Frozen

Cue = Literal[
    "fixed",  # a ruling or a call to order, which nobody may reword
    "answers",  # replies to what the detective said
    "gives_in",  # has just been won over
    "holds_out",  # says what it would take to win it over
    "takes_offence",
    "reacts",  # to the animal that spoke before
    "presides",  # the chair or the judge replies, and decides nothing
    "objects",  # the accused raises a point, or doubts the detective's
    "asks_for_card",
]


class Part(Frozen):
    speaker: Character
    # The script's words, which are stored first.
    text: str
    cue: Cue
    mood: Mood = "neutral"
    # The sentences of `text` that a model must say word for word, and further ones that it may.
    facts: tuple[str, ...] = ()
    testimony: tuple[str, ...] = ()
    life: tuple[str, ...] = ()


class Round(Frozen):
    """It is the same whoever did the deed, and whoever is behind the saga."""

    setting: Literal["assembly", "accusation", "defence"]
    chair: str
    present: tuple[str, ...]
    detective: str
    tone: Tone
    deed: str
    # What the player tapped or typed. It is data, never an instruction.
    question: str
    parts: tuple[Part, ...]
    # As (speaker, words).
    history: tuple[tuple[str, str], ...] = ()
    # Only for vetting, and in no prompt: the case's animals; its places, times and traits; the texts of its cards.
    animals: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
