"""The one-time code that gives a person to one more device."""

import hashlib
from datetime import datetime, timedelta
from itertools import count
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lobby import people
from lobby.models import Person
from lobby.rules import codes
from lobby.rules.base import Refused
from lobby.rules.room import Device

LENGTH = 8
LIFE = timedelta(hours=24)


def _digest(code: str) -> str:
    return hashlib.sha256(codes.tidy(code).encode()).hexdigest()


def _code(person: Person, until: datetime) -> str:
    """Worked out from the server's secret, so that it can be shown again although only its digest is stored."""
    dice = Random(salted_hmac("move code", f"{person.pk}/{until.timestamp()}", algorithm="sha256").digest())
    drawn = ("".join(dice.choices(codes.ALPHABET, k=LENGTH)) for _ in count())
    code = next(code for code in drawn if not any(word in code for word in codes.UNWELCOME))
    return f"{code[:4]}-{code[4:]}"


def valid(person: Person) -> str | None:
    until = person.move_code_until
    if until and until > timezone.now() and _digest(code := _code(person, until)) == person.move_code:
        return code
    return None


@transaction.atomic
def issue(person: Person) -> str:
    """The same one for as long as it is valid."""
    person = Person.objects.select_for_update(no_key=True).get(pk=person.pk)
    if code := valid(person):
        return code
    code = _code(person, until := timezone.now() + LIFE)
    Person.objects.filter(pk=person.pk).update(move_code=_digest(code), move_code_until=until)
    return code


@transaction.atomic
def redeem(device: Device, typed_code: str) -> None:
    """A used code keeps its digest, so that the device that used it can send it twice."""
    person = Person.objects.filter(move_code=_digest(typed_code)).select_for_update(no_key=True).first()
    if person and people.held(device, person.pk):
        people.choose(device, person)
        return
    if not (person and person.move_code_until and person.move_code_until > timezone.now()):
        raise Refused("Dieser Umzugscode stimmt nicht oder gilt nicht mehr.")
    people.give(device, person)
    Person.objects.filter(pk=person.pk).update(move_code_until=None)
