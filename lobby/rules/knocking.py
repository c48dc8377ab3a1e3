"""At a standing table and in games that check their guests, whoever only typed the code waits to be let in."""

import secrets

from lobby.rules import membership, names, table
from lobby.rules.base import Refused
from lobby.rules.room import MAX_MEMBERS, Device, Evening, Knock, Room

SYMBOLS = 16
SYMBOLS_SHOWN = 3
KNOCK_SECONDS = 600


def knock(evening: Evening, device: Device, typed_name: str, now: float, person: int | None = None) -> Evening:
    room = evening.room
    if room.table and not (room.is_regular(person) or room.on_device(device) or room.member_for(person)):
        # Not even a refusal tells a stranger who sits here.
        _require_open_door(room)
    else:
        # Tried first, so that a taken name is refused now and not after the wait.
        joined = membership.join(evening, device, typed_name, now, person)
        is_known = room.lets_back_in(device) or room.on_device(device) or room.member_for(person)
        if room.table or is_known or not evening.game.checks_guests:
            return joined
    if room.knock_of(device):
        return evening
    name = names.clean(typed_name)
    if any(names.key(other.name) == names.key(name) for other in room.knocks):
        raise Refused(f"„{name}“ wartet schon vor der Tür. Bitte wähle einen anderen Namen.")
    return evening.in_room(_waiting(room, device, name, now, person=person))


def knock_as_screen(evening: Evening, device: Device, now: float) -> Evening:
    if evening.room.knows(device):
        return evening
    _require_open_door(evening.room)
    return evening.in_room(_waiting(evening.room, device, "Ein Fernseher", now, is_screen=True))


def _require_open_door(room: Room) -> None:
    if not room.members:
        raise Refused("Gerade ist niemand da, der aufmachen könnte. Klopf noch einmal, wenn jemand am Tisch sitzt.")
    if room.locked:
        raise membership.NeedsSeatCode(membership.LOCKED)


def _waiting(
    room: Room, device: Device, name: str, now: float, *, person: int | None = None, is_screen: bool = False
) -> Room:
    if len(room.knocks) >= MAX_MEMBERS:
        raise Refused("Gerade warten zu viele vor der Tür. Scanne den QR-Code, dann bist du sofort drin.")
    waiting = Knock(
        id=room.next_id,
        device=device,
        name=name,
        symbols=tuple(secrets.SystemRandom().sample(range(SYMBOLS), SYMBOLS_SHOWN)),
        expires=now + KNOCK_SECONDS,
        person=person,
        is_screen=is_screen,
    )
    return room.but(knocks=(*room.knocks, waiting), next_id=room.next_id + 1)


def answer(evening: Evening, knock_id: int, admit: bool, now: float) -> Evening:
    waiting = next((knock for knock in evening.room.knocks if knock.id == knock_id), None)
    if waiting is None:
        raise Refused("Da wartet niemand mehr.")
    if admit and waiting.is_screen:
        return evening.in_room(table.with_screen(withdraw(evening.room, waiting.device), waiting.device))
    if admit:
        return membership.let_in(evening, waiting.device, waiting.name, now, waiting.person)
    return evening.in_room(withdraw(evening.room, waiting.device))


def withdraw(room: Room, device: Device) -> Room:
    return room.but(knocks=tuple(knock for knock in room.knocks if knock.device != device))
