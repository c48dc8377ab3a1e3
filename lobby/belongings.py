"""What a person has in each game. An app tells of it with `belongings_of` and drops it with `reset_person`."""

from dataclasses import dataclass

from django.apps import apps
from django.db import transaction

from lobby.models import Person


@dataclass(frozen=True)
class Belongings:
    title: str
    # How many, and what one and several of them are called.
    things: list[tuple[int, str, str]]


def of(person: Person) -> dict[str, Belongings]:
    """By app label, and only what there is."""
    found = {}
    for app in apps.get_app_configs():
        if hasattr(app, "belongings_of"):
            owned = app.belongings_of(person)
            if things := [thing for thing in owned.things if thing[0]]:
                found[app.label] = Belongings(owned.title, things)
    return found


@transaction.atomic
def reset(person: Person, only_app: str | None = None) -> None:
    for app in apps.get_app_configs():
        if hasattr(app, "reset_person") and only_app in (None, app.label):
            app.reset_person(person)
