"""People, and the devices that hold them. Whoever holds a person may play as them, in every game."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, Model, OuterRef, QuerySet
from django.utils import timezone

from lobby import limits
from lobby.models import Holding, Person, Player
from lobby.rules import faces, names
from lobby.rules.base import Refused
from lobby.rules.room import Device

# What someone is called who began to play without being asked for a name.
NO_NAME_YET = "Spürnase"
LATEST_CHOICE_FIRST = (F("chosen_at").desc(nulls_last=True), "pk")
OFFERED = 8


class NotHeld(Refused):
    def __init__(self) -> None:
        super().__init__("Dieses Profil ist nicht mehr auf diesem Gerät.")


def _holdings(device: Device) -> QuerySet[Holding]:
    return Holding.objects.filter(device=device).select_related("person").order_by(*LATEST_CHOICE_FIRST)


def on_device(device: Device) -> list[Person]:
    """The one who is playing comes first."""
    return [holding.person for holding in _holdings(device)]


def playing(device: Device) -> Person | None:
    holding = _holdings(device).first()
    return holding.person if holding else None


def held(device: Device, person_id: int | None) -> Person | None:
    return Person.objects.filter(pk=person_id, holdings__device=device).first() if person_id else None


def picked(device: Device, sent_id: str) -> Person:
    """The person whose button was pressed in a form."""
    if not (person := held(device, int(sent_id) if sent_id.isdecimal() and len(sent_id) < 10 else None)):
        raise NotHeld
    return person


def offered(device: Device) -> list[Person]:
    """For a form's buttons. A device's only person, if still nameless, is asked for a name instead."""
    here = on_device(device)
    return [] if len(here) == 1 and not here[0].has_name else here[:OFFERED]


def called(device: Device, name: str) -> Person | None:
    """A name means a person only on a device that holds them."""
    return next((person for person in on_device(device) if names.key(person.name) == names.key(name)), None)


def devices_of(person: Person) -> list[Device]:
    return list(person.holdings.values_list("device", flat=True))


def held_elsewhere(device: Device, person: Person) -> list[Holding]:
    """The device that got them last comes first."""
    return list(person.holdings.exclude(device=device).order_by("-pk"))


def unreferenced(*apart_from: type[Model]) -> QuerySet[Person]:
    """Those to whom no row of any app refers, other than rows of these models."""
    found = Person.objects.all()
    for relation in Person._meta.related_objects:
        if relation.related_model not in apart_from:
            referring = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            found = found.exclude(Exists(referring))
    return found


def _lock(device: Device) -> None:
    """So that a form sent twice makes one person."""
    Player.objects.select_for_update().get_or_create(key=device)


def _check_space(device: Device) -> None:
    if Holding.objects.filter(device=device).count() >= limits.PEOPLE_PER_DEVICE:
        raise Refused(
            f"Mehr als {limits.PEOPLE_PER_DEVICE} Profile passen nicht auf ein Gerät. "
            "Unter „Wer spielt?“ kannst du welche entfernen."
        )


@transaction.atomic
def give(device: Device, person: Person, *, chosen: bool = True) -> None:
    """The device holds the person from now on, and so do those that did. The caller has checked that it may."""
    _lock(device)
    if not held(device, person.pk):
        _check_space(device)
        Holding.objects.create(device=device, person=person, given_at=timezone.now())
    if chosen:
        choose(device, person)


def let_go(device: Device, person: Person) -> None:
    Holding.objects.filter(device=device, person=person).delete()
    touch([person.pk])


def choose(device: Device, person: Person) -> None:
    Holding.objects.filter(device=device, person=person).update(chosen_at=timezone.now())
    touch([person.pk])


def touch(person_ids: Collection[int]) -> None:
    """Notes that they were here, to the hour."""
    now = timezone.now()
    Person.objects.filter(pk__in=person_ids, seen_at__lt=now - timedelta(hours=1)).update(seen_at=now)


@transaction.atomic
def create(device: Device, typed_name: str, household: str | None, faces_nearby: Collection[str] = ()) -> Person:
    """`household` is whose limits this counts against. None is for someone who is here already, and never refused."""
    name = names.clean(typed_name)
    _lock(device)
    if person := called(device, name):
        return person
    if household is not None:
        _check_space(device)
        if limits.PEOPLE.is_reached(Person.objects.count()):
            raise Refused(limits.SERVER_FULL)
        if household and not limits.NEW_PEOPLE.take(household):
            raise Refused("Von hier wurden heute schon sehr viele Profile angelegt. Morgen geht es wieder.")
    taken = {*faces_nearby, *(other.face for other in on_device(device))}
    person = Person.objects.create(name=name, face=faces.unasked(f"{device}/{name}", taken))
    Holding.objects.create(device=device, person=person)
    return person


@transaction.atomic
def named(device: Device, typed_name: str, household: str | None, faces_nearby: Collection[str] = ()) -> Person:
    """Who is meant by a name typed on this device: one of its people, its only one if still nameless, or a new one."""
    name = names.clean(typed_name)
    _lock(device)
    here = on_device(device)
    if len(here) == 1 and not here[0].has_name:
        rename(device, here[0], name)
    return create(device, name, household, faces_nearby)


@transaction.atomic
def current(device: Device) -> Person:
    """Nobody has to fill in a form before they play alone."""
    _lock(device)
    if not (person := playing(device)):
        person = Person.objects.create(name=NO_NAME_YET, has_name=False, face=faces.unasked(device))
        Holding.objects.create(device=device, person=person, chosen_at=timezone.now())
    return person


def change_face(person: Person, face: str) -> None:
    if face not in faces.FACES:
        raise Refused("Dieses Gesicht gibt es nicht. Lade die Seite bitte neu.")
    person.face = face
    Person.objects.filter(pk=person.pk).update(face=face)


def rename(device: Device, person: Person, typed_name: str) -> None:
    name = names.clean(typed_name)
    if name != person.name and called(device, name) not in (None, person):
        raise Refused(f"„{name}“ gibt es auf diesem Gerät schon.")
    person.name, person.has_name = name, True
    Person.objects.filter(pk=person.pk).update(name=name, has_name=True)
