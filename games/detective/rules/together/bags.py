"""Accessories in a team. The state has a copy of each bag, and the room's game books what is used."""

from games.detective.rules.actions import Use
from games.detective.rules.together.state import Spent, State
from lobby.rules.base import Refused, SeatId


def taking(state: State, seat: SeatId, use: Use) -> State:
    """Takes one out of the seat's bag, for the use that comes next."""
    brought = state.brought_by(seat)
    gear = next((gear for gear, _ in brought.bag if (gear.ref, gear.effect) == (use.ware, use.effect)), None)
    if gear is None:
        raise Refused("Dieses Zubehör hast du nicht in der Tasche.")
    bag = tuple((one, left) for one, pieces in brought.bag if (left := pieces - (one == gear)))
    spent = Spent(by=seat, gear=gear, index=len(state.investigation.used))
    return state.but(brought={**state.brought, seat: brought.but(bag=bag)}, spent=(*state.spent, spent))
