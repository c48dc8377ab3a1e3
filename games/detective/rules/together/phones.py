"""Several people at one phone: which of them has it, and the row of faces that passes it on."""

from dataclasses import dataclass

from games.detective.rules.together.state import Sleuth, State
from lobby.rules.base import Region, Seat, SeatId, View, Viewer


@dataclass(frozen=True)
class Phone(Region):
    template = "detective/together/regions/phone.html"
    seats: tuple[Seat, ...]
    holder: SeatId


def taking(state: State, seat: SeatId) -> State:
    """What this seat found before it passed the phone on is not held up again."""
    latest = max(sleuth.took_phone for sleuth in state.sleuths)
    if 0 < latest == state.sleuth(seat).took_phone:
        return state
    return state.with_sleuth(seat, took_phone=latest + 1, found=None, found_nothing=False, tap=None)


def holder(state: State, viewer: Viewer) -> Sleuth | None:
    """Readers at one phone have watched the intro together, and so have children theirs."""
    sharing = [state.sleuth(seat) for seat in viewer.seats]
    if not (me := max(sharing, key=lambda sleuth: sleuth.took_phone, default=None)):
        return None
    alike = (other for other in sharing if state.is_child(other.seat.id) == state.is_child(me.seat.id))
    return me if me.is_briefed else me.but(is_briefed=any(other.is_briefed for other in alike))


def faces(state: State, viewer: Viewer) -> View:
    if len(viewer.seats) < 2 or not (me := holder(state, viewer)):
        return {}
    return {"phone": Phone(tuple(state.sleuth(seat).seat for seat in viewer.seats), me.seat.id)}
