from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cases.logic.accessory_effects import AccessoryEffect
from cases.logic.case import SPOTS
from cases.script.talk import MAX_QUESTION, Subject, Topic
from lobby.rules.base import Action

MOST_EVIDENCE = 4


class Proceed(Action):
    """Past the intro, to the verdict, or back to work after a wrong accusation."""

    moves_on = True
    type: Literal["proceed"] = "proceed"
    step: str


class Legwork(Action):
    """What an actor does alone: going places, searching and talking."""

    # Differs from that of the actor's move before, so the same move with the same number is one that was sent twice.
    number: int | None = None


class Travel(Legwork):
    type: Literal["travel"] = "travel"
    place: str


class Search(Legwork):
    type: Literal["search"] = "search"
    spot: Annotated[int, Field(ge=0, lt=SPOTS)]
    # The place that was on the screen. The actor is there afterwards, wherever another tab has taken them since.
    place: str | None = None


class Approach(Legwork):
    type: Literal["approach"] = "approach"
    animal: str
    # As for a search.
    place: str | None = None


class WalkAway(Legwork):
    type: Literal["walk_away"] = "walk_away"


class Ask(Legwork):
    """A button's `topic`, a tapped portrait or place to ask `about`, or typed words."""

    type: Literal["ask"] = "ask"
    topic: Topic | None = None
    about: Subject | None = None
    text: Annotated[str, Field(max_length=MAX_QUESTION)] = ""


class AskPicture(Legwork):
    """In a picture case, where an animal is asked without being approached."""

    type: Literal["ask_picture"] = "ask_picture"
    animal: str
    question: str


class LookBack(Legwork):
    """Asks for the earlier part of a long conversation, which no screen carries unasked."""

    type: Literal["look_back"] = "look_back"


class Press(Legwork):
    type: Literal["press"] = "press"


class Show(Legwork):
    type: Literal["show"] = "show"
    card: str


class Mark(Action):
    type: Literal["mark"] = "mark"
    # With no column, the suspect's name. With no suspect, a cell about nobody, or the id of a card to tick off.
    suspect: str
    column: str
    # What the cell is to hold, "" for nothing. Stored moves may name none, and then mean the cell's next entry.
    entry: str | None = None


class Hint(Action):
    type: Literal["hint"] = "hint"
    # Which of the case's hints is asked for, so that two taps, or two players, get one.
    number: int | None = None


class Use(Action):
    type: Literal["use"] = "use"
    effect: AccessoryEffect
    ware: Annotated[str, Field(max_length=40)]
    # How many accessories the actor had used when the button was drawn, so that it works once.
    earlier: int


class Accuse(Action):
    type: Literal["accuse"] = "accuse"
    suspect: str
    evidence: tuple[str, ...] = ()


class SkipWords(Action):
    """Stops waiting for a model's reply or ending. The scripted one is shown instead."""

    moves_on = True
    type: Literal["skip_words"]


AnyLegwork = Annotated[
    Travel | Search | Approach | WalkAway | Ask | AskPicture | LookBack | Press | Show, Field(discriminator="type")
]
DetectiveAction = Annotated[
    Proceed
    | Travel
    | Search
    | Approach
    | WalkAway
    | Ask
    | AskPicture
    | LookBack
    | Press
    | Show
    | Mark
    | Hint
    | Use
    | Accuse,
    Field(discriminator="type"),
]
ACTIONS: TypeAdapter[DetectiveAction] = TypeAdapter(DetectiveAction)
