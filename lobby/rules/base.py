"""The types that rooms and games share: actions, seats, regions, effects and `Refused`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import ConfigDict

from common.frozen import Frozen

SeatId = int
"""A member's number in its room, which is also the number of its seat in a match."""


class Refused(Exception):
    """The rules say no. The message is German and is shown to whoever asked."""


class Action(Frozen):
    """Something a device asks for. Subclasses carry a literal `type`."""

    # JSON has no such numbers, so the move log could not hold them.
    model_config = ConfigDict(allow_inf_nan=False)

    # Whether it is the host's to ask for. The engine checks this, so rules need not.
    by_host: ClassVar[bool] = False
    # Whether it only takes the table to the next phase. Whoever comes second with it has their wish, and gets no error.
    moves_on: ClassVar[bool] = False

    def other_seats(self) -> tuple[SeatId, ...]:
        """Further seats that it speaks for. The engine checks that they are seated and on the asking device."""
        return ()


class Seat(Frozen):
    id: SeatId
    name: str
    is_bot: bool = False
    # A key of `faces.FACES`. Empty for a bot, and in matches that were stored without it.
    face: str = ""


class RosterChange(Frozen):
    """`arrived` is news that a game may ignore; `admitted` is the host's wish, which it may refuse."""

    kind: Literal["left", "arrived", "admitted"]
    seat: Seat


class Outcome(Frozen):
    winners: tuple[SeatId, ...]


@dataclass(frozen=True)
class Sequel:
    """The labels of the host's two ways on from a finished match: to another one, and to the waiting room."""

    go_on: str = "Neue Runde"
    stop: str = "Zum Wartezimmer"


class Effect(Frozen):
    """Slow work that a state is waiting for. The key is unique within the match."""

    key: str
    request: str


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking. Spectators and the shared screen have no seats."""

    seats: tuple[SeatId, ...] = ()
    moderates: bool = False
    is_screen: bool = False
    # Whether someone else may be holding this device: it has several names, or has had during this match.
    is_shared: bool = False
    away: frozenset[SeatId] = frozenset()
    # Those of `away` whose screen is only locked.
    dozing: frozenset[SeatId] = frozenset()
    watching: tuple[Seat, ...] = ()
    # Whether the room has a shared screen that is showing.
    has_screen: bool = False


@dataclass(frozen=True)
class Region:
    """One part of a screen: plain hashable values, and the template that gets them as `view`."""

    template: ClassVar[str]


View = Mapping[str, Region]
