"""Coming, going, and moving a seat to another device."""

import secrets
from typing import Literal

from lobby.rules import codes, names
from lobby.rules.base import Refused, RosterChange
from lobby.rules.match import RosterChanged
from lobby.rules.room import MAX_MEMBERS, Departure, Device, Evening, Member, Room, SeatCode

SEAT_CODE_SECONDS = 600
# A seat changing hands is shown for long: it is everyone's check on the host.
SEAT_NOTICE_SECONDS = 20
BOT_NAMES = (
    *("Blechbert", "Schraubi", "Pixel", "Kabelix", "Akku", "Dosi", "Funki", "Turbo", "Zahni", "Bitzi"),
    *("Lötti", "Mega", "Chip", "Diode", "Ohmi", "Spuli", "Volti", "Nieti", "Watti", "Robo"),
)


class NameHeldByAbsentee(Refused):
    """Probably the same person on another device, who needs a seat code and not another name."""


def join(evening: Evening, device: Device, typed_name: str, now: float) -> Evening:
    if evening.room.on_device(device):
        return evening
    if evening.room.locked:
        raise Refused("Der Raum ist abgeschlossen. Bitte den Host, ihn zu öffnen.")
    return add(evening, device, names.clean(typed_name), now)


def add_to_device(evening: Evening, device: Device, typed_name: str, now: float) -> Evening:
    if not evening.game.shares_devices:
        raise Refused("Bei diesem Spiel braucht jede Person ihr eigenes Gerät.")
    if evening.room.locked and not evening.room.is_hosted_on(device):
        raise Refused("Der Raum ist abgeschlossen. Bitte den Host, ihn zu öffnen.")
    _require_free_seat(evening)
    return add(evening, device, names.clean(typed_name), now)


def add_bot(evening: Evening, now: float) -> Evening:
    if not evening.game.has_bots:
        raise Refused("Bei diesem Spiel gibt es keine Bots.")
    _require_free_seat(evening)
    taken = {names.key(member.name) for member in evening.room.members}
    candidates = (*BOT_NAMES, *(f"Bot {number}" for number in range(1, MAX_MEMBERS + 1)))
    return add(evening, None, next(name for name in candidates if names.key(name) not in taken), now)


def _require_free_seat(evening: Evening) -> None:
    most = evening.game.seat_limits(evening.options)[1]
    if len(evening.lineup) >= most:
        raise Refused(f"Alle {most} Plätze sind besetzt.")


def add(evening: Evening, device: Device | None, name: str, now: float) -> Evening:
    room = evening.room
    if len(room.members) >= MAX_MEMBERS:
        raise Refused(f"Der Raum ist voll: Mehr als {MAX_MEMBERS} passen nicht hinein.")
    for other in room.members:
        if names.key(other.name) == names.key(name):
            if device and _lacks_a_device(evening, other):
                moved = _on_device(room, other, device)
                return evening.in_room(moved.announcing(f"{other.name} spielt jetzt auf einem eigenen Gerät.", now))
            if other.device in room.absent:
                raise NameHeldByAbsentee(
                    f"„{other.name}“ ist schon im Raum, aber gerade nicht verbunden. "
                    "Bist du das? Dann lass dir vom Host einen Platz-Code geben."
                )
            raise Refused(f"„{other.name}“ ist schon im Raum. Bitte wähle einen anderen Namen.")
    member = Member(id=room.next_id, name=name, device=device)
    for departure in room.departures:
        earlier = departure.member
        if departure.reason != "moved" and (earlier.device, names.key(earlier.name)) == (
            device,
            names.key(name),
        ):
            member = earlier.but(name=name)
            room = room.but(departures=tuple(d for d in room.departures if d is not departure))
    room = room.but(
        members=(*room.members, member),
        queue=(*room.queue, member.id),
        knocks=tuple(knock for knock in room.knocks if knock.device != device),
        next_id=max(room.next_id, member.id + 1),
    )
    return tell_match(evening.in_room(room.announcing(f"{name} ist dabei.", now)), "arrived", member, now)


