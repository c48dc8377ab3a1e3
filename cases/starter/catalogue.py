"""The animals, cities, things and secrets that a new server starts with."""

import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.db import transaction

from cases.models import Animal, City, Item, Place, Secret
from cases.names import name_key
from cases.tables.kinds import KINDS, Entry, Kind


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


@transaction.atomic
def load_catalogue() -> None:
    """Adds what is missing, by name. An entry that exists stays as its owner left it."""
    for kind in KINDS.values():
        add(missing(kind))
    taken = set(Secret.objects.values_list("text", flat=True))
    starters = [(text, "" if stat == "anyone" else stat) for stat, texts in _read("secrets").items() for text in texts]
    Secret.objects.bulk_create(Secret(text=text, stat=stat) for text, stat in starters if text not in taken)


def full_name(entry: Entry) -> str:
    return f"{entry.city}: {entry}" if isinstance(entry, Place) else entry.name


def missing(kind: Kind) -> list[Entry]:
    """The starter entries that have no namesake in the catalogue, unsaved."""
    taken = {name_key(full_name(entry)) for entry in kind.stored()}
    starters = {Animal: _animals, Place: _places, Item: _items}[kind.model]()
    return [entry for entry in starters if name_key(full_name(entry)) not in taken]


def add(entries: Iterable[Entry]) -> None:
    """A place brings its city along, if that is missing too."""
    cities = {name_key(city.name): city for city in City.objects.all()}
    for entry in entries:
        if isinstance(entry, Place):
            city = cities.setdefault(name_key(entry.city.name), entry.city)
            if city.pk is None:
                city.save()
            entry.city = city
        entry.save()


def _animals() -> Iterator[Entry]:
    # There can be only one detective, and the owner's comes first.
    has_detective = Animal.objects.filter(part=Animal.Part.DETECTIVE).exists()
    for number, (name, fields) in enumerate(_read("animals").items(), start=1):
        if not (has_detective and fields.get("part") == Animal.Part.DETECTIVE):
            stats, sayings = fields.pop("stats"), "\n".join(fields.pop("sayings"))
            yield Animal(name=name, number=number, sayings=sayings, **fields, **stats)


def _places() -> Iterator[Entry]:
    for city, places in _read("cities").items():
        for name, fields in places.items():
            yield Place(city=City(name=city), name=name, **fields)


def _items() -> Iterator[Entry]:
    for name, description in _read("items").items():
        yield Item(name=name, description=description)
