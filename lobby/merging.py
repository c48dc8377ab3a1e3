"""Makes one person of two. An app moves what it keeps with `merge_people`."""

from functools import partial

from django.apps import apps
from django.db import transaction

from lobby import models, person_changes, store
from lobby.models import Holding, Person, Result
from lobby.rules import membership, table
from lobby.rules.base import Refused
from lobby.rules.presence import Pulse
from lobby.rules.room import Evening


def merge(kept: Person, other: Person) -> None:
    """All or nothing. `kept` keeps name and face, and every device that held either holds them."""
    if kept == other:
        raise Refused("Wähle zwei verschiedene Profile.")
    with transaction.atomic():
        # Rooms are locked before people, as when a match pays.
        rooms = list(other.rooms.filter(closed_at=None).order_by("pk").select_for_update(of=["self"]))
        both = Person.objects.filter(pk__in=[kept.pk, other.pk]).order_by("pk").select_for_update(no_key=True)
        if len(both) < 2:
            # Another tab was first.
            return
        _move_holdings(kept, other)
        _move_results(kept, other)
        for row in rooms:
            store.write(row.pk, partial(_in_room, kept.pk, other.pk))
            row.people.add(kept)
        for app in apps.get_app_configs():
            if hasattr(app, "merge_people"):
                app.merge_people(kept, other)
        models.ReturnRequest.objects.filter(person=other).update(person=kept)
        if other.has_name and not kept.has_name:
            kept.name, kept.has_name = other.name, True
            kept.save(update_fields=["name", "has_name"])
        Person.objects.filter(pk=other.pk).delete()
    person_changes.show_in_rooms(kept)


def _move_holdings(kept: Person, other: Person) -> None:
    """Where either was playing, `kept` is."""
    for holding in other.holdings.all():
        dates = {"given_at": holding.given_at, "chosen_at": holding.chosen_at}
        own, _ = Holding.objects.get_or_create(device=holding.device, person=kept, defaults=dates)
        own.chosen_at = max(filter(None, (own.chosen_at, holding.chosen_at)), default=None)
        own.save(update_fields=["chosen_at"])


def _move_results(kept: Person, other: Person) -> None:
    """A match that both played counts once, with the better result."""
    for twin in other.results.filter(memory__results__person=kept):
        if not kept.results.filter(memory=twin.memory_id, wins__lt=twin.wins).delete()[0]:
            twin.delete()
    Result.objects.filter(person=other).update(person=kept)


def _in_room(kept: int, other: int, evening: Evening, pulse: Pulse) -> Evening:
    own, second = evening.room.member_for(kept), evening.room.member_for(other)
    if own and second:
        if evening.running:
            raise Refused("Beide Profile sind gerade in einem laufenden Spiel. Führe sie danach zusammen.")
        room = evening.room.with_member(own.but(wins=own.wins + second.wins))
        evening = membership.forget_person(evening.in_room(room), other, pulse.now)
    room = evening.room
    room = room.but(
        members=tuple(member.but(person=kept) if member.person == other else member for member in room.members),
        departures=tuple(
            gone.but(member=gone.member.but(person=kept)) if gone.member.person == other else gone
            for gone in room.departures
        ),
        knocks=tuple(knock.but(person=kept) if knock.person == other else knock for knock in room.knocks),
    )
    if room.table:
        regulars = dict.fromkeys(kept if person == other else person for person in room.table.regulars)
        owner = kept if room.table.owner == other else room.table.owner
        room = table.changed(room, regulars=tuple(regulars), owner=owner)
    return evening.in_room(room)
