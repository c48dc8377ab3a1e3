"""Coming, going, and moving a seat to another device."""

import secrets
from collections.abc import Sequence
from typing import Literal

from common.german import listed
from lobby.rules import codes, names, table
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
LOCKED = "Der Raum ist abgeschlossen. Bitte den Host, ihn zu öffnen."


class NeedsSeatCode(Refused):
    """Perhaps someone who is in the room already and has changed device. The page then offers the seat code."""


def join(evening: Evening, device: Device, typed_name: str, now: float, person: int | None = None) -> Evening:
    """`person` is one that the device holds. A name alone never proves who someone is."""
    room = evening.room
    if room.on_device(device):
        return evening
    if member := room.member_for(person):
        if _knows_another_seat(evening, member.but(device=device)):
            raise Refused("Dieses Gerät hat in diesem Spiel schon auf einem anderen Platz mitgespielt.")
        return _move_seat(evening, member, device, now)
    name = names.clean(typed_name)
    if room.locked and not (_holder_of(room, name) or room.is_regular(person)):
        earlier = _earlier_self(evening, device, name, person)
        if not room.lets_back_in(device) or (earlier and earlier.reason == "removed"):
            raise NeedsSeatCode(LOCKED)
    return let_in(evening, device, name, now, person)


def join_beside(evening: Evening, device: Device, name: str, now: float, person: int) -> Evening:
    """One more of the people whom a seated device holds, in a game that shares devices."""
    if member := evening.room.member_for(person):
        return evening if member.device == device else _move_seat(evening, member, device, now)
    return add(evening, device, name, now, person)


def let_in(evening: Evening, device: Device, name: str, now: float, person: int | None = None) -> Evening:
    """Names that left together with their device come back together, and the first may come under a new name."""
    if _holder_of(evening.room, name):
        return add(evening, device, name, now, person)
    returning = [gone for gone in evening.room.gone_from(device) if not gone.device_stayed]
    # Someone else whom the device holds is not the one who left under a new name.
    renamed = (gone for gone in returning if None in (person, gone.member.person))
    earlier = _earlier_self(evening, device, name, person) or next(renamed, None)
    evening = _seat(evening, device, name, earlier, now, person)
    if earlier not in returning:
        return evening
    for gone in evening.room.gone_from(device):
        is_free = len(evening.room.members) < MAX_MEMBERS and not _holder_of(evening.room, gone.member.name)
        is_back = evening.room.member_for(gone.member.person)
        if gone.reason == "left" and not gone.device_stayed and is_free and not is_back:
            evening = _seat(evening, device, gone.member.name, gone, now, gone.member.person)
    return evening


def add_to_device(evening: Evening, device: Device, typed_name: str, now: float) -> Evening:
    room, name = evening.room, names.clean(typed_name)
    if not evening.game.shares_devices:
        raise Refused("Bei diesem Spiel braucht jede Person ihr eigenes Gerät.")
    earlier = _earlier_self(evening, device, name)
    walked_out = earlier is not None and (earlier.member.device, earlier.reason) == (device, "left")
    if room.locked and not (room.is_hosted_on(device) or walked_out):
        raise Refused(LOCKED)
    if not earlier:
        _require_free_seat(evening)
    return add(evening, device, name, now)


def rename(room: Room, member: Member, typed_name: str, now: float) -> Room:
    name = names.clean(typed_name)
    if name == member.name:
        return room
    if (holder := _holder_of(room, name)) and holder != member:
        raise Refused(f"„{holder.name}“ ist schon im Raum. Bitte wähle einen anderen Namen.")
    members = tuple(other.but(name=name) if other == member else other for other in room.members)
    return room.but(members=members).announcing(f"{member.name} heißt jetzt {name}.", now)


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


def add(evening: Evening, device: Device | None, name: str, now: float, person: int | None = None) -> Evening:
    room = evening.room
    if not (holder := _holder_of(room, name)):
        return _seat(evening, device, name, _earlier_self(evening, device, name, person), now, person)
    if not (device and _lacks_a_device(evening, holder)):
        raise _name_taken(room, holder)
    moved = _on_device(room, holder.but(person=person, face=""), device)
    return evening.in_room(moved.announcing(f"{holder.name} spielt jetzt auf einem eigenen Gerät.", now))


def _holder_of(room: Room, name: str) -> Member | None:
    return next((member for member in room.members if names.key(member.name) == names.key(name)), None)


def _name_taken(room: Room, holder: Member) -> Refused:
    taken = f"„{holder.name}“ ist schon im Raum"
    if holder.device in room.absent:
        return NeedsSeatCode(
            f"{taken}, aber gerade nicht verbunden. Bist du das? Dann lass dir vom Host einen Platz-Code geben."
        )
    if holder.device and len(room.on_device(holder.device)) > 1:
        return NeedsSeatCode(
            f"{taken}, an einem geteilten Gerät. Bist du das? "
            "Dann wähle dort bei deinem Namen „Auf ein anderes Gerät umziehen“ und gib hier den Platz-Code ein."
        )
    return Refused(f"{taken}. Bitte wähle einen anderen Namen.")


