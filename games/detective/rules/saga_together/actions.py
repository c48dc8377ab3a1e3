"""What a table can do in a saga besides investigating."""

from typing import Annotated, Literal

from pydantic import Field

from games.detective.rules.saga import actions as solo
from games.detective.rules.together.actions import TeamAction
from lobby.rules.base import Action

Percent = Annotated[int, Field(ge=0, le=100)]


class GoOn(Action):
    """Past the screen that was showing. The room's phase says which that was."""

    moves_on = True
    type: Literal["onward"] = "onward"


class ShowHere(Action):
    """The stage on one's own phone, although there is a television."""

    type: Literal["show_here"] = "show_here"
    wanted: bool


class TakeTurn(Action):
    """At the wheel of a chase, or in a fight. `number` counts the turns before this one."""

    type: Literal["take_turn"] = "take_turn"
    number: int


class Gauge(Action):
    """What the player's page tells the watchers: the lives in a fight, and in a chase the gap as `foe`."""

    moves_on = True
    type: Literal["gauge"] = "gauge"
    hero: Percent
    foe: Percent


class Cheer(Action):
    """`number` counts this seat's cheers before this one."""

    moves_on = True
    type: Literal["cheer"] = "cheer"
    number: int


class SkipScene(Action):
    """To the scene's last words."""

    moves_on = True
    type: Literal["skip_scene"] = "skip_scene"


class Report(solo.Report):
    moves_on = True
    screen: str = ""


SceneAction = TakeTurn | Gauge | Cheer | SkipScene | Report
# What the table votes on in court. To go on from a lost hearing is to give up.
Wish = solo.Charge | solo.Present | solo.Adjourn | GoOn
StoryAction = Wish | SceneAction | ShowHere | solo.Address | solo.Argue | solo.Retry
TableAction = Annotated[Annotated[StoryAction, Field(discriminator="type")] | TeamAction, Field(discriminator="type")]
