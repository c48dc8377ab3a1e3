"""A shared investigation, and what each seat has of its own."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from cases.logic.case import Case
from cases.logic.spec import CaseSpec
from cases.script.talk import Turn
from common.frozen import Frozen
from games.detective.rules import actions
from games.detective.rules.soundtrack import Soundtrack
from games.detective.rules.state import ActorId, Exchange, Investigation
from lobby.rules.base import Action, Seat, SeatId


class Vote(Action):
    type: Literal["vote"] = "vote"
    proposal: int
    agrees: bool


class StopWaiting(Action):
    """For Claude's story. The built-in one is played instead."""

    by_host = True
    moves_on = True
    type: Literal["stop_waiting"] = "stop_waiting"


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
    | actions.Accuse
    | actions.SkipWords
    | Vote
    | StopWaiting,
    Field(discriminator="type"),
]


class Content(Frozen):
    case: Case
    # For a campaign: its stored revision.
    case_id: UUID | None = None
    campaign_id: UUID | None = None
    # Set while Claude may still write this order's story. `case` is the one to fall back on.
    order: CaseSpec | None = None
    # Whom model calls are counted against, or "" to make none.
    payer: str = ""
    with_intro: bool = True
    # Until the room has finished a case of this kind.
    teaches: bool = False
    # The background music, as the JSON that the page wants.
    music: str = "null"
    soundtrack: Soundtrack = Soundtrack()


class Errand(Frozen):
    """The answer that a model owes one player."""

    number: int
    turn: Turn


class Sleuth(Frozen):
    seat: Seat
    has_left: bool = False
    # The number of the accusation that awaited its verdict when they left, or 0.
    left_during: int = 0
    is_briefed: bool = False
    moves: int = 0
    # Two players may talk to one animal at once, and each follows their own conversation.
    exchange: Exchange | None = None
    errand: Errand | None = None
    # What the latest move turned up.
    found: str | None = None
    found_nothing: bool = False

    @property
    def actor(self) -> ActorId:
        return str(self.seat.id)


class Poll(Frozen):
    number: int
    by: SeatId
    votes: dict[SeatId, bool]
    ends_at: float


class Proposal(Poll):
    accusation: actions.Accuse


class State(Frozen):
    content: Content
    investigation: Investigation
    # Also those who have left, since their finds keep their names.
    sleuths: tuple[Sleuth, ...]
    proposal: Proposal | None = None
    proposals: int = 0
    # Why the latest proposal came to nothing.
    setback: str = ""
    awaits_ending: bool = False

    @property
    def case(self) -> Case:
        return self.content.case

    @property
    def seated(self) -> list[Sleuth]:
        return [sleuth for sleuth in self.sleuths if not sleuth.has_left]

    @property
    def people(self) -> list[Sleuth]:
        return [sleuth for sleuth in self.seated if not sleuth.seat.is_bot]

    @property
    def finishers(self) -> list[Sleuth]:
        """Those who were there when the last accusation was made, or have joined since."""
        last = len(self.investigation.accusations)
        return [sleuth for sleuth in self.sleuths if not sleuth.has_left or 0 < sleuth.left_during == last]

    @property
    def contributors(self) -> list[Sleuth]:
        """The finishers, and whoever came by a card before they left."""
        finders = {learned.by for learned in self.investigation.learned}
        return [sleuth for sleuth in self.sleuths if sleuth in self.finishers or sleuth.actor in finders]

    @property
    def majority(self) -> int:
        return len(self.people) // 2 + 1

    @property
    def is_over(self) -> bool:
        return self.investigation.step == "over" or not self.people

    def sleuth(self, seat: SeatId) -> Sleuth:
        return next(sleuth for sleuth in self.sleuths if sleuth.seat.id == seat)

    def with_sleuth(self, seat: SeatId, /, **changes: object) -> "State":
        return self.but(sleuths=tuple(s.but(**changes) if s.seat.id == seat else s for s in self.sleuths))
