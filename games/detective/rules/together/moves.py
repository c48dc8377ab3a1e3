"""A seat's move. The single-player rules decide it; this adds whose it was, and the vote on an accusation."""

from collections.abc import Sequence

from cases.logic.case import Case
from games.detective.rules import actions, model_words, moves
from games.detective.rules.state import Actor, begin
from games.detective.rules.together import bags, phones, spotting, voting
from games.detective.rules.together.actions import (
    GivePictures,
    SeatAction,
    SpotterAction,
    StopWaiting,
    TakePhone,
    TeamAction,
    Vote,
)
from games.detective.rules.together.options import SEAT_LIMITS
from games.detective.rules.together.state import Content, Errand, Proposal, Sleuth, State
from lobby.rules.base import Refused, RosterChange, Seat, SeatId

VOTE_SECONDS = 90


def start(seats: Sequence[Seat], content: Content) -> State:
    sleuths = tuple(Sleuth(seat=seat, is_briefed=seat.is_bot or not content.with_intro) for seat in seats)
    investigation = begin(content.case, *(sleuth.actor for sleuth in sleuths), with_intro=False)
    return State(content=content, investigation=investigation, sleuths=sleuths, switched=dict(content.switched))


def opening(state: State, case: Case) -> State:
    """The wait for a story is over."""
    begun = start([sleuth.seat for sleuth in state.sleuths], state.content.but(case=case, order=None))
    return state.but(content=begun.content, investigation=begun.investigation)


def act(state: State, seat: SeatId, action: TeamAction, now: float) -> State:
    if isinstance(action, StopWaiting):
        return opening(state, state.case) if state.content.order else state
    if state.content.order:
        raise Refused(moves.NOT_NOW)
    if isinstance(action, SeatAction):
        return _seating(state, seat, action)
    if isinstance(action, SpotterAction):
        return spotting.act(state, seat, action)
    if isinstance(action, Vote):
        return _counting(state.but(proposal=voting.cast(state.proposal, seat, action)))
    me = state.sleuth(seat)
    if isinstance(action, actions.SkipWords):
        return state.with_sleuth(seat, errand=None)
    if moves.is_repeat(state.investigation, me.actor, action):
        return state
    match action:
        case actions.Accuse():
            return _propose(state, seat, action, now)
        case actions.Proceed(step="intro"):
            return state.with_sleuth(seat, is_briefed=True)
        case actions.Proceed() | actions.Mark() | actions.Hint():
            # These are the whole team's, and interrupt nobody's conversation.
            return state.but(investigation=_happening(state, seat, action).state)
        case actions.Use():
            return play(bags.taking(state, seat, action), seat, action)
    return play(state, seat, action)


def _seating(state: State, seat: SeatId, action: SeatAction) -> State:
    if isinstance(action, TakePhone):
        return phones.taking(state, seat)
    seat = action.member if isinstance(action, GivePictures) else seat
    if all(sleuth.seat.id != seat for sleuth in state.people):
        raise Refused("Diese Person spielt gerade nicht mit.")
    if state.is_child(seat) == action.wanted:
        return state
    investigation = state.investigation.moving(state.sleuth(seat).actor, talking_to=None)
    state = state.with_sleuth(seat, exchange=None, errand=None, found=None, found_nothing=False, tap=None)
    return _counting(state.but(investigation=investigation, switched={**state.switched, seat: action.wanted}))


def _happening(state: State, seat: SeatId, action: actions.DetectiveAction) -> moves.Happening:
    return moves.act(state.case, state.investigation, state.sleuth(seat).actor, action)


def play(state: State, seat: SeatId, action: actions.DetectiveAction) -> State:
    """The scripted reply is stored at once, so that a model's failure loses nothing."""
    me, happening = state.sleuth(seat), _happening(state, seat, action)
    has_spoken = happening.turn or isinstance(action, actions.Approach)
    errand = None
    if happening.turn and state.content.payer and not me.seat.is_bot:
        errand = Errand(number=me.moves + 1, turn=model_words.briefed(state.case, happening.state, happening.turn))
    # A search does not end a conversation: both may have been tapped on one screen.
    ongoing = me.exchange if happening.state.actors[me.actor].talking_to else None
    return state.but(investigation=happening.state).with_sleuth(
        seat,
        moves=me.moves + 1,
        exchange=happening.state.talk[-1] if has_spoken else ongoing,
        errand=errand,
        found=happening.found.id if happening.found else None,
        found_nothing=happening.found_nothing,
        tap=None,
    )


def _propose(state: State, seat: SeatId, accusation: actions.Accuse, now: float) -> State:
    voting.check_none_is_open(state, state.proposal)
    _happening(state, seat, accusation)
    number = state.proposals + 1
    proposal = Proposal(number=number, by=seat, accusation=accusation, votes={seat: True}, ends_at=now + VOTE_SECONDS)
    proposal = proposal.but(waits_until=voting.wait_for_children(state, seat, now))
    return _counting(state.but(proposal=proposal, proposals=number, setback=""))


def _counting(state: State) -> State:
    if not (proposal := state.proposal) or (result := voting.result(state, proposal)) == "open":
        return state
    if result != "carried":
        return _dropping(state, voting.SETBACKS[result])
    accused = _happening(state, proposal.by, proposal.accusation).state
    is_last = moves.after_verdict(state.case, accused).step == "over"
    return state.but(
        investigation=accused,
        proposal=None,
        sleuths=tuple(sleuth.but(is_briefed=True, errand=None) for sleuth in state.sleuths),
        awaits_ending=is_last and bool(state.content.payer),
    )


def _dropping(state: State, why: str) -> State:
    assert state.proposal
    return state.but(proposal=None, setback=f"Die Anklage gegen {state.proposal.accusation.suspect} {why}.")


def on_deadline(state: State) -> State:
    if state.proposal and state.proposal.waits_until:
        return _counting(state.but(proposal=state.proposal.but(waits_until=None)))
    return _dropping(state, "hat nicht rechtzeitig eine Mehrheit gefunden")


def _leaving(state: State, seat: SeatId) -> State:
    """An accusation stands: a leaver keeps their share in it, and the last to leave brings on its verdict."""
    during = state.open_accusation
    state = _counting(state.with_sleuth(seat, has_left=True, left_during=during, errand=None))
    if during and not state.people:
        return state.but(investigation=moves.after_verdict(state.case, state.investigation))
    return state


def on_roster(state: State, change: RosterChange) -> State:
    """Whoever comes back has their seat again. A newcomer needs the host."""
    seat = change.seat
    is_known = any(sleuth.seat.id == seat.id for sleuth in state.sleuths)
    if change.kind == "left":
        return _leaving(state, seat.id) if is_known else state
    if len(state.seated) >= SEAT_LIMITS[1]:
        if change.kind == "admitted":
            raise Refused(f"Alle {SEAT_LIMITS[1]} Plätze sind besetzt.")
        return state
    if is_known:
        return state.with_sleuth(seat.id, seat=seat, has_left=False, left_during=0)
    if change.kind == "arrived":
        return state
    newcomer = Sleuth(seat=seat, is_briefed=True)
    actors = {**state.investigation.actors, newcomer.actor: Actor(place=state.case.places[0].name)}
    return state.but(sleuths=(*state.sleuths, newcomer), investigation=state.investigation.but(actors=actors))
