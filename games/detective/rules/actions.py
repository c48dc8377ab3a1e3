from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cases.logic.case import SPOTS
from cases.logic.effects import Effect
from cases.logic.talk import MAX_QUESTION, Topic
from lobby.rules.base import Action

MOST_EVIDENCE = 4


class Proceed(Action):
    """Past the intro, to the verdict, or back to work after a wrong accusation."""

    type: Literal["proceed"] = "proceed"
    step: str


class Travel(Action):
    type: Literal["travel"] = "travel"
    place: str


class Search(Action):
    type: Literal["search"] = "search"
    spot: Annotated[int, Field(ge=0, lt=SPOTS)]


class Approach(Action):
    type: Literal["approach"] = "approach"
    animal: str


class WalkAway(Action):
    type: Literal["walk_away"] = "walk_away"


class Ask(Action):
    """A tapped topic, or typed words. For those, `topic` is what a model made of them, if any."""

    type: Literal["ask"] = "ask"
    topic: Topic | None = None
    text: Annotated[str, Field(max_length=MAX_QUESTION)] = ""


class Press(Action):
    type: Literal["press"] = "press"


class Show(Action):
    type: Literal["show"] = "show"
    card: str


class Mark(Action):
    type: Literal["mark"] = "mark"
    suspect: str
    # A time, an axis, or "" for the suspect's name.
    column: str


class Hint(Action):
    type: Literal["hint"] = "hint"


class Use(Action):
    type: Literal["use"] = "use"
    effect: Effect
    ware: Annotated[str, Field(max_length=40)]
    # How many accessories the actor had used when the button was drawn, so that it works once.
    earlier: int


class Accuse(Action):
    type: Literal["accuse"] = "accuse"
    suspect: str
    evidence: tuple[str, ...] = ()


DetectiveAction = Annotated[
    Proceed | Travel | Search | Approach | WalkAway | Ask | Press | Show | Mark | Hint | Use | Accuse,
    Field(discriminator="type"),
]
ACTIONS: TypeAdapter[DetectiveAction] = TypeAdapter(DetectiveAction)
