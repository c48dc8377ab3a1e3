"""How a team decides: on an accusation, and in a saga on what is done in court."""

from typing import Literal, TypeVar

from games.detective.rules.together.state import Poll, State, Vote
from lobby.rules.base import Refused, SeatId

P = TypeVar("P", bound=Poll)
Result = Literal["open", "carried", "withdrawn", "rejected"]
SETBACKS: dict[Result, str] = {"withdrawn": "ist zurückgezogen", "rejected": "hat keine Mehrheit"}


def check_none_is_open(state: State, poll: Poll | None) -> None:
    if poll:
        raise Refused(f"Stimmt erst über den Vorschlag von {state.sleuth(poll.by).seat.name} ab.")


def cast(poll: P | None, seat: SeatId, vote: Vote) -> P:
    if not poll or poll.number != vote.proposal:
        raise Refused("Über diesen Vorschlag ist schon entschieden.")
    return poll.but(votes={**poll.votes, seat: vote.agrees})


def result(state: State, poll: Poll) -> Result:
    if state.sleuth(poll.by).has_left or not poll.votes[poll.by]:
        return "withdrawn"
    votes = [poll.votes.get(sleuth.seat.id) for sleuth in state.people]
    if len(votes) - votes.count(False) < state.majority:
        return "rejected"
    return "carried" if votes.count(True) >= state.majority else "open"
