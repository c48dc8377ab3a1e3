"""What an import would change. Making a plan writes nothing."""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple

from cases.catalogue.where import suggest_where
from cases.models import Animal, City, Place
from cases.names import name_key
from cases.tables.cells import stored_value
from cases.tables.detective import new_detective
from cases.tables.errors import TableError, at
from cases.tables.kinds import Entry, Kind, Value
from cases.tables.records import Key, Record, read_records
from common.german import number


class Difference(NamedTuple):
    title: str
    old: Value
    new: Value


@dataclass
class Change:
    # Holds the new values, unsaved.
    entry: Entry
    is_new: bool
    differences: list[Difference] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.entry.name} ({self.entry.city})" if isinstance(self.entry, Place) else self.entry.name


@dataclass
class Plan:
    kind: Kind
    changes: list[Change]
    new_cities: list[City]
    notes: list[str]
    # The stored rows that it starts from.
    basis: list[object]

    @property
    def new(self) -> list[Change]:
        return [change for change in self.changes if change.is_new]

    @property
    def changed(self) -> list[Change]:
        return [change for change in self.changes if change.differences and not change.is_new]

    @property
    def unchanged(self) -> list[Change]:
        return [change for change in self.changes if not change.differences and not change.is_new]

    @property
    def summary(self) -> str:
        new, changed, unchanged = (number(len(group)) for group in (self.new, self.changed, self.unchanged))
        return f"{self.kind.plural}: {new} neu, {changed} geändert, {unchanged} unverändert."

    @property
    def fingerprint(self) -> str:
        """Tells whether a preview still shows what would happen."""
        shown = [(change.label, change.is_new, change.differences) for change in self.changes]
        return hashlib.sha256(repr(shown).encode()).hexdigest()


def make_plan(data: bytes, kind: Kind) -> Plan:
    records, notes = read_records(data, kind)
    basis = kind.snapshot()
    stored = {
        tuple(name_key(str(stored_value(entry, key))) for key in kind.key_columns): entry for entry in kind.stored()
    }
    detective = None
    animals = {key: entry for key, entry in stored.items() if isinstance(entry, Animal)}
    if kind.model is Animal:
        _require_species(records, animals)
        detective = new_detective(records, animals, notes)
    cities = {name_key(city.name): city for city in City.objects.all()} if kind.model is Place else {}
    changes = {}
    for key, record in records.items():
        change = Change(stored[key], is_new=False) if key in stored else _new(record, kind, cities)
        _take_values(change, record, kind)
        changes[key] = change
    if detective:
        for key, animal in animals.items():
            if animal.part == Animal.Part.DETECTIVE:
                _give_part(changes.setdefault(key, Change(animal, is_new=False)), Animal.Part.SUSPECT)
        _give_part(changes[detective], Animal.Part.DETECTIVE)
    new_cities = [city for city in cities.values() if city.pk is None]
    notes += [f"Neue Stadt: {city}." for city in new_cities]
    return Plan(kind, list(changes.values()), new_cities, notes, basis)


def _require_species(records: dict[Key, Record], stored: dict[Key, Animal]) -> None:
    if problems := [
        at(record.line, "Tierart", f"„{record.values['name']}“ ist neu und braucht eine Tierart.")
        for key, record in records.items()
        if key not in stored and "species" not in record.values
    ]:
        raise TableError(*problems)


def _new(record: Record, kind: Kind, cities: dict[str, City]) -> Change:
    change = Change(kind.model(name=str(record.values["name"])), is_new=True)
    if isinstance(place := change.entry, Place):
        city = str(record.values["city"])
        place.city = cities.setdefault(name_key(city), City(name=city))
        place.where = suggest_where(place.name)
        change.differences.append(Difference("Ortsangabe", None, place.where))
    return change


def _take_values(change: Change, record: Record, kind: Kind) -> None:
    for column in kind.readable_columns:
        if column.field in kind.key or column.field not in record.values:
            continue
        old, new = None if change.is_new else stored_value(change.entry, column), record.values[column.field]
        if old != new and (old, new) != (None, ""):
            change.differences.append(Difference(column.title, old, new))
            setattr(change.entry, column.field, new)


def _give_part(change: Change, part: Animal.Part) -> None:
    animal = change.entry
    assert isinstance(animal, Animal)
    change.differences.append(Difference("Rolle", None if change.is_new else animal.get_part_display(), part.label))
    animal.part = part
    animal.is_active |= part == Animal.Part.DETECTIVE
