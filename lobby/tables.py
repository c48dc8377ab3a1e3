"""Standing tables as pages and housekeeping see them: who belongs to one, clearing it after an evening, deleting it."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone

from lobby import models, store
from lobby.news import write_and_publish
from lobby.rules import codes
from lobby.rules import table as table_rules
from lobby.rules.base import Refused
from lobby.rules.presence import Pulse
from lobby.rules.room import Device, Evening, Room

# An evening is over after so long without a move or a join. A match that is still running waits as in any room.
EVENING_GAP = timedelta(hours=6)
TABLES_SHOWN = 12


def of_device(device: Device) -> QuerySet[models.Table]:
    """The tables of the people whom this device holds, the liveliest first."""
    tables = models.Table.objects.filter(room__people__holdings__device=device, room__closed_at=None)
    return tables.distinct().select_related("room").order_by("-room__active_at")


def waiting_for(device: Device) -> list[tuple[models.Table, list[models.Person]]]:
    """Each with the people on this device who could sit down at it."""
    return [(table, regulars_on(device, table.room)) for table in of_device(device)[:TABLES_SHOWN]]


def regulars_on(device: Device, row: models.Room) -> list[models.Person]:
    return list(row.people.filter(holdings__device=device).order_by("pk"))


def is_open_to(device: Device, row: models.Room) -> bool:
    """Whether it is a table whose names and history this device may see."""
    room = Room.model_validate_json(row.state)
    return room.table is not None and bool(room.on_device(device) or regulars_on(device, row))


def regulars(row: models.Room) -> list[models.Person]:
    """The owner comes first. If that person is deleted, the table passes to whoever has been at it longest."""
    table = table_rules.of(Room.model_validate_json(row.state))
    people = models.Person.objects.in_bulk(table.regulars)
    return [people[pk] for pk in sorted(table.regulars, key=lambda pk: pk != table.owner) if pk in people]


def is_owned_on(device: Device, row: models.Room) -> bool:
    return any(owner.holdings.filter(device=device).exists() for owner in regulars(row)[:1])


def rest_if_over(row: models.Room) -> bool:
    """Frees the seats of a table whose evening is over, and says whether the row is now outdated.

    Open pages learn of it with their next heartbeat.
    """
    if timezone.now() - row.active_at < EVENING_GAP:
        return False
    room = Room.model_validate_json(row.state)
    if not (room.table and (room.members or room.matches_tonight)):
        return False

    def rest(evening: Evening, pulse: Pulse) -> Evening:
        # Read again under the lock: someone may have sat down meanwhile.
        idle = timezone.now() - models.Room.objects.values_list("active_at", flat=True).get(pk=row.pk)
        patience = timedelta(hours=settings.ROOM_IDLE_HOURS) if evening.running else EVENING_GAP
        return table_rules.rest(evening, pulse.now) if idle >= patience else evening

    try:
        store.write(row.pk, rest)
    except store.RoomClosed:
        raise
    except Refused:
        # Its match is under a seal that no longer opens, which must not cost the table.
        models.Room.objects.filter(pk=row.pk, version=row.version).update(in_match=False, version=F("version") + 1)
        store.write(row.pk, rest)
    return True


def rest_all() -> None:
    """Also deletes the tables whose people have all deleted their profiles."""
    for row in list(models.Room.objects.filter(table__isnull=False, people=None)):
        delete(row)
    idle = models.Room.objects.filter(table__isnull=False, closed_at=None, active_at__lt=timezone.now() - EVENING_GAP)
    for row in list(idle):
        with suppress(Refused):
            rest_if_over(row)


def change(row: models.Room, **changes: object) -> None:
    write_and_publish(row.pk, lambda evening, pulse: evening.in_room(table_rules.changed(evening.room, **changes)))


def begin_season(row: models.Room, number: int) -> None:
    """`number` is the one that was offered, so that a form sent twice begins one season."""

    def begin(evening: Evening, pulse: Pulse) -> Evening:
        return table_rules.next_season(evening) if number == table_rules.of(evening.room).season + 1 else evening

    write_and_publish(row.pk, begin)


def remove_person(row: models.Room, person: int, *, keeps_invitation: bool) -> None:
    def remove(evening: Evening, pulse: Pulse) -> Evening:
        evening = table_rules.without_person(evening, person, pulse.now)
        return evening if keeps_invitation else _with_new_invitation(row, evening)

    write_and_publish(row.pk, remove)


def renew_invitation(row: models.Room) -> None:
    write_and_publish(row.pk, lambda evening, pulse: _with_new_invitation(row, evening))


def _with_new_invitation(row: models.Room, evening: Evening) -> Evening:
    """Part of a write. Shared screens are forgotten too, since they would show the new one."""
    models.Room.objects.filter(pk=row.pk).update(invite_token=codes.new_invite_token())
    models.ReturnRequest.objects.filter(room=row).update(is_invited=False)
    room = evening.room
    return evening.in_room(table_rules.changed(room, screens=(), invitations_voided=room.invitations_voided + 1))


def delete(row: models.Room) -> None:
    """With the room, whose state has names too. Open pages are shown out."""
    with suppress(Refused):
        write_and_publish(row.pk, lambda evening, pulse: evening.in_room(evening.room.but(closed=True)))
    models.Room.objects.filter(pk=row.pk).delete()
