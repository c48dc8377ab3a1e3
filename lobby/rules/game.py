"""What a game gives the engine. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import TypeAdapter

from common.frozen import Frozen
from lobby.rules.base import Action, Effect, Outcome, Refused, RosterChange, Seat, SeatId, Sequel, View, Viewer
from lobby.rules.chance import Rng
from lobby.rules.keepsakes import Award, Facts, Keepsake

Options = TypeVar("Options", bound=Frozen)
Content = TypeVar("Content", bound=Frozen)
State = TypeVar("State", bound=Frozen)


class Game(ABC, Generic[Options, Content, State]):
    """Only `offer`, `prepare`, `count_start`, `perform`, `look_up`, `keep`, rewards and the seal touch the world."""

    key: ClassVar[str]
    title: ClassVar[str]
    # What the browser paints around the page.
    theme_color: ClassVar[str]
    leave_label: ClassVar[str] = "Raum verlassen"
    # Raise it, and write `upgrade`, when stored states no longer fit `state_type`.
    format: ClassVar[int] = 1
    shares_devices: ClassVar[bool] = False
    has_bots: ClassVar[bool] = False
    # Whether a guest who typed the code, and has no invite link, needs the host's nod.
    checks_guests: ClassVar[bool] = False
    # How long a waiting room keeps its `offer`, for one that is too dear to read with every heartbeat.
    offer_seconds: ClassVar[float] = 0

    options_type: type[Options]
    content_type: type[Content]
    state_type: type[State]
    actions: ClassVar[TypeAdapter[Any]]
    option_actions: ClassVar[TypeAdapter[Any] | None] = None
    # For a game with `remember`. An evening's awards are tried in this order.
    facts_type: ClassVar[type[Facts] | None] = None
    awards: ClassVar[Mapping[str, Award]] = {}

    @property
    def template_folder(self) -> str:
        """Holds `start.html`, `head.html`, `room_head.html` and `wordmark.html`."""
        return self.key

    # In the lobby

    def offer(self, options: Options) -> Options:
        """Brings the options up to date with what the admin has curated."""
        return options

    @abstractmethod
    def seat_limits(self, options: Options) -> tuple[int, int]:
        """The fewest and the most seats."""

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: Any) -> Options:
        raise Refused("Hier gibt es nichts einzustellen.")

    def lobby_view(self, options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
        return {}

    def after_match(self, options: Options, state: State) -> Options:
        """What later matches in this room should know of one that was finished or abandoned."""
        return options

    def sequel(self, state: State) -> Sequel:
        return Sequel()

    def straight_on(self, options: Options) -> Options:
        """What `prepare` gets for a match that follows another without a visit to the waiting room."""
        return options

    @abstractmethod
    def prepare(self, options: Options) -> Content:
        """Pins all that the match needs, so that later edits in the admin cannot change it."""

    def count_start(self, state: State, household: str) -> None:
        """For limits of a game's own, which may refuse a new match. `household` names where the room was opened."""

    # In a match

    @abstractmethod
    def start(self, seats: Sequence[Seat], content: Content, rng: Rng, now: float, /) -> State: ...

    @abstractmethod
    def seated(self, state: State) -> Sequence[SeatId]:
        """Who holds a seat now. Everyone else watches."""

    @abstractmethod
    def phase(self, state: State) -> str:
        """A public name that changes when earlier taps must no longer count, and only then."""

    @abstractmethod
    def act(self, state: State, seat: SeatId, action: Any, rng: Rng, now: float) -> State: ...

    @abstractmethod
    def on_roster(self, state: State, change: RosterChange, rng: Rng, now: float) -> State: ...

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """Built up from nothing: whatever is in here reaches that viewer's device."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    def deadline(self, state: State) -> float | None:
        return None

    def on_deadline(self, state: State, rng: Rng, now: float) -> State:
        raise NotImplementedError

    def bot(self, view: View, rng: Random, /) -> Action | None:
        return None

    def effects(self, state: State) -> Sequence[Effect]:
        return ()

    async def perform(self, effect: Effect) -> str:
        raise NotImplementedError

    def on_effect(self, state: State, key: str, result: str | None, rng: Rng, now: float) -> State:
        """`result` is None when `perform` failed. Either way the effect must no longer be pending."""
        raise NotImplementedError

    def look_up(self, state: State, people: Callable[[], Mapping[SeatId, int]]) -> str | None:
        """Reads what people bring to a match from elsewhere, and gives None if the state has it already.

        Runs at the start, when the members change, and with heartbeats. `people` looks up the `lobby.Person` of each
        member whose device holds that person. The result is logged, so a replay reads nothing.
        """
        return None

    def on_looked_up(self, state: State, found: str) -> State:
        raise NotImplementedError

    def keep(self, before: State | None, after: State, room: int, people: Callable[[], Mapping[SeatId, int]]) -> None:
        """Runs in the transaction of each step, for what must outlast a match that is aborted. It may refuse the step.

        `before` is None at the start. `people` looks up the `lobby.Person` of all who are or were in the room.
        """

    def reward(self, state: State, devices: Mapping[SeatId, str]) -> None:
        """Runs once, in the transaction that stores the match's end, with the device of each player and winner."""

    def reward_people(self, state: State, people: Mapping[SeatId, int]) -> None:
        """The same with the id of each one's `lobby.Person`. No person is in it twice."""

    def remember(self, state: State) -> Keepsake | None:
        """What a standing table keeps of a finished match, besides who played and who won."""
        return None

    # In the database

    def seal(self, text: str, owner: str) -> str:
        """What is stored in place of a match's seed, state and moves. `owner` names the match."""
        return text

    def unseal(self, stored: str, owner: str) -> str:
        return stored

    def upgrade(self, stored: dict[str, Any], stored_format: int) -> dict[str, Any]:
        raise ValueError(f"{self.key} cannot read states of format {stored_format}")


AnyGame = Game[Any, Any, Any]
GAMES: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    GAMES[game.key] = game
