"""Counting sheep, the mini-game that everyone plays at night so that nobody can tell who is acting."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from games.werewolf.rules.state import Phase, State
from lobby.rules.base import Refused, SeatId

CROSSING_SECONDS = 3.0
# For slow Wi-Fi, and a phone's clock being a little ahead.
GRACE_SECONDS = 2.0
LONGEST_FLOCK_SECONDS = 120.0
WHITE_POINTS, BLACK_POINTS = 1, -2


@dataclass(frozen=True)
class Sheep:
    at: float
    black: bool


def flock(phase: Phase) -> tuple[Sheep, ...]:
    return _flock(phase.dice, min(phase.seconds, LONGEST_FLOCK_SECONDS))


@lru_cache(maxsize=512)
def _flock(dice: int, seconds: float) -> tuple[Sheep, ...]:
    """A longer step has the same sheep and then more, so extending it moves none."""
    random, at, sheep = Random(dice), 1.0, []
    while at + CROSSING_SECONDS <= seconds:
        sheep.append(Sheep(round(at, 2), black=random.random() < 0.3))
        at += random.uniform(0.8, 1.7)
    return tuple(sheep)


def catch(state: State, seat: SeatId, index: int, now: float) -> State:
    phase, night = state.phase, state.night
    sheep, caught = flock(phase), phase.caught.get(seat, ())
    if index >= len(sheep) or index in caught:
        raise Refused("Dieses Schaf ist schon gezählt.")
    if not -GRACE_SECONDS <= now - phase.began - sheep[index].at <= CROSSING_SECONDS + GRACE_SECONDS:
        raise Refused("Dieses Schaf ist nicht auf der Wiese.")
    points = night.points.get(seat, 0) + (BLACK_POINTS if sheep[index].black else WHITE_POINTS)
    state = state.in_phase(caught={**phase.caught, seat: (*caught, index)})
    return state.in_night(points={**night.points, seat: points})


def bank(state: State) -> State:
    """Moves the night's points to the players."""
    points = state.night.points
    players = tuple(p.but(dream_points=p.dream_points + points.get(p.id, 0)) for p in state.players)
    return state.but(players=players).in_night(points={})
