import asyncio
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from common.frozen import Frozen
from lobby.rules.base import Action, Effect, Outcome, Refused, Region
from lobby.rules.game import Game


class Options(Frozen):
    seconds: float = 60


class SetSeconds(Action):
    by_host = True
    type: Literal["seconds"] = "seconds"
    seconds: Annotated[float, Field(gt=0, le=600)]


class Pick(Action):
    type: Literal["pick"] = "pick"
    number: Annotated[int, Field(ge=1, le=9)]


class State(Frozen):
    picks: dict[int, int | None]
    until: float | None
    deadlines_passed: int = 0
    cheer: str | None = None


@dataclass(frozen=True)
class Board(Region):
    template = "toy/board.html"
    my_picks: tuple[int | None, ...]
    is_open: bool
    deadlines_passed: int
    cheer: str | None


class HighestNumber(Game[Options, Options, State]):
    """Everyone picks in secret. When time is up, a slow announcer is asked for a cheer."""

    key = "toy"
    title = "Höchste Zahl"
    theme_color = "#000"
    has_bots = True
    options_type = content_type = Options
    state_type = State
    actions = TypeAdapter(Pick)
    option_actions = TypeAdapter(SetSeconds)

    def seat_limits(self, options):
        return 2, 20

    def configure(self, options, lineup, seat, action):
        return options.but(seconds=action.seconds)

    def prepare(self, options):
        return options

    def start(self, seats, content, rng, now):
        return State(picks=dict.fromkeys(seat.id for seat in seats), until=now + content.seconds)

    def seated(self, state):
        return list(state.picks)

    def phase(self, state):
        return "open" if state.until else "closed"

    def act(self, state, seat, action, rng, now):
        if not state.until or state.picks[seat]:
            raise Refused("Du hast schon gewählt.")
        return state.but(picks={**state.picks, seat: action.number})

    def on_roster(self, state, change, rng, now):
        gone = change.seat.id if change.kind == "left" else None
        return state.but(picks={seat: pick for seat, pick in state.picks.items() if seat != gone})

    def deadline(self, state):
        return state.until

    def on_deadline(self, state, rng, now):
        picks = {seat: pick or rng.stream("defaults").randint(1, 9) for seat, pick in state.picks.items()}
        return state.but(picks=picks, until=None, deadlines_passed=state.deadlines_passed + 1)

    def effects(self, state):
        return [] if state.until or state.cheer else [Effect(key="cheer", request="Hurra")]

    async def perform(self, effect):
        await asyncio.sleep(2)
        return f"{effect.request}!"

    def on_effect(self, state, key, result, rng, now):
        return state.but(cheer=result or "Naja.")

    def view(self, state, viewer):
        mine = tuple(state.picks[seat] for seat in viewer.seats)
        return {"board": Board(mine, bool(state.until), state.deadlines_passed, state.cheer)}

    def outcome(self, state):
        best = max((pick or 0 for pick in state.picks.values()), default=0)
        return Outcome(winners=tuple(s for s, pick in state.picks.items() if pick == best)) if state.cheer else None

    def bot(self, view, rng):
        board = view["board"]
        return Pick(number=rng.randint(1, 9)) if board.is_open and board.my_picks == (None,) else None