def _earlier_self(evening: Evening, device: Device | None, name: str, person: int | None = None) -> Departure | None:
    """Who left as this person, or under this name. A seat with secrets waits for its person or its device."""
    room = evening.room
    for gone in reversed(room.departures):
        if person and gone.member.person == person and gone.reason != "moved":
            return gone
    for gone in reversed(room.departures):
        if gone.reason == "moved" or names.key(gone.member.name) != names.key(name):
            continue
        has_secrets = evening.running and gone.had_seat and gone.match == room.matches_started
        is_free = device and gone.member.device and (evening.game.shares_devices or not has_secrets)
        if gone.member.device == device or is_free:
            return gone
    return None


def _seat(
    evening: Evening, device: Device | None, name: str, earlier: Departure | None, now: float, person: int | None
) -> Evening:
    room = evening.room
    if len(room.members) >= MAX_MEMBERS:
        raise Refused(f"Der Raum ist voll: Mehr als {MAX_MEMBERS} passen nicht hinein.")
    member = Member(id=room.next_id, name=name, device=device, person=person)
    news = f"{name} ist dabei."
    if earlier:
        member = earlier.member.but(name=name, device=device, person=person, face="")
        # That the old device has seen this seat's secrets stays on record.
        trace = (earlier.but(reason="moved"),) if earlier.had_seat and evening.running else ()
        others = (gone for gone in room.departures if gone.reason == "moved" or gone.member.id != member.id)
        room = room.but(departures=(*others, *trace))
        if names.key(earlier.member.name) != names.key(name):
            news = f"{earlier.member.name} ist wieder dabei und heißt jetzt {name}."
    room = room.but(
        members=(*room.members, member),
        queue=(*room.queue, member.id),
        knocks=tuple(knock for knock in room.knocks if knock.device != device),
        next_id=max(room.next_id, member.id + 1),
        host=room.host if room.members else member.id,
    )
    return tell_match(evening.in_room(room.announcing(news, now)), "arrived", member, now)


def _lacks_a_device(evening: Evening, member: Member) -> bool:
    """A name on someone else's phone, in a game that gives it no seat there. It has no secrets and no rights."""
    room, game, match = evening.room, evening.game, evening.running
    if game.shares_devices or member.device is None or member.id == room.host:
        return False
    playing = game.seated(match.state) if match else [seat.id for seat in evening.lineup]
    return len(room.on_device(member.device)) > 1 and member.id not in playing


def _on_device(room: Room, member: Member, device: Device) -> Room:
    return room.but(
        members=tuple(member.but(device=device) if other.id == member.id else other for other in room.members),
        seat_codes=tuple(code for code in room.seat_codes if code.member != member.id),
        knocks=tuple(knock for knock in room.knocks if knock.device != device),
    )


def tell_match(evening: Evening, kind: Literal["left", "arrived", "admitted"], member: Member, now: float) -> Evening:
    if not evening.running:
        return evening
    if kind != "left" and _knows_another_seat(evening, member):
        if kind == "admitted":
            raise Refused(f"{member.name} oder dieses Gerät hat in diesem Spiel schon mitgespielt.")
        return evening
    return evening.after(RosterChanged(at=now, change=RosterChange(kind=kind, seat=member.seat)))


def _knows_another_seat(evening: Evening, member: Member) -> bool:
    """In a game with secrets for each device, neither a device nor a name that has had a seat gets a second one."""
    room, game, match = evening.room, evening.game, evening.running
    if game.shares_devices or member.device is None or match is None:
        return False
    seats = {other.id for other in room.on_device(member.device)} & set(game.seated(match.state))
    for gone in room.departures:
        is_same = gone.member.device == member.device or names.key(gone.member.name) == names.key(member.name)
        if is_same and gone.had_seat and gone.match == room.matches_started:
            seats.add(gone.member.id)
    return bool(seats - {member.id})


def depart(evening: Evening, leaving: Sequence[Member], reason: Literal["left", "removed"], now: float) -> Evening:
    """`leaving` is one member, or several of one device."""
    room, gone = evening.room, {member.id for member in leaving}
    room = _noting(evening, leaving, reason).but(
        members=tuple(member for member in room.members if member.id not in gone),
        queue=tuple(member_id for member_id in room.queue if member_id not in gone),
        seat_codes=tuple(code for code in room.seat_codes if code.member not in gone),
    )
    one, several = ("ist gegangen", "sind gegangen") if reason == "left" else ("wurde entfernt", "wurden entfernt")
    who = listed([member.name for member in leaving])
    room = room.announcing(f"{who} {one if len(leaving) == 1 else several}.", now)
    if room.table and not room.people():
        return table.vacate(evening.in_room(room), now)
    if not room.people():
        room = room.but(closed=True)
    elif room.host in gone:
        room = make_host(room, (room.present() or room.people())[0], now)
    evening = evening.in_room(room)
    for member in leaving:
        evening = tell_match(evening, "left", member, now)
    return evening


