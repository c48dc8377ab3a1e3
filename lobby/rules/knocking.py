"""For games that check their guests: whoever only typed the code waits until the host lets them in."""

import secrets

from lobby.rules import membership, names
from lobby.rules.base import Refused
from lobby.rules.room import MAX_MEMBERS, Device, Evening, Knock, Room

SYMBOLS = 16
SYMBOLS_SHOWN = 3
KNOCK_SECONDS = 600


def knock(evening: Evening, device: Device, typed_name: str, now: float, person: int | None = None) -> Evening:
    room = evening.room
    # Tried first in any case, so that a taken name is refused now and not after the wait.
    joined = membership.join(evening, device, typed_name, now, person)
    if not evening.game.checks_guests or room.lets_back_in(device) or room.on_device(device) or room.member_for(person):
        return joined
    if room.knock_of(device):
        return evening
    if len(room.knocks) >= MAX_MEMBERS:
        raise Refused("Gerade warten zu viele vor der Tür. Scanne den QR-Code, dann bist du sofort drin.")
    name = names.clean(typed_name)
    if any(names.key(other.name) == names.key(name) for other in room.knocks):
        raise Refused(f"„{name}“ wartet schon vor der Tür. Bitte wähle einen anderen Namen.")
    symbols = tuple(secrets.SystemRandom().sample(range(SYMBOLS), SYMBOLS_SHOWN))
    waiting = Knock(
        id=room.next_id, device=device, name=name, symbols=symbols, expires=now + KNOCK_SECONDS, person=person
    )
    return evening.in_room(room.but(knocks=(*room.knocks, waiting), next_id=room.next_id + 1))


def answer(evening: Evening, knock_id: int, admit: bool, now: float) -> Evening:
    waiting = next((knock for knock in evening.room.knocks if knock.id == knock_id), None)
    if waiting is None:
        raise Refused("Da wartet niemand mehr.")
    if admit:
        return membership.let_in(evening, waiting.device, waiting.name, now, waiting.person)
    return evening.in_room(withdraw(evening.room, waiting.device))


def withdraw(room: Room, device: Device) -> Room:
    return room.but(knocks=tuple(knock for knock in room.knocks if knock.device != device))
