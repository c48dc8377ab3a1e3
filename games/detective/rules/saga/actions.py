"""What a player can do on a journey besides investigating."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cases.script.talk import MAX_QUESTION
from cases.staging.scenes import Level
from games.detective.rules.actions import DetectiveAction
from lobby.rules.base import Action

Manner = Literal["wants_charm", "wants_pressure", "wants_proof"]
# Of an action scene, from the least to the most: still open, left behind without a win, won.
Outcome = Literal["", "over", "won"]


class Onward(Action):
    """Past the screen that is named, so that a second tap skips nothing."""

    type: Literal["onward"] = "onward"
    screen: str


class Address(Action):
    """One round of an assembly: a tapped manner, or typed words. Without an animal it goes to all."""

    type: Literal["address"] = "address"
    round: int
    animal: str = ""
    manner: Manner | None = None
    text: Annotated[str, Field(max_length=MAX_QUESTION)] = ""


class Adjourn(Action):
    """Ends an assembly, or gives up a hearing."""

    type: Literal["adjourn"] = "adjourn"


class Charge(Action):
    type: Literal["charge"] = "charge"
    suspect: str = ""
    bag: tuple[str, ...] = ()


class Present(Action):
    type: Literal["present"] = "present"
    round: int
    card: str


class Argue(Action):
    """The player's own words in court: an argument, or a question."""

    type: Literal["argue"] = "argue"
    round: int
    text: Annotated[str, Field(max_length=MAX_QUESTION)]


class Retry(Action):
    type: Literal["retry"] = "retry"


class Report(Action):
    """How the action scene on the screen that is named stands."""

    type: Literal["report"] = "report"
    screen: str
    outcome: Outcome = ""
    defeats: Annotated[int, Field(ge=0, le=10_000)] = 0
    level: Level | None = None


JourneyAction = Onward | Address | Adjourn | Charge | Present | Argue | Retry | Report
ACTIONS: TypeAdapter[JourneyAction | DetectiveAction] = TypeAdapter(
    Annotated[Annotated[JourneyAction, Field(discriminator="type")] | DetectiveAction, Field(discriminator="type")]
)
