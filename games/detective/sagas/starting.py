"""Which sagas and arcs a profile or a table can play, and starting one."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db import transaction
from django.db.models import Max, Min, QuerySet
from django.db.models.functions import Coalesce

from cases.logic.world import Character
from cases.models import Animal
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga
from cases.sagas.withholding import arc_discretion
from games.detective.models import Play, Profile
from games.detective.models.sagas import Journey
from games.detective.rules.saga.itinerary import Leg, Progress
from games.detective.sagas import store
from games.detective.solo import profiles
from lobby.rules.base import Refused

SEALS = ("sealed_plan", "sealed_writings", "edition__seal", "edition__sealed_cases")
Standing = Literal["done", "unsolved", "next", "locked", "unwritten"]
# The story goes on after a saga whose finale was lost or given up, as it does after such a chapter.
ENDED = ("done", "unsolved")


@dataclass(frozen=True)
class Table:
    """A room in a profile's place."""

    name: str


Travellers = Profile | Table | None


@dataclass(frozen=True)
class Stop:
    standing: Standing
    is_underway: bool = False


@dataclass(frozen=True)
class Overview:
    arc: Arc
    stations: list[tuple[Station, Stop]]
    finale: Stop


def sagas(who: Travellers) -> QuerySet[Saga]:
    """Those that can be played singly. One that would give an arc's culprit away waits until the arc has led there."""
    ended, withheld = finished_sagas(who), set[UUID]()
    # For each arc that they are not through, the saga that comes next. An arc that is not visible counts too.
    due: dict[UUID, UUID | None] = {}
    for arc_id, saga_id in Station.objects.values_list("arc", "saga"):
        if saga_id not in ended:
            due.setdefault(arc_id, saga_id)
    for arc_id, saga_id in Arc.objects.filter(spoiled_by__isnull=False).values_list("pk", "spoiled_by"):
        if due.get(arc_id, saga_id) != saga_id:
            withheld.add(saga_id)
    withheld -= set(journeys(who).values_list("edition__saga", flat=True))
    made = Saga.objects.filter(is_active=True, edition__isnull=False).exclude(pk__in=withheld)
    return made.select_related("edition").defer(*SEALS)


def arcs() -> list[Arc]:
    """Those whose first station has its saga."""
    firsts: dict[UUID, UUID | None] = {}
    for arc_id, edition_id in Station.objects.values_list("arc", "saga__edition"):
        firsts.setdefault(arc_id, edition_id)
    return [arc for arc in Arc.objects.filter(is_active=True).defer("sealed_plan") if firsts.get(arc.pk)]


def journeys(who: Travellers) -> QuerySet[Journey]:
    if isinstance(who, Table):
        return Journey.objects.filter(table=who.name, profile=None)
    return Journey.objects.filter(profile=who, is_rehearsal=False) if who else Journey.objects.none()


def _finished(who: Travellers) -> QuerySet[Journey]:
    return journeys(who).filter(finished_at__isnull=False)


def finished_sagas(who: Travellers) -> set[UUID]:
    return set(_finished(who).values_list("edition__saga", flat=True))


def unsolved_sagas(who: Travellers) -> set[UUID]:
    """Played to the end, and never with the finale solved. A finished journey's last play is its finale."""
    endings = set(_finished(who).values_list("edition__saga", Coalesce("play__solved", "solved")))
    return {saga for saga, solved in endings if solved is False and (saga, True) not in endings}


def unfinished(who: Travellers) -> list[Journey]:
    seals = ("seal", "edition__seal", "edition__sealed_cases", "edition__saga__sealed_plan", "arc__sealed_plan")
    open_ones = journeys(who).filter(finished_at=None).select_related("edition__saga", "arc")
    return list(open_ones.defer(*seals, "edition__saga__sealed_writings").order_by("-played_at"))


def overview(who: Travellers, arc: Arc) -> Overview:
    """Read anew each time, so an arc can grow under its players. Playing a part again changes no standing."""
    first_ended = dict(_finished(who).values_list("edition__saga").annotate(Min("finished_at")))
    unsolved, ongoing = unsolved_sagas(who), unfinished(who)
    begun = {journey.edition.saga_id for journey in ongoing if journey.edition}
    stations: list[tuple[Station, Stop]] = []
    is_reached = True
    for station in arc.stations.select_related("saga").defer("saga__sealed_plan", "saga__sealed_writings"):
        standing: Standing = "next" if is_reached else "locked"
        if not (station.saga and station.saga.edition_id):
            standing = "unwritten"
        elif station.saga_id in first_ended:
            standing = "unsolved" if station.saga_id in unsolved else "done"
        stations.append((station, Stop(standing, station.saga_id in begun)))
        is_reached = is_reached and standing in ENDED
    if not is_reached:
        return Overview(arc, stations, Stop("locked"))
    # A station that was added and played since makes it a new finale.
    ended = _finished(who).filter(arc=arc).aggregate(last=Max("finished_at"))["last"]
    is_done = ended and all(first_ended[station.saga_id] < ended for station, _ in stations)
    is_underway = any(journey.arc_id == arc.pk for journey in ongoing)
    return Overview(arc, stations, Stop("done" if is_done else "next", is_underway))


