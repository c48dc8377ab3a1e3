"""What each device sees of a tournament. The seed reaches only a device whose clock is running."""

from dataclasses import dataclass
from typing import Literal

from common.german import number
from games.arcade.rules.machines import MACHINES, Machine
from games.arcade.rules.tournament import MINUTES, Begin, Entrant, Options, State, Status, outcome
from lobby.rules.base import Region, SeatId, View, Viewer


@dataclass(frozen=True)
class Choice(Region):
    template = "arcade/regions/choice.html"
    machine: Machine
    minutes: int
    may_choose: bool
    machines: tuple[Machine, ...] = tuple(MACHINES.values())
    lengths: tuple[int, ...] = MINUTES


@dataclass(frozen=True)
class Cabinet(Region):
    template = "arcade/regions/cabinet.html"
    machine: Machine


@dataclass(frozen=True)
class Turn(Region):
    template = "arcade/regions/turn.html"
    seat: SeatId
    name: str
    minutes: int
    points: int
    # Both None until the turn has begun.
    seed: int | None
    until: float | None
    # Who had this device before.
    takes_over_from: str


@dataclass(frozen=True)
class Standing:
    seat: SeatId
    place: int
    name: str
    face: str
    points: int
    status: Status | Literal["left"]
    until: float | None
    is_bot: bool
    is_mine: bool
    is_away: bool

    @property
    def shown_points(self) -> str:
        return number(self.points)


@dataclass(frozen=True)
class Standings(Region):
    template = "arcade/regions/standings.html"
    machine: Machine
    rows: tuple[Standing, ...]
    patience_ends: float | None
    may_stop_waiting: bool

    @property
    def awaited(self) -> list[str]:
        return [row.name for row in self.rows if row.status == "waiting" and not row.is_bot]


@dataclass(frozen=True)
class Winners(Region):
    template = "arcade/regions/winners.html"
    names: tuple[str, ...]
    points: int


def lobby_view(options: Options, viewer: Viewer) -> View:
    return {"choice": Choice(MACHINES[options.machine], options.minutes, viewer.moderates)}


def view(state: State, viewer: Viewer) -> View:
    machine, regions = MACHINES[state.options.machine], dict[str, Region]()
    if result := outcome(state):
        winners = [entrant for entrant in state.entrants if entrant.seat.id in result.winners]
        regions["winners"] = Winners(tuple(w.seat.name for w in winners), winners[0].points if winners else 0)
    elif turn := _turn(state, viewer):
        regions |= {"cabinet": Cabinet(machine), "turn": turn}
    listed = (entrant for entrant in state.entrants if not entrant.has_left or entrant.status in ("playing", "done"))
    ranked = sorted(listed, key=lambda entrant: -entrant.points)
    rows = tuple(_standing(state, entrant, viewer) for entrant in ranked)
    may_stop_waiting = viewer.moderates and state.patience_ends is not None and "turn" not in regions
    return {**regions, "standings": Standings(machine, rows, state.patience_ends, may_stop_waiting)}


def bot_move(view: View) -> Begin | None:
    """A bot begins with the first person, so that the race is one."""
    turn, standings = view.get("turn"), view["standings"]
    assert isinstance(standings, Standings)
    has_begun = any(row.status != "waiting" for row in standings.rows)
    return Begin() if isinstance(turn, Turn) and turn.until is None and has_begun else None


def _until(state: State, entrant: Entrant) -> float | None:
    return entrant.began_at + state.seconds if entrant.status == "playing" and not entrant.has_left else None


def _turn(state: State, viewer: Viewer) -> Turn | None:
    # Of two clocks that run on one device, the later belongs to whoever is holding it.
    playing = sorted(state.who("playing"), key=lambda entrant: -entrant.began_at)
    mine = (e for e in (*playing, *state.who("waiting")) if e.seat.id in viewer.seats)
    if (entrant := next(mine, None)) is None:
        return None
    before = [e.seat.name for e in state.who("done") if e.seat.id in viewer.seats]
    return Turn(
        seat=entrant.seat.id,
        name=entrant.seat.name,
        minutes=state.options.minutes,
        points=entrant.points,
        seed=state.seed if entrant.status == "playing" else None,
        until=_until(state, entrant),
        takes_over_from=before[-1] if before else "",
    )


def _standing(state: State, entrant: Entrant, viewer: Viewer) -> Standing:
    return Standing(
        seat=entrant.seat.id,
        place=1 + sum(other.points > entrant.points for other in state.entrants),
        name=entrant.seat.name,
        face=entrant.seat.face,
        points=entrant.points,
        status="left" if entrant.has_left else entrant.status,
        until=_until(state, entrant),
        is_bot=entrant.seat.is_bot,
        is_mine=entrant.seat.id in viewer.seats,
        is_away=entrant.seat.id in viewer.away,
    )
