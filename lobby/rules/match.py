"""A running match: a game's state, and the events that move it. The seed and the events replay it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from common.frozen import Frozen
from lobby.rules.base import RosterChange, Seat, SeatId
from lobby.rules.chance import Rng
from lobby.rules.game import AnyGame


class Started(Frozen):
    type: Literal["started"] = "started"
    at: float
    seats: tuple[Seat, ...]
    content: dict[str, Any]


class Acted(Frozen):
    type: Literal["acted"] = "acted"
    at: float
    seat: SeatId
    action: dict[str, Any]


class DeadlinePassed(Frozen):
    type: Literal["deadline"] = "deadline"
    at: float


class RosterChanged(Frozen):
    type: Literal["roster"] = "roster"
    at: float
    change: RosterChange


class EffectDone(Frozen):
    type: Literal["effect"] = "effect"
    at: float
    key: str
    result: str | None


class LookedUp(Frozen):
    type: Literal["looked_up"] = "looked_up"
    at: float
    found: str


Event = Annotated[Started | Acted | DeadlinePassed | RosterChanged | EffectDone | LookedUp, Field(discriminator="type")]
EVENTS = TypeAdapter(tuple[Event, ...])


@dataclass(frozen=True)
class Match:
    game: AnyGame
    seed: str = field(repr=False)
    state: Any = field(default=None, repr=False)
    draws: dict[str, int] = field(default_factory=dict, repr=False)
    unsaved: tuple[Event, ...] = field(default=(), repr=False, compare=False)

    @property
    def is_over(self) -> bool:
        return self.game.outcome(self.state) is not None

    def after(self, event: Event) -> "Match":
        game, state, now = self.game, self.state, event.at
        rng = Rng(self.seed, self.draws)
        match event:
            case Started():
                state = game.start(event.seats, game.content_type.model_validate(event.content), rng, now)
            case Acted():
                state = game.act(state, event.seat, game.actions.validate_python(event.action), rng, now)
            case DeadlinePassed():
                state = game.on_deadline(state, rng, now)
            case RosterChanged():
                state = game.on_roster(state, event.change, rng, now)
            case EffectDone():
                state = game.on_effect(state, event.key, event.result, rng, now)
            case LookedUp():
                state = game.on_looked_up(state, event.found)
        return replace(self, state=state, draws=dict(rng.draws), unsaved=(*self.unsaved, event))


def replay(game: AnyGame, seed: str, events: Iterable[Event]) -> Match:
    match = Match(game, seed)
    for event in events:
        match = replace(match.after(event), unsaved=())
    return match
