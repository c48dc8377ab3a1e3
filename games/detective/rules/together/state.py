"""A shared investigation, and what each seat has of its own."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from cases.logic.accessory_effects import AccessoryEffect
from cases.logic.case import Case
from cases.logic.spec import CaseSpec
from cases.script.talk import Turn
from common.frozen import Frozen
from games.detective.rules import actions
from games.detective.rules.soundtrack import Soundtrack
from games.detective.rules.state import ActorId, Exchange, Investigation
from games.detective.rules.together.actions import Compare, Guess, SpotterAction
from lobby.rules.base import Seat, SeatId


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
    # The seats that were put at picture level or taken off it in earlier matches.
    switched: tuple[tuple[SeatId, bool], ...] = ()


class Gear(Frozen):
    """An accessory, as the shop described it when the bag was looked into."""

    ref: str
    name: str
    picture: str
    effect: AccessoryEffect
    promise: str


class Brought(Frozen):
    """What a seat's person has from solo play. The wallet has the last word on the bag."""

    bag: tuple[tuple[Gear, int], ...] = ()
    plays_pictures: bool = False


class Spent(Frozen):
    by: SeatId
    gear: Gear
    # Its place among the investigation's used accessories.
    index: int


class Callout(Frozen):
    """A match for a trace, or a hunch, from a seat at picture level."""

    by: SeatId
    tap: Annotated[Compare | Guess, Field(discriminator="type")]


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
    # The latest move, if it was one of picture level.
    tap: Annotated[SpotterAction, Field(discriminator="type")] | None = None
    hunch: str = ""
    # Of the seats at one phone, the one with the highest has it.
    took_phone: int = 0

    @property
    def actor(self) -> ActorId:
        return str(self.seat.id)


class Poll(Frozen):
    number: int
    by: SeatId
    votes: dict[SeatId, bool]
    ends_at: float
    # Until then the children count. Afterwards only those of them do who have voted.
    waits_until: float | None = None

    @property
    def deadline(self) -> float:
        return self.waits_until or self.ends_at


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
    brought: dict[SeatId, Brought] = {}
    spent: tuple[Spent, ...] = ()
    # Whether a seat is at picture level, where somebody has said so.
    switched: dict[SeatId, bool] = {}
    # Each drawn trace's id with a suspect whom it was held against.
    compared: tuple[tuple[str, str], ...] = ()
    callout: Callout | None = None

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
    def open_accusation(self) -> int:
        """The number of the one that awaits its verdict, or 0."""
        return len(self.investigation.accusations) if self.investigation.step == "accused" else 0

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
    def readers(self) -> list[Sleuth]:
        return [sleuth for sleuth in self.people if not self.is_child(sleuth.seat.id)]

    @property
    def is_over(self) -> bool:
        return self.investigation.step == "over" or not self.people

    def sleuth(self, seat: SeatId) -> Sleuth:
        return next(sleuth for sleuth in self.sleuths if sleuth.seat.id == seat)

    def brought_by(self, seat: SeatId) -> Brought:
        return self.brought.get(seat) or Brought()

    def is_child(self, seat: SeatId) -> bool:
        """Whether the seat is at picture level."""
        return self.switched.get(seat, self.brought_by(seat).plays_pictures)

    def with_sleuth(self, seat: SeatId, /, **changes: object) -> "State":
        return self.but(sleuths=tuple(s.but(**changes) if s.seat.id == seat else s for s in self.sleuths))
