"""Runs, from their start to the lists of high scores."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from common.german import number
from common.limits import Ceiling, Quota
from games.arcade.models import Run
from games.arcade.rules.machines import Machine
from lobby import people
from lobby.limits import SERVER_FULL
from lobby.models import Person
from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.room import Device

PLACES_SHOWN = 5
UNSIGNED_RUNS_LAST = timedelta(days=1)
RUNS_PER_DEVICE, DEVICE_WINDOW = 300, timedelta(minutes=10)
RUNS_PER_HOUSEHOLD = Quota("arcade-runs", times=10_000, seconds=24 * 3600)
RUNS = Ceiling("arcade runs", 200_000)


@dataclass(frozen=True)
class Entry:
    place: int
    name: str
    face: str
    points: int
    is_mine: bool

    @property
    def shown_points(self) -> str:
        return number(self.points)


def start(machine: Machine, device: Device, household: str) -> Run:
    if Run.objects.filter(device=device, started_at__gt=timezone.now() - DEVICE_WINDOW).count() >= RUNS_PER_DEVICE:
        raise Refused("Das waren sehr viele Läufe. Mach ein paar Minuten Pause.")
    if RUNS.is_reached(Run.objects.count()):
        raise Refused(SERVER_FULL)
    if not RUNS_PER_HOUSEHOLD.take(household):
        raise Refused("Von hier kamen heute sehr viele Läufe. Morgen zählen sie wieder.")
    return Run.objects.create(game=machine.key, device=device)


def expire_runs() -> None:
    """Those that no list shows, for lack of a name or of points."""
    Run.objects.filter(Q(name="") | Q(points=0), started_at__lt=timezone.now() - UNSIGNED_RUNS_LAST).delete()


def finish(run: Run, points: int) -> None:
    """The same points may be handed in again, since the first answer can get lost."""
    now = timezone.now()
    if run.points is None:
        run.machine.check(points, (now - run.started_at).total_seconds())
        Run.objects.filter(pk=run.pk, points=None).update(points=points, finished_at=now)
        run.refresh_from_db()
    if run.points != points:
        raise Refused("Dieser Lauf wurde schon gezählt.")


def sign(run: Run, person: Person) -> None:
    """They are also who plays on the device from now on."""
    run.person, run.name, run.name_key = person, person.name, names.key(person.name)
    run.save(update_fields=["person", "name", "name_key"])
    people.choose(run.device, person)


def today(machine: Machine) -> QuerySet[Run]:
    return all_time(machine).filter(finished_at__date=timezone.localdate())


def all_time(machine: Machine) -> QuerySet[Run]:
    return Run.objects.filter(game=machine.key, points__gt=0, is_hidden=False).exclude(person=None)


def ranking(runs: QuerySet[Run], me: Person | None) -> list[Entry]:
    """Each person once, with their best run: the top places, and mine further down. Equal points share a place."""
    mine, seen, entries = me.pk if me else None, set(), []
    places: dict[int | None, int] = {}
    rows = runs.order_by("-points", "finished_at").values_list("person", "person__name", "person__face", "points")
    for person, name, face, points in rows.iterator():
        if person in seen:
            continue
        seen.add(person)
        place = places.setdefault(points, len(seen))
        if len(seen) <= PLACES_SHOWN or person == mine:
            entries.append(Entry(place, name, face, points or 0, person == mine))
        if len(seen) >= PLACES_SHOWN and (not mine or mine in seen):
            break
    return entries


def verdict(run: Run) -> str:
    """The best thing that can be said of a finished run."""
    if not run.points or not run.name:
        return ""

    def beats(runs: QuerySet[Run]) -> bool:
        return not runs.exclude(pk=run.pk).filter(points__gte=run.points).exists()

    if beats(all_time(run.machine)):
        return f"Neuer Rekord, {run.name}!"
    if not all_time(run.machine).filter(points__gt=run.points).exists():
        return f"Rekord eingestellt, {run.name}!"
    if beats(today(run.machine)):
        return f"Tagesbestleistung, {run.name}!"
    if beats(all_time(run.machine).filter(person=run.person)):
        return f"Dein bester Lauf, {run.name}!"
    return f"Eingetragen als {run.name}."
