"""A tournament: everyone gets one turn of the same length on the same seed, and their best run counts.

Each turn has its own clock, which its player starts. So people with a phone each play at the same
time, and people who share one play one after the other.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from common.frozen import Frozen
from games.arcade.rules.machines import MACHINES, MachineKey
from lobby.rules.base import Action, Outcome, Refused, RosterChange, Seat, SeatId
from lobby.rules.chance import Rng

SEAT_LIMITS = (2, 20)
MINUTES = (1, 2, 3, 5)
# How long the others wait, once nobody is playing, for someone who has not begun.
PATIENCE_SECONDS = 90
# A page ends its own turn. This is how long the room waits for a page that is cut off.
GRACE_SECONDS = 10
BOT_REPORT_SECONDS = 4
# A bot's result, as a share of what a fair player makes in the whole turn. People fall and start again.
BOT_FORM = (0.2, 0.7)

Points = Annotated[int, Field(ge=0, le=10**7)]


class Options(Frozen):
    machine: MachineKey = "santa"
    minutes: int = 2


class ChooseMachine(Action):
    by_host = True
    type: Literal["choose_machine"] = "choose_machine"
    machine: MachineKey


class ChooseMinutes(Action):
    by_host = True
    type: Literal["choose_minutes"] = "choose_minutes"
    minutes: int


class Begin(Action):
    type: Literal["begin"] = "begin"


class Report(Action):
    """The best run so far. With `is_last`, the turn is over."""

    type: Literal["report"] = "report"
    points: Points
    is_last: bool = False


class StopWaiting(Action):
    by_host = True
    moves_on = True
    type: Literal["stop_waiting"] = "stop_waiting"


OptionAction = Annotated[ChooseMachine | ChooseMinutes, Field(discriminator="type")]
TournamentAction = Annotated[Begin | Report | StopWaiting, Field(discriminator="type")]
Status = Literal["waiting", "playing", "done", "missed"]


class Entrant(Frozen):
    seat: Seat
    status: Status = "waiting"
    began_at: float = 0
    points: int = 0
    # Only a bot has one: the points that it will have reached in the end.
    goal: int = 0
    # A leaver keeps their points and their clock, and nobody waits for them.
    has_left: bool = False


class State(Frozen):
    options: Options
    seed: int
    entrants: tuple[Entrant, ...]
    patience_ends: float | None = None
    bots_report_at: float | None = None

    @property
    def seconds(self) -> int:
        return self.options.minutes * 60

    @property
    def seated(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.has_left]

    def who(self, *statuses: Status) -> list[Entrant]:
        return [entrant for entrant in self.seated if entrant.status in statuses]

    def with_entrant(self, changed: Entrant) -> "State":
        return self.but(entrants=tuple(changed if e.seat.id == changed.seat.id else e for e in self.entrants))


def configure(options: Options, action: OptionAction) -> Options:
    if isinstance(action, ChooseMachine):
        return options.but(machine=action.machine)
    if action.minutes not in MINUTES:
        raise Refused("Diese Spielzeit steht nicht zur Wahl.")
    return options.but(minutes=action.minutes)


def start(seats: Sequence[Seat], options: Options, rng: Rng, now: float) -> State:
    entrants = tuple(_entrant(seat, options, rng) for seat in seats)
    return _timed(State(options=options, seed=rng.stream("course").getrandbits(31), entrants=entrants), now)


def act(state: State, seat: SeatId, action: TournamentAction, now: float) -> State:
    if isinstance(action, StopWaiting):
        # Someone may have begun while the host was being asked to confirm.
        return state if state.who("playing") else _timed(_without_stragglers(state), now)
    entrant = next(entrant for entrant in state.entrants if entrant.seat.id == seat)
    changed = _begun(entrant, now) if isinstance(action, Begin) else _reported(state, entrant, action, now)
    return _timed(state.with_entrant(changed), now)


def on_roster(state: State, change: RosterChange, rng: Rng, now: float) -> State:
    known = next((entrant for entrant in state.entrants if entrant.seat.id == change.seat.id), None)
    if change.kind == "left":
        return _timed(state.with_entrant(known.but(has_left=True)), now) if known else state
    if known not in state.seated and len(state.seated) >= SEAT_LIMITS[1]:
        if change.kind == "admitted":
            raise Refused("Das Turnier ist voll.")
        return state
    if known:
        return _timed(state.with_entrant(_returned(state, known, now).but(seat=change.seat)), now)
    if change.kind == "arrived":
        return state
    return _timed(state.but(entrants=(*state.entrants, _entrant(change.seat, state.options, rng))), now)


def deadline(state: State) -> float | None:
    ends = (_cut_off(state, entrant) for entrant in state.who("playing"))
    return min((time for time in (state.patience_ends, state.bots_report_at, *ends) if time is not None), default=None)


def on_deadline(state: State, now: float) -> State:
    if state.patience_ends is not None and state.patience_ends <= now:
        state = _without_stragglers(state)
    for entrant in state.who("playing"):
        share = min((now - entrant.began_at) / state.seconds, 1)
        points = max(entrant.points, _in_tens(entrant.goal * share))
        status = "done" if _cut_off(state, entrant) <= now else "playing"
        state = state.with_entrant(entrant.but(points=points, status=status))
    return _timed(state.but(patience_ends=None, bots_report_at=None), now)


def outcome(state: State) -> Outcome | None:
    if state.who("waiting", "playing"):
        return None
    best = max((entrant.points for entrant in state.entrants), default=0)
    return Outcome(winners=tuple(entrant.seat.id for entrant in state.entrants if best and entrant.points == best))


def _entrant(seat: Seat, options: Options, rng: Rng) -> Entrant:
    usual = MACHINES[options.machine].usual_pace * options.minutes * 60
    return Entrant(seat=seat, goal=_in_tens(usual * rng.stream("form").uniform(*BOT_FORM)) if seat.is_bot else 0)


def _returned(state: State, entrant: Entrant, now: float) -> Entrant:
    has_run_out = entrant.has_left and entrant.status == "playing" and entrant.began_at + state.seconds <= now
    return entrant.but(has_left=False, status="done" if has_run_out else entrant.status)


def _in_tens(points: float) -> int:
    return int(points) // 10 * 10


def _begun(entrant: Entrant, now: float) -> Entrant:
    # A second tab, or a page that was reloaded, joins the turn that is running.
    if entrant.status == "playing":
        return entrant
    if entrant.status != "waiting":
        raise Refused("Deine Zeit ist schon um.")
    return entrant.but(status="playing", began_at=now)


def _reported(state: State, entrant: Entrant, report: Report, now: float) -> Entrant:
    """Also after the turn's end, so that a phone that was cut off loses nothing while others still play."""
    if entrant.status not in ("playing", "done"):
        raise Refused("Deine Zeit hat noch nicht begonnen.")
    MACHINES[state.options.machine].check(report.points, min(now - entrant.began_at, state.seconds))
    return entrant.but(points=max(entrant.points, report.points), status="done" if report.is_last else entrant.status)


def _without_stragglers(state: State) -> State:
    for entrant in state.who("waiting"):
        if not entrant.seat.is_bot:
            state = state.with_entrant(entrant.but(status="missed"))
    return state


def _cut_off(state: State, entrant: Entrant) -> float:
    return entrant.began_at + state.seconds + (0 if entrant.seat.is_bot else GRACE_SECONDS)


def _timed(state: State, now: float) -> State:
    # Nobody wants to watch bots play out their time.
    if all(entrant.seat.is_bot for entrant in state.who("waiting", "playing")):
        for bot in state.who("waiting", "playing"):
            state = state.with_entrant(bot.but(status="done", points=bot.goal))
    playing = state.who("playing")
    is_idle = not playing and state.who("waiting")
    bots_play = any(entrant.seat.is_bot for entrant in playing)
    return state.but(
        patience_ends=(state.patience_ends or now + PATIENCE_SECONDS) if is_idle else None,
        bots_report_at=(state.bots_report_at or now + BOT_REPORT_SECONDS) if bots_play else None,
    )
