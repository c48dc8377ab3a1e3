"""Gives the members of a room their people. The rules know only names and devices, so this follows each write."""

from dataclasses import replace

from lobby import models, people, space
from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.match import RosterChanged
from lobby.rules.room import Evening, Member, Room


def link(room_id: int, before: Evening, after: Evening) -> Evening:
    """Asks the database only if the members have changed, or one was stored without a person."""
    room = after.room
    if room.members == before.room.members and all(member.person for member in room.people()):
        return after
    earlier = {member.id: member for member in before.room.members}
    for member in room.people():
        was = earlier.get(member.id)
        if not (was and member.person and member.face and member.name == was.name):
            if not (was or member.person or before.room.knock_of(member.device or "")):
                _refuse_a_regulars_name(room, member)
            room = room.with_member(_linked(room_id, room, member, was))
    if (seated := room.person_ids()) != before.room.person_ids():
        people.touch(seated - before.room.person_ids())
        models.Room.objects.only("pk").get(pk=room_id).people.set(models.Person.objects.filter(pk__in=seated))
    return after if room == after.room else _with_faces(before, after.in_room(room))


def _refuse_a_regulars_name(room: Room, newcomer: Member) -> None:
    """On a new phone a regular types their name as ever, and would begin again as a second person."""
    if not room.table or people.called(newcomer.device or "", newcomer.name):
        return
    for regular in models.Person.objects.filter(pk__in=room.table.regulars):
        if names.key(regular.name) == names.key(newcomer.name):
            raise Refused(
                f"„{regular.name}“ gehört schon zum Stammtisch. Bist du das? Dann hol dein Profil mit "
                "„Ich war schon mal hier“. Sonst wähle bitte einen anderen Namen."
            )


def _linked(room_id: int, room: Room, member: Member, was: Member | None) -> Member:
    assert member.device is not None
    device, others = member.device, [other for other in room.members if other.id != member.id]
    person = people.held(device, member.person)
    if was and member.person and member.name != was.name:
        # A seat that the host gave to this device is renamed without its person.
        if person is None:
            return member
        # If they were renamed elsewhere, the seat is only following.
        if person.name != member.name:
            if (namesake := people.called(device, member.name)) and namesake != person:
                person = namesake
            else:
                people.rename(device, person, member.name)
    if person is None:
        household = None if was else space.household_of(room_id)
        person = people.named(device, member.name, household, [other.face for other in others])
    if any(other.person == person.pk for other in others):
        if was == member:
            # Stored earlier, and here twice. This seat stays a guest's, so that the room can still be written.
            return member
        raise Refused(f"{person.name} ist schon im Raum.")
    return member.but(person=person.pk, face=person.face)


def _with_faces(before: Evening, after: Evening) -> Evening:
    """Tells a running match of its newcomers again, now that they have faces."""
    match, faces = before.match, {member.id: member.face for member in after.room.members}
    if not (match and after.match and any(isinstance(event, RosterChanged) for event in after.match.unsaved)):
        return after
    for event in after.match.unsaved:
        if isinstance(event, RosterChanged) and (seat := event.change.seat).id in faces:
            event = event.but(change=event.change.but(seat=seat.but(face=faces[seat.id])))
        match = match.after(event)
    return replace(after, match=match)
