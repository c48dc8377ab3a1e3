"""How a team decides: on an accusation, and in a saga on what is done in court."""

from typing import Literal, TypeVar

from games.detective.rules.together.actions import Vote
from games.detective.rules.together.state import Poll, Sleuth, State
from lobby.rules.base import Refused, SeatId

P = TypeVar("P", bound=Poll)
Result = Literal["open", "carried", "withdrawn", "rejected"]
SETBACKS: dict[Result, str] = {"withdrawn": "ist zurückgezogen", "rejected": "hat keine Mehrheit"}
# Long enough to hear the question and find the thumb.
CHILDREN_SECONDS = 15


def check_none_is_open(state: State, poll: Poll | None) -> None:
    if poll:
        raise Refused(f"Stimmt erst über den Vorschlag von {state.sleuth(poll.by).seat.name} ab.")


def wait_for_children(state: State, proposer: SeatId, now: float) -> float | None:
    others = (sleuth.seat.id for sleuth in state.people if sleuth.seat.id != proposer)
    return now + CHILDREN_SECONDS if any(map(state.is_child, others)) else None


def cast(poll: P | None, seat: SeatId, vote: Vote) -> P:
    if not poll or poll.number != vote.proposal:
        raise Refused("Über diesen Vorschlag ist schon entschieden.")
    return poll.but(votes=poll.votes | dict.fromkeys((seat, *vote.also), vote.agrees))


def voters(state: State, poll: Poll) -> list[Sleuth]:
    """Those who count."""
    return [one for one in state.people if poll.waits_until or one.seat.id in poll.votes or one in state.readers]


def majority(state: State, poll: Poll) -> int:
    return len(voters(state, poll)) // 2 + 1


def result(state: State, poll: Poll) -> Result:
    if state.sleuth(poll.by).has_left or not poll.votes[poll.by]:
        return "withdrawn"
    votes, needed = [poll.votes.get(sleuth.seat.id) for sleuth in voters(state, poll)], majority(state, poll)
    if len(votes) - votes.count(False) < needed:
        return "rejected"
    return "carried" if votes.count(True) >= needed else "open"
