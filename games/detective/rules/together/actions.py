"""What a team can do beyond the moves of solo play."""

from typing import Annotated, Literal

from pydantic import Field

from games.detective.rules import actions
from lobby.rules.base import Action, SeatId


class Vote(Action):
    type: Literal["vote"] = "vote"
    proposal: int
    agrees: bool
    # Others at the same phone who vote alike.
    also: Annotated[tuple[SeatId, ...], Field(max_length=8)] = ()

    def other_seats(self) -> tuple[SeatId, ...]:
        return self.also


class StopWaiting(Action):
    """For Claude's story. The built-in one is played instead."""

    by_host = True
    moves_on = True
    type: Literal["stop_waiting"] = "stop_waiting"


class TakePhone(Action):
    """A phone that several people share shows this seat's screen from now on."""

    moves_on = True
    type: Literal["take_phone"] = "take_phone"


class PlayPictures(Action):
    """Puts one's own seat at picture level, or takes it off."""

    type: Literal["play_pictures"] = "play_pictures"
    wanted: bool


class GivePictures(Action):
    """The same for anyone's seat."""

    by_host = True
    type: Literal["give_pictures"] = "give_pictures"
    member: SeatId
    wanted: bool


class AnimalTap(Action):
    """At picture level. The same tap with the same `number` is one that was sent twice."""

    animal: str
    number: int


class Listen(AnimalTap):
    type: Literal["listen"] = "listen"


class Compare(AnimalTap):
    """Holds a drawn trace against a suspect."""

    type: Literal["compare"] = "compare"
    trace: str


class Guess(AnimalTap):
    """Tells the team a hunch. It costs nothing."""

    type: Literal["guess"] = "guess"


SeatAction = TakePhone | PlayPictures | GivePictures
SpotterAction = Listen | Compare | Guess
TeamAction = Annotated[
    actions.Proceed
    | actions.Travel
    | actions.Search
    | actions.Approach
    | actions.WalkAway
    | actions.Ask
    | actions.AskPicture
    | actions.LookBack
    | actions.Press
    | actions.Show
    | actions.Mark
    | actions.Hint
    | actions.Use
    | actions.Accuse
    | actions.SkipWords
    | Vote
    | StopWaiting
    | SeatAction
    | SpotterAction,
    Field(discriminator="type"),
]
