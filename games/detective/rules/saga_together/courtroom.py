"""A table in court: everyone holds cards, anyone proposes, and the table votes."""

from collections.abc import Collection
from itertools import cycle

from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import actions, court, proceedings
from games.detective.rules.saga_together import flow, speaking
from games.detective.rules.saga_together.actions import GoOn, Wish
from games.detective.rules.saga_together.episode import Ending
from games.detective.rules.saga_together.state import Motion, SagaState
from games.detective.rules.together import voting
from games.detective.rules.together.actions import Vote
from lobby.rules.base import Refused, SeatId

# Then the votes that were cast decide, so that a phone on the sofa holds up nobody.
VOTE_SECONDS = 45


def hands(state: SagaState, away: Collection[SeatId]) -> dict[str, SeatId]:
    """Who holds each card. Those of a child, and of anyone who has left or is away, go round the others."""
    hearing = state.progress.trial.hearing
    cards = sorted(court.at_hand(state.court, hearing), key=lambda card: not card.thing) if hearing else []
    people = [sleuth.seat.id for sleuth in state.readers or state.people]
    present = [seat for seat in people if seat not in away] or people
    heirs = cycle(present)
    dealt = zip(cards, cycle(sleuth.seat.id for sleuth in state.sleuths if not sleuth.seat.is_bot), strict=False)
    return {card.id: seat if seat in present else next(heirs) for card, seat in dealt}


def propose(state: SagaState, seat: SeatId, wish: Wish, now: float) -> SagaState:
    voting.check_none_is_open(state, state.sitting.motion)
    trial = state.progress.trial
    if isinstance(wish, actions.Present) and trial.hearing:
        speaking.check_round(state, wish.round, trial.hearing.round)
    # Tried out, so that the table votes on nothing that the court would refuse.
    if not isinstance(wish, GoOn) and proceedings.in_court(state.court, trial, wish)[0] == trial:
        raise Refused(NOT_NOW)
    number = state.proposals + 1
    motion = Motion(number=number, by=seat, wish=wish, votes={seat: True}, ends_at=now + VOTE_SECONDS)
    motion = motion.but(waits_until=voting.wait_for_children(state, seat, now))
    return counting(state.but(proposals=number, setback="").sitting_with(motion=motion), now)


def vote(state: SagaState, seat: SeatId, action: Vote, now: float) -> SagaState:
    return counting(state.sitting_with(motion=voting.cast(state.sitting.motion, seat, action)), now)


def counting(state: SagaState, now: float, *, is_time_up: bool = False) -> SagaState:
    if not (motion := state.sitting.motion):
        return state
    result = voting.result(state, motion)
    if result == "open" and is_time_up:
        votes = [motion.votes.get(sleuth.seat.id) for sleuth in state.people]
        result = "carried" if votes.count(True) > votes.count(False) else "rejected"
    if result == "open":
        return state
    state = state.sitting_with(motion=None)
    if result == "carried":
        return _carried(state, motion, now)
    return state.but(setback=f"Der Vorschlag von {state.sleuth(motion.by).seat.name} {voting.SETBACKS[result]}.")


def _carried(state: SagaState, motion: Motion, now: float) -> SagaState:
    wish, hearing = motion.wish, state.progress.trial.hearing
    if isinstance(wish, GoOn):
        return flow.onward(flow.ended(state, Ending(solved=False)), now)
    if isinstance(wish, actions.Present) and hearing:
        # Questions that were asked during the vote have counted as rounds.
        wish = wish.but(round=hearing.round)
    state = state.but(sleuths=tuple(sleuth.but(errand=None) for sleuth in state.sleuths))
    return act(state, motion.by, wish)


def act(state: SagaState, seat: SeatId, action: actions.JourneyAction) -> SagaState:
    before = state.progress.trial
    if isinstance(action, actions.Argue) and before.hearing:
        speaking.check_round(state, action.round, before.hearing.round)
    trial, talk = proceedings.in_court(state.court, before, action)
    if trial == before:
        return state
    state = speaking.answered(state.progress_with(trial=trial), seat, talk)
    if isinstance(action, actions.Retry):
        return state.sitting_with(motion=None)
    if trial.hearing and trial.hearing.outcome == "won":
        return flow.ended(state, Ending(solved=True, stars=court.stars(state.court, trial)))
    return state
