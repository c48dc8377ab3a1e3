"""The sagas and arcs that a table can choose from, by the rules of the start page. It opens no seal."""

from collections.abc import Iterator
from uuid import UUID

from cases.models.arcs import Arc
from cases.models.sagas import Saga
from games.detective.models.sagas import Journey
from games.detective.rules.saga_together.options import StoryOffer
from games.detective.sagas import starting
from games.detective.solo.covers import Covers

Begun = dict[UUID, Journey]


def stories(table: starting.Table) -> tuple[StoryOffer, ...]:
    """What the table is in the middle of comes first, and what it has finished last."""
    cover, ongoing = Covers(), starting.unfinished(table)
    begun = {journey.edition.saga_id: journey for journey in ongoing if journey.edition}
    arcs = [_arc(table, arc, begun, cover) for arc in starting.arcs()]
    order = ("underway", "new", "unsolved", "waiting", "done")
    return tuple(sorted([*_sagas(table, begun, arcs, cover), *arcs], key=lambda story: order.index(story.standing)))


def _place(saga: Saga, journey: Journey | None) -> dict[str, object]:
    edition = journey.edition if journey else saga.edition
    assert edition
    return {"difficulty": edition.difficulty, "chapters": edition.chapters, "part": journey.part if journey else 1}


def _sagas(table: starting.Table, begun: Begun, arcs: list[StoryOffer], cover: Covers) -> Iterator[StoryOffer]:
    """A saga that was begun stays on offer whatever becomes of it. One that was begun in an arc stands there."""
    ended, unsolved = starting.finished_sagas(table), starting.unsolved_sagas(table)
    sagas = {saga.pk: saga for saga in starting.sagas(table)}
    for saga_id, journey in begun.items():
        if journey.station and any(arc.id == str(journey.station.arc_id) for arc in arcs):
            sagas.pop(saga_id, None)
        elif journey.edition:
            sagas.setdefault(saga_id, journey.edition.saga)
    for pk, saga in sagas.items():
        standing = "underway" if pk in begun else "unsolved" if pk in unsolved else "done" if pk in ended else "new"
        yield StoryOffer(id=str(pk), name=saga.name, cover=cover(saga.name), standing=standing).but(
            **_place(saga, begun.get(pk))
        )


def _arc(table: starting.Table, arc: Arc, begun: Begun, cover: Covers) -> StoryOffer:
    seen = starting.overview(table, arc)
    offer = StoryOffer(
        id=str(arc.pk),
        is_arc=True,
        name=arc.name,
        cover=cover(arc.name),
        standing="underway",
        stations=len(seen.stations),
    )
    for number, (station, stop) in enumerate(seen.stations, 1):
        if station.saga and stop.standing == "next":
            is_new = number == 1 and not stop.is_underway
            place = _place(station.saga, begun.get(station.saga.pk))
            return offer.but(standing="new" if is_new else "underway", station=number, **place)
    return offer.but(standing={"locked": "waiting", "done": "done"}.get(seen.finale.standing, "underway"))