def titles(seen: Overview) -> list[str]:
    """For each station. A saga's name that points at the culprit is kept back until its station is open."""
    secret, shown = arc_discretion(seen.arc), []
    for number, (station, stop) in enumerate(seen.stations, 1):
        name = station.saga.name if station.saga and stop.standing != "unwritten" else ""
        shown.append(name if name and not (stop.standing == "locked" and secret.struck(name)) else f"Teil {number}")
    return shown


def next_station(seen: Overview) -> Station | None:
    """None if it is the finale's turn."""
    station = next((station for station, stop in seen.stations if stop.standing == "next"), None)
    if not station and (seen.finale.standing == "locked" or not seen.stations):
        raise Refused("Der nächste Teil wird noch geschrieben. Schau bald wieder vorbei.")
    return station


def opponent(seen: Overview) -> Character | None:
    """In the arc's finale."""
    last = seen.stations[-1][0].saga
    culprit = Animal.objects.filter(name=seen.arc.plan.culprit).first()
    return culprit.copy() if culprit else last.edition.open().mastermind if last and last.edition else None


def _lock(profile: Profile) -> None:
    Profile.objects.select_for_update(no_key=True).get(pk=profile.pk)


@transaction.atomic
def start_saga(profile: Profile, saga: Saga, station: Station | None = None) -> Journey:
    """Goes on with this saga if the profile is in the middle of it."""
    _lock(profile)
    journey = journeys(profile).filter(edition__saga=saga, finished_at=None).first()
    if journey is None:
        return Journey.objects.create(profile=profile, edition=saga.edition, station=station)
    if station and journey.station_id != station.pk:
        # This column alone, since another tab may be moving on.
        journey.station = station
        journey.save(update_fields=["station"])
    return journey


@transaction.atomic
def retry_finale(profile: Profile, saga: Saga, station: Station | None = None) -> Journey:
    """Spares the chapters of a saga that ended unsolved. After a solved one, it gives that journey, which is over."""
    _lock(profile)
    own = journeys(profile).filter(edition__saga=saga)
    last = own.order_by("-finished_at").first()
    if last is None or own.filter(finished_at=None).exists():
        return start_saga(profile, saga, station)
    if saga.pk not in unsolved_sagas(profile):
        return last
    journey = start_saga(profile, saga, station)
    store.return_to_finale(journey, last)
    return journey


@transaction.atomic
def repeat_station(profile: Profile, arc: Arc, station_id: str, *, finale_only: bool) -> Journey:
    for station, stop in overview(profile, arc).stations:
        if str(station.pk) == station_id and station.saga and stop.standing in ENDED:
            return (retry_finale if finale_only else start_saga)(profile, station.saga, station)
    raise Refused("Diesen Teil kannst du gerade nicht wiederholen.")


@transaction.atomic
def continue_arc(profile: Profile, arc: Arc) -> Journey:
    """The order is the story: only the next open station can be begun, and after the last the finale."""
    _lock(profile)
    seen = overview(profile, arc)
    if (station := next_station(seen)) and station.saga:
        return start_saga(profile, station.saga, station)
    if ongoing := journeys(profile).filter(arc=arc, finished_at=None).first():
        return ongoing
    journey = Journey(profile=profile, arc=arc)
    journey.close(Progress(opponent=opponent(seen)))
    journey.save()
    return journey


@transaction.atomic
def rehearse(profile: Profile, saga: Saga, part: int) -> Journey:
    """From the start of one chapter, with every clue of the earlier ones. 0 begins with the titles."""
    if not saga.edition or not 0 <= part <= saga.edition.chapters + 1:
        raise Refused("Dieses Kapitel ist noch nicht erzeugt.")
    profile.journeys.filter(is_rehearsal=True).delete()
    profiles.forget(list(Play.objects.filter(profile=profile, is_rehearsal=True)))
    journey = Journey(profile=profile, edition=saga.edition, is_rehearsal=True)
    if part:
        earlier = tuple(card.id for card in saga.edition.open().clues[: part - 1])
        journey.close(Progress(leg=Leg(part, "bridge"), clues=earlier))
    journey.save()
    return journey
