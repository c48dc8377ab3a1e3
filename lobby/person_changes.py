"""Changes to a person that the rooms they sit in must follow."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction

from lobby import belongings
from lobby.models import Holding, Person
from lobby.news import write_and_publish
from lobby.rules import knocking, membership, table
from lobby.rules.base import Refused
from lobby.rules.presence import Pulse
from lobby.rules.room import Device, Evening


def _in_each_room(person: Person, step: Callable[[Evening, Pulse], Evening]) -> None:
    for room_id in list(person.rooms.filter(closed_at=None).values_list("pk", flat=True)):
        # It may have closed just now, or its match is under a seal that no longer opens.
        with suppress(Refused):
            write_and_publish(room_id, step)


def show_in_rooms(person: Person) -> None:
    """After a new name or face. Where someone else has that name, the seat keeps its old one."""

    def update(evening: Evening, pulse: Pulse) -> Evening:
        if not (member := evening.room.member_for(person.pk)):
            return evening
        room = evening.room.with_member(member := member.but(face=person.face))
        with suppress(Refused):
            room = membership.rename(room, member, person.name, pulse.now)
        return evening.in_room(room)

    _in_each_room(person, update)


def take_back(device: Device, holding: Holding) -> None:
    """The other device loses the person and their seats, which come to `device` where the room allows it."""
    person = holding.person

    def unseat(evening: Evening, pulse: Pulse) -> Evening:
        room = evening.room
        if (knock := room.knock_of(holding.device)) and knock.person == person.pk:
            return evening.in_room(knocking.withdraw(room, holding.device))
        if not (member := room.member_for(person.pk)) or member.device != holding.device:
            return evening
        if not room.on_device(device):
            with suppress(Refused):
                return membership.join(evening, device, person.name, pulse.now, person.pk)
        return membership.depart(evening, [member], "left", pulse.now)

    with transaction.atomic():
        Holding.objects.filter(pk=holding.pk).delete()
        person.return_requests.filter(device=holding.device).delete()
        # That device may have seen the code.
        Person.objects.filter(pk=person.pk).update(move_code="", move_code_until=None)
    _in_each_room(person, unseat)


def delete(person: Person) -> None:
    def forget(evening: Evening, pulse: Pulse) -> Evening:
        if evening.room.table and not evening.running:
            return table.without_person(evening, person.pk, pulse.now)
        evening = membership.forget_person(evening, person.pk, pulse.now)
        return evening.in_room(table.without_regular(evening.room, person.pk)) if evening.room.table else evening

    _in_each_room(person, forget)
    with transaction.atomic():
        belongings.reset(person)
        Person.objects.filter(pk=person.pk).delete()
