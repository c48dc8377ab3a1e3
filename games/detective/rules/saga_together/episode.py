"""All that one match needs of a saga, pinned when it starts, and the bookmark from which the next one starts."""

from typing import Literal
from uuid import UUID

from pydantic import TypeAdapter

from cases.logic.case import Card
from cases.logic.world import Character, StoryObject
from cases.sagas.logic.discretion import Discretion
from common.frozen import Frozen
from games.detective.rules import shows
from games.detective.rules.saga.itinerary import Leg, Progress
from games.detective.rules.saga.meeting import Hall
from games.detective.rules.state import Investigation
from games.detective.rules.together.state import Sleuth
from lobby.rules.base import SeatId

SHOWS: dict[str, TypeAdapter[shows.Show]] = {kind.__name__: TypeAdapter(kind) for kind in shows.Show.__args__}


class Staged(Frozen):
    """A show as a state can store it and a region can hold it."""

    kind: str
    as_json: str

    @classmethod
    def of(cls, show: shows.Show) -> "Staged":
        kind = type(show).__name__
        return cls(kind=kind, as_json=SHOWS[kind].dump_json(show).decode())

    @property
    def show(self) -> shows.Show:
        return SHOWS[self.kind].validate_json(self.as_json)


class Stop(Frozen):
    leg: Leg
    # None for the case and the assembly.
    staged: Staged | None = None
    needs_solution: bool = False


class Bench(Frozen):
    judge: Character
    defendant: str
    expects_escape: bool
    entry: Staged


class Told(Frozen):
    """A chapter as the table remembers it."""

    number: int
    title: str
    story_object: StoryObject | None
    # None until it has ended.
    culprit: Character | None = None
    solved: bool = False


class Ending(Frozen):
    solved: bool
    stars: int = 0
    # Who was there for it. The match goes on, perhaps on another day.
    finishers: tuple[SeatId, ...] = ()


class Bookmark(Frozen):
    """A table's place in a saga. It quotes cards, so it is only ever stored under seal."""

    format: Literal[1] = 1
    edition: UUID | None = None
    progress: Progress = Progress()
    # The rest is of a chapter that was left in the middle.
    investigation: Investigation | None = None
    # Without their names, since a person can be removed from a table.
    sleuths: tuple[Sleuth, ...] = ()
    ending: Ending | None = None


class Episode(Frozen):
    """From the assembly or chase before a chapter to its gift. The finale's runs to the credits."""

    journey: UUID
    table: str
    # An arc's finale has only `arc`. A saga has it if it was begun from there.
    saga: UUID | None = None
    arc: UUID | None = None
    station: UUID | None = None
    name: str
    # The finale's number follows the last chapter's. Both are 0 in an arc's finale.
    part: int = 0
    chapters: int = 0
    stops: tuple[Stop, ...]
    start: Bookmark
    has_recap: bool = False
    earlier: tuple[Told, ...] = ()
    great_case: str = ""
    # The long-range clues that can have been found by the end of this part, and the ids of its own two.
    clues: tuple[Card, ...] = ()
    own_clue: str = ""
    assembly_clue: str = ""
    # By chapter, up to this one.
    signs: tuple[tuple[str, ...], ...] = ()
    secret: Discretion = Discretion()
    hall: Hall | None = None
    bench: Bench | None = None
    gift: str = ""

    @property
    def is_finale(self) -> bool:
        return self.part > self.chapters

    @property
    def is_last(self) -> bool:
        return self.is_finale or not self.saga


def part_of(leg: Leg) -> int:
    """The number of the episode that has this leg."""
    return leg.part + 1 if leg.kind in ("assembly", "pursuit") else max(leg.part, 1)
