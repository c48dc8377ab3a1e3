"""A team's match with a saga around it. Without an episode it is a single case."""

from typing import Annotated, Literal

from pydantic import Field

from cases.logic.case import Card
from cases.script.group_talk import Round
from common.frozen import Frozen
from games.detective.rules import shows
from games.detective.rules.saga.court import Court
from games.detective.rules.saga.itinerary import Progress
from games.detective.rules.saga_together.actions import Wish
from games.detective.rules.saga_together.episode import Bookmark, Ending, Episode, Stop
from games.detective.rules.together.state import Content, Poll, Sleuth, State
from lobby.rules.base import Seat, SeatId

Step = Literal["recap", "show", "scene", "assembly", "intro", "case", "court_entry", "hearing", "rest"]
PLAYED_SCENES = ("pursuit", "chase", "fight")
NOT_HERE = "Jemand"


def _gone_home(sleuth: Sleuth, during: int) -> Sleuth:
    seat = sleuth.seat if sleuth.seat.is_bot else Seat(id=sleuth.seat.id, name=NOT_HERE)
    left_during = sleuth.left_during if sleuth.has_left else during
    return Sleuth(seat=seat, has_left=True, left_during=left_during, is_briefed=True, moves=sleuth.moves)


class Motion(Poll):
    wish: Annotated[Wish, Field(discriminator="type")]


class Relay(Frozen):
    """Who plays the chase or the fight, and how it stands for those who watch."""

    turns: int = 0
    player: SeatId | None = None
    # From the first gauge of a try until its end.
    is_running: bool = False
    hero: int = 100
    foe: int = 100
    cheers: dict[SeatId, int] = {}


class Sitting(Frozen):
    progress: Progress = Progress()
    # Of „Was bisher geschah“, while that is showing.
    page: int | None = None
    is_briefed: bool = False
    ending: Ending | None = None
    is_done: bool = False
    # When titles are through. A television cannot say so.
    ends_at: float | None = None
    # Whose steps decide how long a sign stays in the scene.
    spotter: SeatId | None = None
    motion: Motion | None = None
    # Who spoke last to the assembly or the court, and the round that a model owes.
    speaker: SeatId | None = None
    talk: Round | None = None
    talks: int = 0
    relay: Relay = Relay()
    shown_here: tuple[SeatId, ...] = ()


class SagaContent(Content):
    """An arc's finale has no case. It holds the arc's last, which nobody opens."""

    episode: Episode | None = None


class SagaState(State):
    content: SagaContent
    sitting: Sitting = Sitting()

    @property
    def episode(self) -> Episode:
        assert self.content.episode, "A single case has no episode."
        return self.content.episode

    @property
    def progress(self) -> Progress:
        return self.sitting.progress

    @property
    def is_over(self) -> bool:
        return (self.sitting.is_done or not self.people) if self.content.episode else super().is_over

    @property
    def finishers(self) -> list[Sleuth]:
        if (ending := self.sitting.ending) and ending.finishers:
            return [sleuth for sleuth in self.sleuths if sleuth.seat.id in ending.finishers]
        return super().finishers

    @property
    def stop(self) -> Stop:
        return next(stop for stop in self.episode.stops if stop.leg == self.progress.leg)

    @property
    def step(self) -> Step:
        sitting, kind, trial = self.sitting, self.progress.leg.kind, self.progress.trial
        if self.is_over:
            return "rest"
        if sitting.page is not None:
            return "recap"
        if kind != "case":
            return "assembly" if kind == "assembly" else "scene" if kind in PLAYED_SCENES else "show"
        if trial.hearing:
            return "hearing" if trial.has_judge_entered else "court_entry"
        return "case" if sitting.is_briefed else "intro"

    @property
    def show(self) -> shows.Show | None:
        return self.stop.staged.show if self.stop.staged else None

    @property
    def court(self) -> Court:
        bench = self.episode.bench
        assert bench, "Only a finale can go to court."
        return Court(self.case, self.investigation, bench.judge, bench.defendant, bench.expects_escape)

    @property
    def carried(self) -> list[Card]:
        return [card for card in self.episode.clues if card.id in self.progress.clues]

    @property
    def bookmark(self) -> Bookmark:
        sitting, edition = self.sitting, self.episode.start.edition
        if sitting.is_done or not sitting.is_briefed:
            return Bookmark(edition=edition, progress=self.progress)
        return Bookmark(
            edition=edition,
            progress=self.progress,
            investigation=self.investigation,
            sleuths=tuple(_gone_home(sleuth, self.open_accusation) for sleuth in self.sleuths),
            ending=sitting.ending,
        )

    def sitting_with(self, **changes: object) -> "SagaState":
        return self.but(sitting=self.sitting.but(**changes))

    def progress_with(self, **changes: object) -> "SagaState":
        return self.sitting_with(progress=self.progress.but(**changes))


def as_saga(state: State) -> SagaState:
    """The team's rules change a state in place of making one, so what they return is still this kind."""
    assert isinstance(state, SagaState)
    return state
