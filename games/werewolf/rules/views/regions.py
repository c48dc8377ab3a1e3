"""The regions of a running match, apart from the circle."""

from dataclasses import dataclass

from games.werewolf.rules.sheep import Sheep
from games.werewolf.rules.views.ending import Chapter
from lobby.rules.base import Region, SeatId


@dataclass(frozen=True)
class Narration(Region):
    template = "werewolf/regions/narration.html"
    phase: str
    title: str
    line: str
    # What this device says aloud, or "".
    speech: str
    # The stage moment that opens this part of the day, or "".
    moment: str
    ends_at: float | None
    paused_with: int | None
    has_card: bool
    # The name of a human narrator whose phone has dropped, or "".
    missing_narrator: str


@dataclass(frozen=True)
class Soundtrack(Region):
    template = "werewolf/regions/soundtrack.html"
    began: float
    # Seconds into the phase, sound, volume.
    cues: tuple[tuple[float, str, float], ...]


@dataclass(frozen=True)
class Note:
    day: int
    kind: str
    targets: tuple[SeatId, ...]
    value: int
    text: str


@dataclass(frozen=True)
class Tally:
    """One finished vote: for each who got votes, their id, name and voters' ids and names."""

    day: int
    rows: tuple[tuple[SeatId, str, tuple[SeatId, ...], tuple[str, ...]], ...]
    is_runoff: bool


@dataclass(frozen=True)
class TiedBallot(Region):
    template = "werewolf/regions/tied_ballot.html"
    tally: Tally


@dataclass(frozen=True)
class RoleCard(Region):
    template = "werewolf/regions/role_card.html"
    role: str
    name: str
    summary: str
    belongings: tuple[str, ...]
    pack: tuple[SeatId, ...]
    notes: tuple[Note, ...]
    deal: tuple[tuple[str, int], ...]
    latecomers: int
    ballots: tuple[Tally, ...]
    # On the table while it is new; later behind a button.
    is_new: bool
    to_confirm: bool
    waiting: str


@dataclass(frozen=True)
class Meadow(Region):
    template = "werewolf/regions/meadow.html"
    began: float
    flock: tuple[Sheep, ...]
    caught: tuple[int, ...]
    points: int


@dataclass(frozen=True)
class Whispers(Region):
    template = "werewolf/regions/whispers.html"
    label: str
    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Fallen:
    name: str
    persona: str
    role: str
    role_name: str
    is_me: bool


@dataclass(frozen=True)
class News(Region):
    template = "werewolf/regions/news.html"
    phase: str
    fallen: tuple[Fallen, ...]
    tally: Tally | None
    # The most votes went to someone who has left.
    accused_left: bool


@dataclass(frozen=True)
class Backstage(Region):
    """For the narrator and for ghosts."""

    template = "werewolf/regions/backstage.html"
    roles: tuple[tuple[str, str, bool], ...]
    picks: tuple[str, ...]
    chapters: tuple[Chapter, ...]


@dataclass(frozen=True)
class Prompter(Region):
    template = "werewolf/regions/prompter.html"
    step: str
    waiting: str
    next_label: str
    # Whether moving on now would cut someone off.
    is_early: bool


@dataclass(frozen=True)
class WaitingNarrator(Region):
    template = "werewolf/regions/waiting_narrator.html"


@dataclass(frozen=True)
class HostDesk(Region):
    template = "werewolf/regions/host_desk.html"
    has_clock: bool
    paused: bool
    seconds: float
    offers_app_narrator: bool
    hurry_label: str
    dropped: tuple[str, ...]
    admissible: tuple[tuple[SeatId, str], ...]
    joining: tuple[str, ...]
