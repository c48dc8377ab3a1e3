"""A seat's move in an episode. Within the case the team's rules decide it."""

from games.detective.rules import actions as case_actions
from games.detective.rules import verdict
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import actions, noticing, proceedings
from games.detective.rules.saga_together import courtroom, flow, relay, speaking
from games.detective.rules.saga_together.actions import GoOn, SceneAction, ShowHere, StoryAction, TableAction
from games.detective.rules.saga_together.episode import Ending
from games.detective.rules.saga_together.state import SagaState, as_saga
from games.detective.rules.together import moves as team
from games.detective.rules.together.actions import SeatAction, TeamAction, Vote
from lobby.rules.base import Refused, RosterChange, SeatId


def phase(state: SagaState) -> str:
    return f"{state.step}/{state.sitting.page}/{proceedings.screen_key(state.progress)}"


def act(state: SagaState, seat: SeatId, action: TableAction, now: float) -> SagaState:
    step, hearing = state.step, state.progress.trial.hearing
    is_before_court = state.episode.bench is not None and step in ("case", "hearing")
    if isinstance(action, SeatAction):
        return courtroom.counting(_noting_the_end(as_saga(team.act(state, seat, action, now))), now)
    match action:
        case ShowHere():
            others = tuple(one for one in state.sitting.shown_here if one != seat)
            return state.sitting_with(shown_here=tuple(sorted((*others, seat))) if action.wanted else others)
        case GoOn() if step == "hearing" and hearing and hearing.outcome == "lost":
            return courtroom.propose(state, seat, action, now)
        case GoOn():
            return flow.onward(state, now)
        case actions.Address() | actions.Adjourn() if step == "assembly":
            return speaking.in_assembly(state, seat, action)
        case actions.Charge() | actions.Present() | actions.Adjourn() if is_before_court:
            return courtroom.propose(state, seat, action, now)
        case actions.Argue() | actions.Retry() if is_before_court:
            return courtroom.act(state, seat, action)
        case Vote() if is_before_court:
            return courtroom.vote(state, seat, action, now)
        case case_actions.SkipWords() if step in ("assembly", "hearing"):
            return speaking.settled(state)
    if isinstance(action, SceneAction) and step == "scene":
        return relay.act(state, seat, action)
    if isinstance(action, StoryAction) or step not in ("case", "hearing"):
        raise Refused(NOT_NOW)
    return _investigate(state, seat, action, now)


def _investigate(state: SagaState, seat: SeatId, action: TeamAction, now: float) -> SagaState:
    if state.episode.bench:
        proceedings.check_before_court(state.progress.trial, action)
    return _looking_around(_noting_the_end(as_saga(team.act(state, seat, action, now))), seat)


def _noting_the_end(state: SagaState) -> SagaState:
    if state.investigation.step != "over" or state.sitting.ending:
        return state
    result = verdict.result(state.case, state.investigation)
    return flow.ended(state, Ending(solved=result.solved, stars=result.stars))


def _looking_around(state: SagaState, seat: SeatId) -> SagaState:
    """A sign is met by one person's steps, as in solo play, and then everyone sees it."""
    episode, noticed, spotter = state.episode, state.progress.noticed, state.sitting.spotter
    is_anothers = noticed.sighting and spotter not in (None, seat) and not state.sleuth(spotter or seat).has_left
    if is_anothers or state.sleuth(seat).seat.is_bot or not (due := len(episode.signs[-1])):
        return state
    actor = state.sleuth(seat).actor
    seen = noticing.look_around(noticed, episode.part, due, state.case, state.investigation, actor)
    return state if seen == noticed else state.progress_with(noticed=seen).sitting_with(spotter=seat)


def on_roster(state: SagaState, change: RosterChange, now: float) -> SagaState:
    return relay.without_leavers(courtroom.counting(_noting_the_end(as_saga(team.on_roster(state, change))), now))


def deadline(state: SagaState) -> float | None:
    poll = state.proposal or state.sitting.motion
    return poll.deadline if poll else state.sitting.ends_at


def on_deadline(state: SagaState, now: float) -> SagaState:
    if state.proposal:
        return _noting_the_end(as_saga(team.on_deadline(state)))
    if (motion := state.sitting.motion) and motion.waits_until:
        return courtroom.counting(state.sitting_with(motion=motion.but(waits_until=None)), now)
    return courtroom.counting(state, now, is_time_up=True) if motion else flow.onward(state, now)
