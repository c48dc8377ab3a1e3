"""A chase or a fight: one plays it on their phone, the others cheer, and anyone can take the next turn."""

from games.detective.rules.saga import proceedings
from games.detective.rules.saga_together.actions import Cheer, Gauge, Report, SceneAction, SkipScene, TakeTurn
from games.detective.rules.saga_together.state import Relay, SagaState
from lobby.rules.base import Refused, SeatId

# For each watcher in each try. Every cheer is a stored move.
MOST_CHEERS = 60


def act(state: SagaState, seat: SeatId, action: SceneAction) -> SagaState:
    relay = state.sitting.relay
    if state.progress.scene.outcome:
        return state
    if isinstance(action, TakeTurn):
        if action.number != relay.turns and relay.player is not None:
            raise Refused(f"{state.sleuth(relay.player).seat.name} ist schon dran.")
        return state.sitting_with(relay=Relay(turns=relay.turns + 1, player=seat))
    if isinstance(action, SkipScene):
        progress = proceedings.with_report(state.progress, Report(outcome="over"))
        return state.sitting_with(progress=progress, relay=Relay(turns=relay.turns))
    if isinstance(action, Cheer):
        counts = relay.is_running and seat != relay.player and relay.cheers.get(seat, 0) == action.number < MOST_CHEERS
        return (
            state.sitting_with(relay=relay.but(cheers={**relay.cheers, seat: action.number + 1})) if counts else state
        )
    # From a page whose turn has passed.
    if seat != relay.player:
        return state
    if isinstance(action, Gauge):
        return state.sitting_with(relay=relay.but(is_running=True, hero=action.hero, foe=action.foe))
    progress = proceedings.with_report(state.progress, action)
    if progress.scene.defeats > state.progress.scene.defeats:
        relay = relay.but(is_running=False, hero=0, cheers={})
    return state.sitting_with(progress=progress, relay=relay)


def without_leavers(state: SagaState) -> SagaState:
    relay = state.sitting.relay
    has_left = relay.player is not None and state.sleuth(relay.player).has_left
    return state.sitting_with(relay=Relay(turns=relay.turns)) if has_left else state
