from typing import Annotated, Literal

from pydantic import Field

from lobby.rules.base import Action, SeatId


class Ready(Action):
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

    type: Literal["narrate"] = "narrate"


class HostAction(Action):
    by_host = True


class Pause(HostAction):
    type: Literal["pause"] = "pause"
    paused: bool


class Extend(HostAction):
    type: Literal["extend"] = "extend"


class Hurry(HostAction):
    type: Literal["hurry"] = "hurry"


class Reseat(HostAction):
    type: Literal["swap_seats"] = "swap_seats"
    one: SeatId
    other: SeatId


WerewolfAction = Annotated[
    Ready | Pick | Pass | CatchSheep | Write | Narrate | Pause | Extend | Hurry | Reseat, Field(discriminator="type")
]
