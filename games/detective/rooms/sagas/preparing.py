"""Finds a table's place in a saga or an arc, and pins the episode that follows. It writes nothing."""

import json
from datetime import timedelta

from django.utils import timezone

from cases.media.recordings import sounds
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga
from cases.sagas.logic import signs
from cases.staging.sound import finest
from games.detective.models.sagas import Journey
from games.detective.rules import shows
from games.detective.rules.saga import itinerary
from games.detective.rules.saga.itinerary import Leg, Progress
from games.detective.rules.saga.scenes import Result
from games.detective.rules.saga_together.episode import Bench, Bookmark, Episode, Staged, Stop, Told, part_of
from games.detective.rules.saga_together.options import STORY_GONE, SagaOptions, StoryOffer
from games.detective.rules.saga_together.state import SagaContent
from games.detective.rules.state import has_intro
from games.detective.sagas import showing, starting
from games.detective.sagas.open_journey import OpenJourney
from games.detective.solo import plays, songs
from lobby.rules.base import Refused

# After a longer break, even a chapter that follows straight on opens with „Was bisher geschah“.
SHORT_BREAK = timedelta(hours=1)


def content(options: SagaOptions, story: StoryOffer) -> SagaContent:
    table = starting.Table(options.payer)
    if not story.is_arc:
        return _of_saga(options, *_place(table, Saga.objects.filter(pk=story.id).first(), None, options.from_the_start))
    if not (arc := Arc.objects.filter(pk=story.id).first()):
        raise Refused(STORY_GONE)
    seen = starting.overview(table, arc)
    if station := starting.next_station(seen):
        return _of_saga(options, *_place(table, station.saga, station, from_the_start=True))
    return _of_arc_finale(table, seen)


def _place(
    table: starting.Table, saga: Saga | None, station: Station | None, from_the_start: bool
) -> tuple[Journey, Bookmark]:
    if not saga:
        raise Refused(STORY_GONE)
    own = starting.journeys(table).filter(edition__saga=saga)
    if journey := own.filter(finished_at=None).first():
        journey.station = station or journey.station
        return journey, journey.bookmark()
    if not saga.edition:
        raise Refused(STORY_GONE)
    journey, mark = Journey(table=table.name, edition=saga.edition, station=station), Bookmark(edition=saga.edition_id)
    lost = own.order_by("-finished_at").first()
    if from_the_start or not lost or lost.solved or (before := lost.bookmark()).edition != saga.edition_id:
        return journey, mark
    finale = Leg(saga.edition.chapters + 1, "bridge")
    progress = Progress(
        leg=finale, solved=before.progress.solved, clues=before.progress.clues, noticed=before.progress.noticed
    )
    return journey, mark.but(progress=progress)


def _stops(opened: OpenJourney, legs: list[Leg], anyway: list[Leg]) -> tuple[Stop, ...]:
    """`anyway` are the legs that come even if the case stays unsolved. One with nothing to show is left out."""
    stops, before = [], opened.progress
    for leg in legs:
        opened.progress = before.but(leg=leg)
        show = showing.show(opened, leg)
        if show or leg.kind in ("case", "assembly"):
            stops.append(Stop(leg=leg, staged=Staged.of(show) if show else None, needs_solution=leg not in anyway))
    opened.progress = before
    return tuple(stops)


def _as_if_won(progress: Progress, part: int) -> Progress:
    """So that what follows a win is pinned too."""
    return progress.but(solved=(*progress.solved, part), scenes={Leg(part, "fight").key: Result(outcome="won")})


def _of_saga(options: SagaOptions, journey: Journey, mark: Bookmark) -> SagaContent:
    number = part_of(mark.progress.leg)
    opened = OpenJourney(journey, _as_if_won(mark.progress, number).but(leg=Leg(number, "case")))
    edition, part, case = opened.edition, opened.part(opened.leg), opened.case(number)
    legs = [leg for leg in opened.legs if part_of(leg) == number]
    meeting = next((leg for leg in legs if leg.kind == "assembly"), None)
    entry = Staged.of(shows.CourtEntry(opened.judge, sounds.playable("tune:court")))
    bench = Bench(judge=opened.judge, defendant=edition.defendant, expects_escape=opened.expects_escape, entry=entry)
    is_fresh = options.is_straight_on and journey.played_at and timezone.now() - journey.played_at < SHORT_BREAK
    episode = Episode(
        journey=journey.pk,
        table=journey.table,
        saga=opened.edition_row.saga_id,
        arc=journey.station.arc_id if journey.station and options.story and options.story.is_arc else None,
        station=journey.station_id,
        name=opened.edition_row.saga.name,
        part=number,
        chapters=len(edition.plan.chapters),
        stops=_stops(opened, legs, itinerary.of_saga(edition, solved=())),
        start=mark,
        has_recap=(number > 1 or mark.investigation is not None) and not is_fresh,
        earlier=tuple(_told(opened, earlier) for earlier in range(1, number)),
        great_case=edition.parts[-1].title,
        clues=(*edition.clues[:number], *edition.extras[: number - 1]),
        own_clue="" if opened.is_in_finale else edition.clues[number - 1].id,
        assembly_clue=edition.extras[meeting.part - 1].id if meeting else "",
        signs=tuple(tuple(signs.of_chapter(edition, chapter)) for chapter in range(1, number + 1)),
        secret=opened.secret(opened.leg),
        hall=OpenJourney(journey, mark.progress.but(leg=meeting)).hall() if meeting else None,
        bench=bench if opened.goes_to_court else None,
        gift=part.gift,
    )
    settings = plays.settings()
    return SagaContent(
        episode=episode,
        case=case,
        with_intro=has_intro(case, settings.intro),
        teaches=case.kind not in options.kinds_learned,
        music=json.dumps(sounds.playable(finest(part.music, settings.music))),
        soundtrack=songs.soundtrack(),
    )


def _told(opened: OpenJourney, number: int) -> Told:
    case = opened.case(number)
    return Told(
        number=number,
        title=case.title,
        story_object=opened.edition.story_object(number - 1),
        culprit=next(one.who for one in case.suspects if one.who.name == case.culprit),
        solved=number in opened.progress.solved,
    )


def _of_arc_finale(table: starting.Table, seen: starting.Overview) -> SagaContent:
    journey = starting.journeys(table).filter(arc=seen.arc, finished_at=None).first()
    mark = journey.bookmark() if journey else Bookmark(progress=Progress(opponent=starting.opponent(seen)))
    journey = journey or Journey(table=table.name, arc=seen.arc)
    opened, last = OpenJourney(journey, _as_if_won(mark.progress, 0)), seen.stations[-1][0].saga
    assert last and last.edition, "The finale opens only when every station has a saga."
    stops = _stops(opened, opened.legs, opened.legs)
    episode = Episode(
        journey=journey.pk, table=table.name, arc=seen.arc.pk, name=seen.arc.name, stops=stops, start=mark
    )
    return SagaContent(episode=episode, case=last.edition.cases()[-1])
