"""The screens of an episode. Most are drawn for a television, for a phone beside one, or for a phone alone."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from cases.logic.world import Character
from games.detective.rules import intro, shows
from games.detective.rules.saga.court_view import TrialView
from games.detective.rules.saga.meeting import Meeting
from games.detective.rules.saga.scenes import Result
from games.detective.rules.saga_together.episode import Ending, Staged, Told
from games.detective.rules.saga_together.recap import Page
from games.detective.rules.soundtrack import Soundtrack
from games.detective.rules.together.ballot import Ballot
from games.detective.rules.view import CaseView, Known
from lobby.rules.base import Region, SeatId

FOLDER = "detective/together/saga"


@dataclass(frozen=True)
class Heading:
    saga: str
    part: int
    chapters: int


@dataclass(frozen=True)
class Frame:
    """What all screens of the stage have."""

    # Changes with the screen, so that the page starts each show once.
    key: str
    heading: Heading
    detective: Character
    # A "remote" is a phone that leaves the stage to the television.
    device: Literal["television", "remote", "phone"]
    may_act: bool
    # Whoever has the phone.
    seat: SeatId | None
    # Whether this phone can choose between being a remote and a stage.
    may_switch: bool
    # What comes after this screen: the kind of a leg, or "".
    next: str


@dataclass(frozen=True)
class OnStage(Region):
    template = f"{FOLDER}/stage.html"
    body: ClassVar[str]
    frame: Frame


@dataclass(frozen=True)
class Remote(OnStage):
    body = f"{FOLDER}/remote.html"
    # The kind of a leg, or a step.
    showing: str


@dataclass(frozen=True)
class Show(OnStage):
    body = f"{FOLDER}/show.html"
    staged: Staged
    # For the credits.
    sleuths: tuple[str, ...] = ()


@dataclass(frozen=True)
class Intro(OnStage):
    body = f"{FOLDER}/intro.html"
    case: CaseView
    task: str
    soundtrack: Soundtrack

    @property
    def boards(self) -> list[intro.Board]:
        return intro.chapter_boards(self.case, self.soundtrack, self.task)


@dataclass(frozen=True)
class Recap(OnStage):
    body = f"{FOLDER}/recap.html"
    page: Page
    number: int
    pages: int
    great_case: str
    # In a chapter that was left in the middle: how many cards the notebook has.
    cards: int | None


@dataclass(frozen=True)
class Seating:
    """What a hall shows."""

    chair: Character
    members: tuple[Character, ...]
    guests: tuple[Character, ...]

    @property
    def speakers(self) -> tuple[Character, ...]:
        return (*self.members, *self.guests)


@dataclass(frozen=True)
class Assembly(OnStage):
    body = f"{FOLDER}/assembly.html"
    hall: Seating
    meeting: Meeting
    extra: Known | None
    speaker: str
    awaits_words: bool


@dataclass(frozen=True)
class Courtroom(OnStage):
    body = f"{FOLDER}/court.html"
    trial: TrialView
    case: CaseView | None
    hand: tuple[Known, ...]
    # How many cards each holds.
    holders: tuple[tuple[str, int], ...]
    signs: tuple[tuple[int, str], ...]
    ballot: Ballot | None
    speaker: str
    awaits_words: bool
    soundtrack: Soundtrack
    music: str
    # For a child, who listens and votes.
    in_pictures: bool


@dataclass(frozen=True)
class Unmasking(OnStage):
    """A chapter's end on the television. The phones have its proof."""

    body = f"{FOLDER}/unmasking.html"
    case: CaseView
    soundtrack: Soundtrack


@dataclass(frozen=True)
class Playing(OnStage):
    """A chase or a fight, on the phone of whoever has the turn."""

    body = f"{FOLDER}/playing.html"
    staged: Staged
    turn: int
    result: Result
    cheers: int


@dataclass(frozen=True)
class Watching(OnStage):
    body = f"{FOLDER}/watching.html"
    staged: Staged
    turn: int
    result: Result
    player: str
    is_running: bool
    hero: int
    foe: int
    cheers: int
    # This seat's own, and how many it has left.
    my_cheers: int
    cheers_left: int
    may_take_over: bool
    may_skip: bool

    @property
    def spec(self) -> dict[str, Any]:
        scene = self.staged.show
        assert isinstance(scene, shows.Scene)
        return scene.spec


@dataclass(frozen=True)
class Dossier:
    title: str
    clues: tuple[Known, ...]
    has_missed_one: bool


@dataclass(frozen=True)
class Chapter(Region):
    """A screen of the team's case, with what a saga adds to it."""

    template = f"{FOLDER}/chapter.html"
    inner: Region
    trial: TrialView | None
    signs: tuple[tuple[int, str], ...]
    # The one that is in the scene.
    sign: str
    # Once the case has ended.
    next: str | None
    dossier: Dossier | None


@dataclass(frozen=True)
class Rest(Region):
    """Between two matches."""

    template = f"{FOLDER}/rest.html"
    heading: Heading
    # None after an arc's finale.
    chapter: Told | None
    ending: Ending | None
    is_done: bool
    clues: int
    is_television: bool
