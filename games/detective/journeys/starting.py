"""Which sagas and arcs a profile can play, and setting out on one."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from cases.models import Animal
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga
from games.detective import profiles
from games.detective.models import Play, Profile
from games.detective.models.sagas import Journey
from games.detective.rules.saga.itinerary import Leg, Progress
from lobby.rules.base import Refused

SEALS = ("sealed_plan", "sealed_writings", "edition__seal", "edition__sealed_cases")
Standing = Literal["done", "begun", "next", "locked", "unwritten"]


@dataclass(frozen=True)
class Overview:
    arc: Arc
    stations: list[tuple[Station, Standing]]
    finale: Standing


def sagas() -> QuerySet[Saga]:
    return Saga.objects.filter(is_active=True, edition__isnull=False).select_related("edition").defer(*SEALS)


def arcs() -> list[Arc]:
    """Those whose first station has its saga."""
    firsts: dict[UUID, UUID | None] = {}
    for arc_id, edition_id in Station.objects.values_list("arc", "saga__edition"):
        firsts.setdefault(arc_id, edition_id)
    return [arc for arc in Arc.objects.filter(is_active=True).defer("sealed_plan") if firsts.get(arc.pk)]


def journeys(profile: Profile | None) -> QuerySet[Journey]:
    return Journey.objects.filter(profile=profile, is_rehearsal=False)


def finished_sagas(profile: Profile | None) -> set[UUID]:
    return set(journeys(profile).filter(finished_at__isnull=False).values_list("edition__saga", flat=True))


def unfinished(profile: Profile | None) -> list[Journey]:
    seals = ("seal", "edition__seal", "edition__sealed_cases", "edition__saga__sealed_plan", "arc__sealed_plan")
    open_ones = journeys(profile).filter(finished_at=None).select_related("edition__saga", "arc")
    return list(open_ones.defer(*seals, "edition__saga__sealed_writings").order_by("-played_at"))


def overview(profile: Profile | None, arc: Arc) -> Overview:
    """Read anew each time, so an arc can grow under its players."""
    done, ongoing = finished_sagas(profile), unfinished(profile)
    begun = {journey.edition.saga_id for journey in ongoing if journey.edition}
    stations: list[tuple[Station, Standing]] = []
    is_reached = True
    for station in arc.stations.select_related("saga").defer("saga__sealed_plan", "saga__sealed_writings"):
        standing: Standing = "unwritten"
        if station.saga and station.saga.edition_id:
            due: Standing = "begun" if station.saga_id in begun else "next"
            standing = "done" if station.saga_id in done else due if is_reached else "locked"
        stations.append((station, standing))
        is_reached = is_reached and standing == "done"
    if not is_reached:
        return Overview(arc, stations, "locked")
    if any(journey.arc_id == arc.pk for journey in ongoing):
        return Overview(arc, stations, "begun")
    # A station that was added and played since makes it a new finale.
    last = journeys(profile).filter(finished_at__isnull=False).order_by("-finished_at")
    own = last.filter(arc=arc) | last.filter(station__arc=arc)
    return Overview(arc, stations, "done" if own.values_list("arc", flat=True).first() else "next")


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
def continue_arc(profile: Profile, arc: Arc) -> Journey:
    """The order is the story: only the next open station can be begun, and after the last the finale."""
    _lock(profile)
    seen = overview(profile, arc)
    for station, standing in seen.stations:
        if station.saga and standing in ("next", "begun"):
            return start_saga(profile, station.saga, station)
    if seen.finale == "locked" or not seen.stations:
        raise Refused("Der nächste Teil wird noch geschrieben. Schau bald wieder vorbei.")
    if ongoing := journeys(profile).filter(arc=arc, finished_at=None).first():
        return ongoing
    last = seen.stations[-1][0].saga
    culprit = Animal.objects.filter(name=arc.plan.culprit).first()
    opponent = culprit.copy() if culprit else last.edition.open().mastermind if last and last.edition else None
    journey = Journey(profile=profile, arc=arc)
    journey.close(Progress(opponent=opponent))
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
