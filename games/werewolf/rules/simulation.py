"""Plays the real rules many times, to check their odds and to tune the suggested deals."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import get_args

from games.werewolf.rules import bot, flow, moves, night
from games.werewolf.rules.actions import Pick
from games.werewolf.rules.options import Options
from games.werewolf.rules.roles import STEPS
from games.werewolf.rules.state import State, Winner
from games.werewolf.rules.views.match import view
from lobby.rules.base import Seat, SeatId, Viewer
from lobby.rules.chance import Rng

Policy = Callable[[State, Rng, Random], State]


def random_lynch(state: State, rng: Rng, dice: Random) -> State:
    """Every night action is left to its default, and one vote a day condemns someone drawn uniformly."""
    if state.phase.kind != "vote":
        return state
    voter, accused = dice.sample(state.living, 2)
    return moves.act(state, voter.id, Pick(target=accused.id), rng, state.phase.began)


def bots(state: State, rng: Rng, dice: Random) -> State:
    """Everyone is a bot with its own view. Views are slow to build, so only those are asked whose tap can matter."""
    phase, busy = state.phase, _deciders(state)
    while busy:
        before = state
        for seat in busy:
            if action := bot.move(view(state, Viewer(seats=(seat,))), dice):
                state = moves.act(state, seat, action, rng, phase.began)
            if state.phase.serial != phase.serial:
                return state
        busy = [] if state is before else [seat for seat in busy if _may_pick_again(state, seat)]
    return state


def _deciders(state: State) -> list[SeatId]:
    if state.phase.kind == "night":
        return [player.id for player in state.living if night.real_task(state, player)]
    return [player.id for player in state.players if moves.targets(state, player.id)]


def _may_pick_again(state: State, seat: SeatId) -> bool:
    """A second pick is due, or the pack does not agree yet."""
    if state.phase.kind != "night":
        return False
    picked = state.phase.picks.get(seat, ())
    watched = night.task(state, state.player(seat)).watched
    return len(picked) < STEPS[state.phase.step].picks or any(whom not in picked for _, whom in watched)


POLICIES: dict[str, Policy] = {"random-lynch": random_lynch, "bots": bots}


def play(players: int, roles: Mapping[str, int] | None, policy: Policy, seed: str) -> Winner:
    rng, dice = Rng(seed), Random(seed)
    seats = [Seat(id=number, name=f"Bot {number}", is_bot=True) for number in range(1, players + 1)]
    state = flow.start(seats, Options(roles=None if roles is None else dict(roles)), rng, 0)
    while not state.winner:
        serial = state.phase.serial
        state = policy(state, rng, dice)
        if state.phase.serial == serial:
            state = flow.advance(state, rng, state.phase.began + state.phase.seconds)
    return state.winner


def shares(players: int, roles: Mapping[str, int] | None, policy: Policy, games: int, seed: str) -> dict[str, float]:
    wins = Counter(play(players, roles, policy, f"{seed}/{number}") for number in range(games))
    return {winner: wins[winner] / games for winner in get_args(Winner)}
