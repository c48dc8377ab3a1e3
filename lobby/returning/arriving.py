"""What follows a nod: the person's tables are told, and the device gets a seat in the room that it asked from."""

import time
from contextlib import suppress

from lobby import models, people, person_changes
from lobby.models import Person, ReturnRequest
from lobby.news import write_and_publish
from lobby.rules import knocking, membership
from lobby.rules.base import Refused
from lobby.rules.presence import Pulse, Sign
from lobby.rules.room import Evening, Room


def arrive(asked: ReturnRequest, person: Person, namesake: Person | None) -> None:
    """`namesake` is whom the device held under that name. A room that refuses does so again on its join page."""
    if asked.room:
        with suppress(Refused):
            _sit_down(asked, asked.room, person, namesake)
    if namesake and _is_blank(namesake):
        person_changes.delete(namesake)
    elif namesake:
        person_changes.show_in_rooms(namesake)
    _tell_tables(person)


def _tell_tables(person: Person) -> None:
    """It is everyone's check on whoever nodded."""

    def tell(evening: Evening, pulse: Pulse) -> Evening:
        news = f"{person.name} ist auf einem neuen Gerät wieder da."
        told = evening.room.announcing(news, pulse.now, membership.SEAT_NOTICE_SECONDS)
        return evening.in_room(told) if evening.room.members else evening

    for room_id in list(person.rooms.filter(closed_at=None, table__isnull=False).values_list("pk", flat=True)):
        with suppress(Refused):
            write_and_publish(room_id, tell)


def _sit_down(asked: ReturnRequest, row: models.Room, person: Person, namesake: Person | None) -> None:
    device = asked.device

    def sit(evening: Evening, pulse: Pulse) -> Evening:
        room = evening.room
        seat = room.member_for(namesake.pk) if namesake else None
        if seat and seat.device == device and not room.member_for(person.pk):
            return evening.in_room(room.with_member(seat.but(person=person.pk, face=person.face)))
        if room.on_device(device) and evening.game.shares_devices and (room.is_regular(person.pk) or not room.locked):
            return membership.join_beside(evening, device, person.name, pulse.now, person.pk)
        rule = membership.join if asked.is_invited else knocking.knock
        return rule(evening.in_room(knocking.withdraw(room, device)), device, person.name, pulse.now, person.pk)

    write_and_publish(row.pk, sit, {device: Sign(at=time.time())})
    models.Player.objects.update_or_create(key=device, defaults={"last_room": row})


def _is_blank(person: Person) -> bool:
    """On one device only, with nothing in any game and no seat: no more than a name that was typed by mistake."""
    owns_nothing = people.unreferenced(models.Holding, models.Room).filter(pk=person.pk).exists()
    if not owns_nothing or len(people.devices_of(person)) > 1:
        return False
    for row in person.rooms.filter(closed_at=None):
        room = Room.model_validate_json(row.state)
        has_won = any(gone.member.person == person.pk and gone.member.wins for gone in room.departures)
        if has_won or room.member_for(person.pk) or (room.table and room.table.owner == person.pk):
            return False
    return True
