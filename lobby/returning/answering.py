"""A nod or a refusal."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from lobby import people
from lobby.models import Person, ReturnRequest
from lobby.returning import arriving, asking
from lobby.returning.approvers import Approver
from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.room import Device

IGNORERS_KEPT = 20
# Should the server stop between the nod and the seat, the waiting page moves on after so long.
TIME_TO_ARRIVE = timedelta(seconds=30)


class NotWaiting(Refused):
    """Also for a request that is not this approver's to see."""

    def __init__(self) -> None:
        super().__init__("Da wartet niemand mehr.")


def find(approver: Approver, sent_id: str) -> ReturnRequest:
    if not (asked := next((asked for asked in approver.requests() if str(asked.pk) == sent_id), None)):
        raise NotWaiting
    return asked


def answer(approver: Approver, device: Device, sent: str) -> str:
    """`sent` is a button's value, "REQUEST:PERSON" or "REQUEST:no". Gives what to tell the approver."""
    sent_id, _, choice = sent.partition(":")
    asked = find(approver, sent_id)
    if choice == "no":
        _refuse(approver, device, asked)
        return ""
    wanted = int(choice) if choice.isdecimal() and len(choice) < 10 else 0
    if not (person := approver.may_give(asked).filter(pk=wanted).first()):
        raise Refused("Dieses Profil kannst du nicht weitergeben.")
    _grant(asked, person)
    return f"{person.name} ist wieder da."


def _refuse(approver: Approver, device: Device, asked: ReturnRequest) -> None:
    row = asking.waiting().filter(pk=asked.pk)
    if approver.may_refuse(asked):
        row.update(answer="refused")
    else:
        row.update(ignored_by=" ".join([*asked.ignored_by.split(), device][-IGNORERS_KEPT:]))


def _grant(asked: ReturnRequest, person: Person) -> None:
    with transaction.atomic():
        # Of two approvers at once, only one changes the row.
        row = asking.waiting().filter(pk=asked.pk)
        if not row.update(answer="arriving", person=person, expires_at=timezone.now() + TIME_TO_ARRIVE):
            raise NotWaiting
        name = person.name if person.has_name else asked.name
        namesake = people.called(asked.device, name)
        if namesake:
            people.rename(asked.device, namesake, _second_name(asked.device, namesake.name))
        people.give(asked.device, person)
        if not person.has_name and names.key(name) != names.key(people.NO_NAME_YET):
            people.rename(asked.device, person, name)
    try:
        arriving.arrive(asked, person, namesake)
    finally:
        # Only now may the waiting page move on, or it would reach the room before its seat.
        kept = Person.objects.filter(pk=namesake.pk).first() if namesake else None
        ReturnRequest.objects.filter(pk=asked.pk).update(
            answer="granted", namesake=kept.name if kept else "", expires_at=timezone.now()
        )


def _second_name(device: Device, name: str) -> str:
    """„Mia 2“, for the profile that the device had under the name already."""
    for length in range(len(name), 0, -1):
        with suppress(Refused):
            numbered = (names.clean(f"{name[:length]} {number}") for number in range(2, 100))
            return next(free for free in numbered if not people.called(device, free))
    raise Refused("Für das andere Profil dieses Namens ist kein Name frei.")
