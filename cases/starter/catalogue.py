"""The animals, cities, things and secrets that a new server starts with."""

import tomllib
from pathlib import Path
from typing import Any

from django.db import transaction

from cases.models import Animal, City, Item, Place, Secret


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


@transaction.atomic
def load_catalogue() -> None:
    """Adds what is missing, by name. An entry that exists stays as its owner left it."""
    _load_animals()
    for city_name, places in _read("cities").items():
        city, _ = City.objects.get_or_create(name=city_name)
        for name, fields in places.items():
            Place.objects.get_or_create(city=city, name=name, defaults=fields)
    for name, description in _read("items").items():
        Item.objects.get_or_create(name=name, defaults={"description": description})
    for stat, texts in _read("secrets").items():
        for text in texts:
            Secret.objects.get_or_create(text=text, defaults={"stat": "" if stat == "anyone" else stat})


def _load_animals() -> None:
    # There can be only one detective, and the owner's comes first.
    has_detective = Animal.objects.filter(part=Animal.Part.DETECTIVE).exists()
    for number, (name, fields) in enumerate(_read("animals").items(), start=1):
        if has_detective and fields.get("part") == Animal.Part.DETECTIVE:
            continue
        stats = fields.pop("stats")
        defaults = {**fields, **stats, "number": number, "sayings": "\n".join(fields["sayings"])}
        Animal.objects.get_or_create(name=name, defaults=defaults)