def _lacks_a_device(evening: Evening, member: Member) -> bool:
    """A name added on someone else's phone, in a game that gives it no seat there. It has no secrets and no rights."""
    room, game, match = evening.room, evening.game, evening.match
    if game.shares_devices or member.device is None or member.id == room.host:
        return False
    return member != room.on_device(member.device)[0] and not (match and member.id in game.seated(match.state))


def _on_device(room: Room, member: Member, device: Device) -> Room:
    return room.but(
        members=tuple(other.but(device=device) if other.id == member.id else other for other in room.members),
        seat_codes=tuple(code for code in room.seat_codes if code.member != member.id),
        knocks=tuple(knock for knock in room.knocks if knock.device != device),
    )


def tell_match(evening: Evening, kind: Literal["left", "arrived", "admitted"], member: Member, now: float) -> Evening:
    if not evening.running:
        return evening
    return evening.after(RosterChanged(at=now, change=RosterChange(kind=kind, seat=member.seat)))


def depart(evening: Evening, member: Member, reason: Literal["left", "removed"], now: float) -> Evening:
    room = _noting(evening.room, Departure(member=member, reason=reason)).but(
        members=tuple(other for other in evening.room.members if other.id != member.id),
        queue=tuple(other for other in evening.room.queue if other != member.id),
        seat_codes=tuple(code for code in evening.room.seat_codes if code.member != member.id),
    )
    room = room.announcing(f"{member.name} {'ist gegangen' if reason == 'left' else 'wurde entfernt'}.", now)
    if not room.people():
        room = room.but(closed=True)
    elif room.host == member.id:
        room = make_host(room, (room.present() or room.people())[0], now)
    return tell_match(evening.in_room(room), "left", member, now)


def _noting(room: Room, departure: Departure) -> Room:
    return room.but(departures=(*room.departures, departure)[-MAX_MEMBERS:])


def make_host(room: Room, member: Member, now: float) -> Room:
    if member.device is None:
        raise Refused("Ein Bot kann nicht Host sein.")
    return room.but(host=member.id).announcing(f"{member.name} ist jetzt Host.", now)


def offer_seat(room: Room, giver: Member, member: Member, now: float) -> Room:
    if member.device not in room.absent:
        raise Refused(f"{member.name} ist verbunden. Nur ein getrennter Platz lässt sich weitergeben.")
    code = SeatCode(member=member.id, code=codes.new_code(codes.SEAT_CODE_LENGTH), expires=now + SEAT_CODE_SECONDS)
    others = tuple(other for other in room.seat_codes if other.member != member.id)
    text = f"{giver.name} gibt den Platz von {member.name} an ein neues Gerät."
    return room.but(seat_codes=(*others, code)).announcing(text, now, SEAT_NOTICE_SECONDS)


def claim_seat(evening: Evening, device: Device, typed_code: str, now: float) -> Evening:
    room, wanted = evening.room, codes.tidy(typed_code).encode()
    offer = next((c for c in room.seat_codes if secrets.compare_digest(c.code.encode(), wanted)), None)
    if offer is None or offer.expires <= now:
        raise Refused("Dieser Platz-Code stimmt nicht oder gilt nicht mehr. Lass dir vom Host einen neuen geben.")
    if room.on_device(device) and not evening.game.shares_devices:
        raise Refused("Dieses Gerät hat schon einen Platz. Verlasse zuerst den Raum.")
    member = room.member(offer.member)
    room = _on_device(_noting(room.without_toasts(), Departure(member=member, reason="moved")), member, device)
    sharing = [other.name for other in evening.room.on_device(device)]
    where = f"dem Gerät von {sharing[0]}" if sharing else "einem neuen Gerät"
    return evening.in_room(room.announcing(f"{member.name} spielt jetzt auf {where}.", now, SEAT_NOTICE_SECONDS))
