"""What a role can do. Each role is one file in `roles/`, which overrides what it needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal

from common.german import listed
from games.werewolf.rules.state import Player, State
from lobby.rules.base import SeatId

Picks = Mapping[SeatId, tuple[SeatId, ...]]


@dataclass(frozen=True)
class Step:
    """A part of the night. It takes place if a role that has it was dealt, whether or not that role lives."""

    key: str
    name: str
    order: int
    lines: tuple[str, ...]
    picks: int = 1
    # Of the host's timer for a night step.
    share: float = 1.0
    first_night_only: bool = False


HUNT = Step(
    "hunt",
    name="Die Jagd",
    order=20,
    lines=(
        "Die Wölfe schleichen ums Dorf. Und wer sonst noch wach liegt, hat seine Gründe.",
        "Etwas heult hinter der Mühle. Die Wölfe suchen sich ein Opfer.",
        "Der Mond steht hoch. Pfoten tappen über das Pflaster.",
        "Mitternacht. Wer Zähne hat, geht jagen. Wer Augen hat, hält sie offen.",
    ),
)


@dataclass(frozen=True)
class Task:
    """What one player is asked in one step."""

    title: str
    text: str
    targets: tuple[SeatId, ...]
    # The target that the task is about, such as the wolves' victim.
    focus: SeatId | None = None
    # Others' picks that this player may watch, as (who, whom).
    watched: tuple[tuple[SeatId, SeatId], ...] = ()


class Role:
    key: ClassVar[str]
    name: ClassVar[str]
    # As in "Ben war die Seherin".
    with_article: ClassVar[str]
    # Where it stands in lists, and when its actions resolve within a step.
    order: ClassVar[int]
    summary: ClassVar[str]
    details: ClassVar[tuple[str, ...]]
    side: ClassVar[Literal["village", "wolves"]] = "village"
    # How many may be dealt.
    most: ClassVar[int] = 1
    steps: ClassVar[tuple[Step, ...]] = ()
    shoots_when_dying: ClassVar[bool] = False

    def task(self, state: State, me: Player, step: Step) -> Task | None:
        """None means that they only dream in this step."""
        return None

    def resolve(self, state: State, step: Step, holders: Sequence[Player], picks: Picks, rng: Random) -> State:
        """Ends a step for the living holders of this role that had a task. Missing picks get the default.

        A pick of someone who has left is `in_vain`, and never falls on anyone else.
        """
        return state

    def describe(self, state: State, me: Player, step: Step, picked: Sequence[SeatId]) -> str:
        """What their pick means, for the narrator and ghosts. It follows their name."""
        return f"wählt {listed(map(state.name, picked))}"

    def when_attacked(self, state: State, me: Player) -> State | None:
        """The state in which they have survived an attack that nobody stopped, or None if they die."""
        return None

    def at_daybreak(self, state: State, me: Player) -> State:
        return state

    def belongings(self, state: State, me: Player) -> tuple[str, ...]:
        """Lines for the role card."""
        return ()


def everyone(state: State) -> tuple[SeatId, ...]:
    """The living who have not left."""
    return everyone_but(state)


def everyone_but(state: State, *seats: SeatId) -> tuple[SeatId, ...]:
    return tuple(player.id for player in state.living if player.present and player.id not in seats)


def picked_or_random(picked: Sequence[SeatId], targets: Sequence[SeatId], count: int, rng: Random) -> list[SeatId]:
    """The picks, filled up at random."""
    rest = [seat for seat in targets if seat not in picked]
    return [*picked, *rng.sample(rest, min(count - len(picked), len(rest)))]


def in_vain(state: State, target: SeatId, *players: Player) -> State:
    """Notes that these players had picked someone who left."""
    return state.noting("in_vain", targets=(target,), readers=tuple(player.id for player in players))


def acting(state: State, *players: Player) -> State:
    return state.in_night(active=(*state.night.active, *(player.id for player in players)))
