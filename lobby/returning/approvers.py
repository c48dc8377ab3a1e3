"""Who is shown a request, and which people they may give to the device that asks."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from django.db.models import Q, QuerySet

from lobby import belongings, people, tables
from lobby.models import Person, ReturnRequest
from lobby.returning import asking
from lobby.rules import names
from lobby.rules.room import Device, Room

NAMELESS_LOOKED_AT = 12


class Approver(Protocol):
    def requests(self) -> list[ReturnRequest]:
        """Those that wait and are theirs to see, the most trustworthy first."""

    def may_give(self, asked: ReturnRequest) -> QuerySet[Person]: ...

    def suggestions(self, asked: ReturnRequest) -> list[Person]:
        """Whom the asker may mean, out of `may_give`."""

    def regulars(self, asked: ReturnRequest) -> list[Person]:
        """To choose from if the name was mistyped."""

    def may_refuse(self, asked: ReturnRequest) -> bool: ...


def _called(candidates: Iterable[Person], name: str) -> list[Person]:
    return [person for person in candidates if names.key(person.name) == names.key(name)]


def spelled(name: str, lookup: str) -> Q:
    """SQLite ignores the case of ASCII letters only."""
    spellings = {name, name.lower(), name.upper(), name.title()}
    return Q(*((f"name__{lookup}", spelling) for spelling in spellings), _connector=Q.OR)


@dataclass(frozen=True)
class HostPage:
    """Whoever has the server's secret link may give anyone."""

    network: str

    def requests(self) -> list[ReturnRequest]:
        found = asking.waiting().select_related("room__table").order_by("pk")
        return sorted(found, key=lambda asked: (asked.network != self.network, not asked.is_invited))

    def may_give(self, asked: ReturnRequest) -> QuerySet[Person]:
        return Person.objects.exclude(holdings__device=asked.device)

    def suggestions(self, asked: ReturnRequest) -> list[Person]:
        """At a table its regulars. Else the oldest first, whom strangers cannot push aside with new namesakes."""
        anyone = self.may_give(asked).order_by("pk")
        if asked.room and (regulars := _called(anyone.filter(rooms__table__room=asked.room), asked.name)):
            return regulars
        if namesakes := list(anyone.filter(spelled(asked.name, "iexact"), has_name=True)[:NAMELESS_LOOKED_AT]):
            return namesakes
        nameless = anyone.filter(has_name=False).order_by("-seen_at")[:NAMELESS_LOOKED_AT]
        return [person for person in nameless if belongings.of(person)]

    def regulars(self, asked: ReturnRequest) -> list[Person]:
        """None, since the host page has a search."""
        return []

    def may_refuse(self, asked: ReturnRequest) -> bool:
        return True


@dataclass(frozen=True)
class Companion:
    """A device may give the people it holds, and those who share a standing table with one of them.

    It sees whoever asks at one of its tables, under any name. Of other requests it sees those from its own network
    that name someone it may give: anyone can make a „Mia“, and must not hear of every Mia on the server.
    """

    device: Device
    network: str

    @cached_property
    def _held(self) -> set[int]:
        return {person.pk for person in people.on_device(self.device)}

    @cached_property
    def _tables(self) -> dict[int, Room]:
        """By their rooms' ids. Someone who was removed tonight vouches for nobody."""
        rooms = {table.room_id: Room.model_validate_json(table.room.state) for table in tables.of_device(self.device)}
        return {pk: room for pk, room in rooms.items() if any(map(room.is_regular, self._held))}

    def _door(self, asked: ReturnRequest) -> Room | None:
        room = self._tables.get(asked.room_id or 0)
        return room if room and (asked.is_invited or not room.locked) else None

    def requests(self) -> list[ReturnRequest]:
        others = asking.waiting().exclude(device=self.device).exclude(ignored_by__contains=self.device)
        near = others.filter(Q(network=self.network) | Q(room__people__holdings__device=self.device))
        found = near.distinct().select_related("room__table").order_by("-is_invited", "pk")
        return [asked for asked in found if self._door(asked) or self.suggestions(asked)]

    @cached_property
    def _known(self) -> dict[Person, set[Device]]:
        """Everyone whom this device could give, with the devices that hold them."""
        ids = self._held.union(*(room.table.regulars for room in self._tables.values() if room.table))
        found = Person.objects.filter(pk__in=ids).order_by("pk").prefetch_related("holdings")
        return {person: {holding.device for holding in person.holdings.all()} for person in found}

    def _lacking(self, asked: ReturnRequest) -> list[Person]:
        return [person for person, devices in self._known.items() if asked.device not in devices]

    def _givable(self, asked: ReturnRequest) -> list[Person]:
        return self._lacking(asked) if asked.network == self.network else self.regulars(asked)

    def may_give(self, asked: ReturnRequest) -> QuerySet[Person]:
        return Person.objects.filter(pk__in=[person.pk for person in self._givable(asked)])

    def suggestions(self, asked: ReturnRequest) -> list[Person]:
        return _called(self._givable(asked), asked.name)

    def regulars(self, asked: ReturnRequest) -> list[Person]:
        door = self._door(asked)
        return [person for person in self._lacking(asked) if door and door.table and person.pk in door.table.regulars]

    def may_refuse(self, asked: ReturnRequest) -> bool:
        """A refusal of a request that was shown because of its name would tell the asker that the name exists."""
        return self._door(asked) is not None