def forget_person(evening: Evening, person: int, now: float) -> Evening:
    """Of someone who is deleted, only the fact that their device has seen a seat of the running match stays."""
    if member := evening.room.member_for(person):
        evening = depart(evening, [member], "left", now)
    room, departures = evening.room, []
    for gone in room.departures:
        if gone.member.person != person:
            departures.append(gone)
        elif evening.running and gone.had_seat and gone.match == room.matches_started:
            departures.append(gone.but(reason="moved", member=gone.member.but(person=None, face="", wins=0)))
    knocks = tuple(knock for knock in room.knocks if knock.person != person)
    return evening.in_room(room.but(departures=tuple(departures), knocks=knocks))


def _noting(
    evening: Evening, leaving: Sequence[Member], reason: Literal["left", "removed", "moved"], seat_code: str = ""
) -> Room:
    room, match = evening.room, evening.running
    seated = evening.game.seated(match.state) if match else ()
    departures = [
        *room.departures,
        *(
            Departure(
                member=member,
                reason=reason,
                match=room.matches_started if match else None,
                had_seat=member.id in seated,
                device_stayed=len(room.on_device(member.device or "")) > len(leaving),
                seat_code=seat_code,
            )
            for member in leaving
        ),
    ]
    while len(departures) > MAX_MEMBERS:
        # The oldest goes first, but those with a seat to return to or a win in the tally go last.
        departures.remove(min(departures, key=lambda gone: _matters(room, gone)))
    return room.but(departures=tuple(departures))


def _matters(room: Room, gone: Departure) -> bool:
    return (gone.had_seat and gone.match == room.matches_started) or (gone.reason != "moved" and gone.member.wins > 0)


def make_host(room: Room, member: Member, now: float) -> Room:
    if member.device is None:
        raise Refused("Ein Bot kann nicht Host sein.")
    if room.host == member.id:
        return room
    return room.but(host=member.id).announcing(f"{member.name} ist jetzt Host.", now)


def offer_seat(room: Room, giver: Member, member: Member, now: float) -> Room:
    by_owner = giver.device == member.device
    if not by_owner and member.device not in room.absent:
        raise Refused(f"{member.name} ist verbunden. Nur ein getrennter Platz lässt sich weitergeben.")
    if any((code.member, code.by_owner) == (member.id, by_owner) and code.expires > now for code in room.seat_codes):
        return room
    code = SeatCode(
        member=member.id,
        code=codes.new_code(codes.SEAT_CODE_LENGTH),
        expires=now + SEAT_CODE_SECONDS,
        by_owner=by_owner,
    )
    room = room.but(seat_codes=(*(other for other in room.seat_codes if other.member != member.id), code))
    if by_owner:
        return room
    return room.announcing(
        f"{giver.name} gibt den Platz von {member.name} an ein neues Gerät.", now, SEAT_NOTICE_SECONDS
    )


def claim_seat(evening: Evening, device: Device, typed_code: str, now: float) -> Evening:
    room, wanted = evening.room, codes.tidy(typed_code)
    sharing = room.on_device(device)
    here = {member.id for member in sharing}
    if wanted and any(gone.seat_code == wanted and gone.member.id in here for gone in room.departures):
        return evening
    offer = next((c for c in room.seat_codes if secrets.compare_digest(c.code.encode(), wanted.encode())), None)
    if offer is None or offer.expires <= now:
        raise Refused("Dieser Platz-Code stimmt nicht oder gilt nicht mehr. Lass dir einen neuen geben.")
    if offer.member in here:
        raise Refused("Dieser Platz ist schon hier. Gib den Code auf dem neuen Gerät ein.")
    if sharing and not evening.game.shares_devices:
        raise Refused("Dieses Gerät hat schon einen Platz. Verlasse zuerst den Raum.")
    return _move_seat(evening, room.member(offer.member), device, now, offer.code)


def _move_seat(evening: Evening, member: Member, device: Device, now: float, seat_code: str = "") -> Evening:
    """The old device loses the seat, and everyone is told."""
    sharing = evening.room.on_device(device)
    room = _on_device(_noting(evening, [member], "moved", seat_code).without_toasts(), member, device)
    where = f"dem Gerät von {sharing[0].name}" if sharing else "einem neuen Gerät"
    return evening.in_room(room.announcing(f"{member.name} spielt jetzt auf {where}.", now, SEAT_NOTICE_SECONDS))
