"""An open vote, as one device shows it."""

from dataclasses import dataclass

from cases.logic.kinds import puzzle_of
from cases.logic.world import Character
from games.detective.rules.together import phones, voting
from games.detective.rules.together.state import Poll, State
from games.detective.rules.view import Known
from lobby.rules.base import Region, Seat, Viewer


@dataclass(frozen=True)
class Voter:
    seat: Seat
    vote: bool | None


@dataclass(frozen=True)
class Ballot(Region):
    template = "detective/together/regions/ballot.html"
    number: int
    by: Seat
    suspect: Character
    evidence: tuple[Known, ...]
    ayes: int
    majority: int
    missing: tuple[str, ...]
    ends_at: float
    # Those at this device apart from the proposer, beginning with whoever has it.
    voters: tuple[Voter, ...]
    # The proposer is at this device.
    is_mine: bool
    is_shared: bool
    in_pictures: bool
    # What is proposed. A saga's court has more than accusations.
    wish: str = "accuse"


def ballot_on(state: State, poll: Poll, viewer: Viewer, suspect: Character, evidence: tuple[Known, ...]) -> Ballot:
    me, counted = phones.holder(state, viewer), voting.voters(state, poll)
    seats = sorted(viewer.seats, key=lambda seat: bool(me and seat != me.seat.id))
    return Ballot(
        number=poll.number,
        by=state.sleuth(poll.by).seat,
        suspect=suspect,
        evidence=evidence,
        ayes=sum(poll.votes.get(person.seat.id, False) for person in counted),
        majority=voting.majority(state, poll),
        missing=tuple(person.seat.name for person in counted if person.seat.id not in poll.votes),
        ends_at=poll.ends_at,
        voters=tuple(Voter(state.sleuth(seat).seat, poll.votes.get(seat)) for seat in seats if seat != poll.by),
        is_mine=poll.by in seats,
        is_shared=len(seats) > 1,
        in_pictures=not puzzle_of(state.case).needs_reading or bool(me and state.is_child(me.seat.id)),
    )
