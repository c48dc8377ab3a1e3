from typing import Annotated, Literal

from pydantic import Field

from lobby.rules.base import Action, SeatId


class Ready(Action):
    moves_on = True
    type: Literal["ready"] = "ready"


class Pick(Action):
    """A tap on the circle: a night's choice, a vote or a shot."""

    type: Literal["pick"] = "pick"
    target: SeatId


class Pass(Action):
    type: Literal["pass"] = "pass"


class CatchSheep(Action):
    type: Literal["sheep"] = "sheep"
    sheep: Annotated[int, Field(ge=0)]


class Write(Action):
    type: Literal["write"] = "write"
    text: Annotated[str, Field(max_length=1000)]


class Narrate(Action):
    """The human narrator moves on."""

    moves_on = True
    type: Literal["narrate"] = "narrate"


class NarrateAgain(Action):
    """The human narrator takes over from the app, which stood in while their phone was away."""

    type: Literal["narrate_again"] = "narrate_again"


class HostAction(Action):
    by_host = True


class Pause(HostAction):
    type: Literal["pause"] = "pause"
    paused: bool


class Extend(HostAction):
    type: Literal["extend"] = "extend"
    # The length of the phase as the host saw it. Once that has grown, the request has been met.
    beyond: float | None = None


class Hurry(HostAction):
    moves_on = True
    type: Literal["hurry"] = "hurry"


class LetAppNarrate(HostAction):
    type: Literal["let_app_narrate"] = "let_app_narrate"


class Reseat(HostAction):
    type: Literal["swap_seats"] = "swap_seats"
    one: SeatId
    other: SeatId
    # Where the host saw `other` sit. If `one` sits there by now, the two are not swapped back.
    position: int | None = None


WerewolfAction = Annotated[
    Ready | Pick | Pass | CatchSheep | Write | Narrate | NarrateAgain | Pause | Extend | Hurry | LetAppNarrate | Reseat,
    Field(discriminator="type"),
]
