"""A match as data."""

from collections import Counter
from typing import Literal

from common.frozen import Frozen
from games.werewolf.rules.settings import Settings
from lobby.rules.base import Seat, SeatId

PhaseKind = Literal[
    "roles", "dusk", "night", "stirring", "dawn", "day", "vote", "runoff", "verdict", "shot", "aftermath", "end"
]
# Phases that tell of deaths. The chain of deaths may still be open in them, so nobody has won yet.
TELLING: tuple[PhaseKind, ...] = ("dawn", "verdict", "shot", "aftermath")
Cause = Literal["wolves", "poison", "vote", "shot", "heartbreak", "left"]
Winner = Literal["village", "wolves", "lovers", "draw"]


class Player(Frozen):
    id: SeatId
    name: str
    is_bot: bool
    persona: str
    role: str
    alive: bool = True
    # False once they have left the room, dead or alive.
    present: bool = True
    came_late: bool = False
    walked_out: bool = False
    # One-off powers that are used up, by name.
    spent: tuple[str, ...] = ()
    dream_points: int = 0


class Entry(Frozen):
    """One thing that happened. The end screen tells `story`; `readers` get `note` at once.

    An entry with neither is worded from its facts, in `story.py`.
    """

    day: int
    at_night: bool
    kind: str
    actor: SeatId | None = None
    targets: tuple[SeatId, ...] = ()
    value: int = 0
    # Of a death.
    cause: Cause | None = None
    story: str = ""
    note: str = ""
    readers: tuple[SeatId, ...] = ()


class Death(Frozen):
    seat: SeatId
    cause: Cause


class Ballot(Frozen):
    """A finished vote, public to all."""

    day: int
    votes: tuple[tuple[SeatId, SeatId], ...]

    @property
    def leaders(self) -> list[SeatId]:
        counts = Counter(whom for _, whom in self.votes)
        return [seat for seat, count in counts.items() if count == max(counts.values())]


class Cue(Frozen):
    """A sound on one phone, so many seconds into the phase."""

    seat: SeatId
    at: float
    sound: str
    volume: float


class Whisper(Frozen):
    author: SeatId
    text: str


class Night(Frozen):
    """What has been decided in the dark, to take effect at dawn."""

    victim: SeatId | None = None
    guarded: tuple[SeatId, ...] = ()
    healed: tuple[SeatId, ...] = ()
    doomed: tuple[Death, ...] = ()
    # Who had a real night action.
    active: tuple[SeatId, ...] = ()
    dreams: dict[SeatId, SeatId] = {}
    points: dict[SeatId, int] = {}
    whispers: tuple[Whisper, ...] = ()


class Phase(Frozen):
    kind: PhaseKind
    serial: int
    began: float
    seconds: float
    step: str = ""
    paused_at: float | None = None
    # A public random number, from which the narrator's wording and the flock follow.
    dice: int = 0
    cues: tuple[Cue, ...] = ()
    # An empty pick means ready, abstained or passed.
    picks: dict[SeatId, tuple[SeatId, ...]] = {}
    caught: dict[SeatId, tuple[int, ...]] = {}
    # Who went for good when this phase began.
    walked_out: tuple[SeatId, ...] = ()


class State(Frozen):
    settings: Settings
    # The roles dealt at the start, sorted. Everyone knows them.
    deal: tuple[str, ...]
    # Clockwise around the table.
    players: tuple[Player, ...]
    narrator: Seat | None = None
    narrating: bool = False
    # The host has let the app stand in, but the narrator is still in the room and may take over again.
    narrator_waits: bool = False
    # Night n is followed by day n.
    day: int = 0
    phase: Phase
    night: Night = Night()
    lovers: tuple[SeatId, ...] = ()
    candidates: tuple[SeatId, ...] = ()
    shooters: tuple[SeatId, ...] = ()
    deaths: tuple[Death, ...] = ()
    after_deaths: Literal["day", "dusk"] = "day"
    ballots: tuple[Ballot, ...] = ()
    joining: tuple[Seat, ...] = ()
    newcomers: tuple[SeatId, ...] = ()
    log: tuple[Entry, ...] = ()
    winner: Winner | None = None

    def player(self, seat: SeatId) -> Player:
        return next(player for player in self.players if player.id == seat)

    def name(self, seat: SeatId) -> str:
        return self.player(seat).name

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players if player.alive]

    def is_alive(self, seat: SeatId | None) -> bool:
        return any(player.id == seat and player.alive for player in self.players)

    def is_here(self, seat: SeatId | None) -> bool:
        """Alive and in the room. Whoever has left counts as alive until the phase changes."""
        return any(player.id == seat and player.alive and player.present for player in self.players)

    def picks_of(self, seat: SeatId) -> tuple[SeatId, ...]:
        """Whom they have picked in this phase. A vote for someone who has left stands; any other pick is open again."""
        picked = self.phase.picks.get(seat, ())
        return picked if self.phase.kind in ("vote", "runoff") else tuple(filter(self.is_here, picked))

    def neighbours(self, seat: SeatId) -> tuple[SeatId, SeatId]:
        """The nearest living on either side of a living player."""
        living = [player.id for player in self.living]
        position = living.index(seat)
        return living[position - 1], living[(position + 1) % len(living)]

    def with_player(self, changed: Player) -> "State":
        return self.but(players=tuple(changed if p.id == changed.id else p for p in self.players))

    def spending(self, seat: SeatId, power: str) -> "State":
        player = self.player(seat)
        return self.with_player(player.but(spent=(*player.spent, power)))

    def in_night(self, **changes: object) -> "State":
        return self.but(night=self.night.but(**changes))

    def in_phase(self, **changes: object) -> "State":
        return self.but(phase=self.phase.but(**changes))

    def noting(self, kind: str, **fields: object) -> "State":
        at_night = self.phase.kind in ("dusk", "night", "stirring")
        entry = Entry.model_validate({"day": self.day, "at_night": at_night, "kind": kind, **fields})
        return self.but(log=(*self.log, entry))
