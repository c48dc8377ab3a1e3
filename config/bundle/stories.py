"""Importing campaigns, sagas and arcs: they get our ids, and are sealed with our key."""

from typing import Any

from django.db import models

from cases.jobs import campaigns
from cases.media.pictures.storage import stored_name
from cases.models import Campaign, SealedCase
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga, SagaEdition
from cases.sagas import narrations, spoilers
from cases.sagas.keeping import retire
from cases.sagas.logic import story_objects
from cases.sagas.logic.draws import recall
from cases.sagas.writing import keep_writings
from config.bundle import records
from config.bundle.import_state import ImportState

REMARK = "Aus einem Paket übernommen."


def _row_for(state: ImportState, model: Any, record: Any, *columns: str) -> Any:
    """None if ours is to stay. The same id is the same story, renamed or not; failing that, so is the same name."""
    known = model.objects.select_for_update().filter(pk=record.id).first() or state.row_named(model, record.name)
    state.note(record.kind, record.id, known.pk if known else record.id)
    if not state.takes(model, known):
        return None
    row = known or model(pk=record.id)
    for column in ("name", "is_active", *columns):
        setattr(row, column, getattr(record, column))
    for voice in getattr(record, "voices", ()):
        state.ours("recording", voice)
    return row


def campaign(state: ImportState, record: records.CampaignRecord) -> None:
    if row := _row_for(state, Campaign, record, "theme", "story", "scene", "difficulty"):
        case = state.localised(record.case)
        if not row.case or row.case.open() != case:
            row.case = SealedCase.keep(case)
        campaigns.seal_choices(row, record.wishes.but(culprit=state.renaming.animal(record.wishes.culprit)))
        row.drawing = story_objects.drawing_chosen(case.story_object)
        row.picture = (case.story_object and stored_name(case.story_object.picture)) or ""
        row.kind, row.city_id = record.puzzle, state.ours("city", record.city)
        row.status, row.progress = Campaign.Status.READY, REMARK
        row.save()
        row.cast.set(filter(None, (state.ours("animal", one) for one in record.cast)))
        row.items.set(filter(None, (state.ours("item", one) for one in record.items)))


def saga(state: ImportState, record: records.SagaRecord) -> None:
    """Whoever is in the middle of our edition finishes it."""
    if not (row := _row_for(state, Saga, record, "blurb")):
        return
    row.plan = plan = state.renaming.apply(state.localised(record.plan))
    keep_writings(row, record.writings)
    made = state.localised(record.made)
    if made and any(state.spellings.values()):
        draws = made.edition.draws or recall(made.edition.plan, made.cases, made.edition.defendant)
        made = made.but(edition=made.edition.but(draws=draws).renamed(state.renaming))
    is_made = made and made.edition.is_made_of(plan)
    row.status, row.progress = Saga.Status.READY if is_made else Saga.Status.DRAFT, REMARK
    row.lease = row.lease_until = None
    row.save()
    if made and row.edition and row.edition.cases() == made.cases:
        row.edition.close(made.edition)
        row.edition.save()
    else:
        retire(row)
        row.edition = made and SagaEdition.keep(row, made.edition, made.cases)
        row.save(update_fields=["edition"])
    _narrate(state, row, record.narrations)
    spoilers.review(row)


def arc(state: ImportState, record: records.ArcRecord) -> None:
    """A station of ours that has the same saga stays, so that players keep their way through the arc."""
    if not (row := _row_for(state, Arc, record, "blurb")):
        return
    row.plan = state.localised(record.plan).renamed(state.renaming)
    row.save()
    spare, slots = list(row.stations.all()), {}
    for position, theirs in enumerate(record.stations, 1):
        saga_id = state.ours("saga", theirs.saga)
        station = next((one for one in spare if one.saga_id == saga_id), None)
        if station:
            spare.remove(station)
        station = station or Station(arc=row, saga_id=saga_id)
        station.position = position
        station.save()
        slots[Station(pk=theirs.id).slot] = station.slot
    row.stations.filter(pk__in=[station.pk for station in spare]).delete()
    _narrate(state, row, [one.but(slot=slots.get(one.slot, one.slot)) for one in record.narrations])
    spoilers.review_arc(row)


def _narrate(state: ImportState, holder: models.Model, texts: list[records.NarrationRecord]) -> None:
    narrations.rows(holder).exclude(slot__in=[one.slot for one in texts]).delete()
    for one in texts:
        row = narrations.write(holder, one.slot, one.text, label=one.label, is_secret=one.is_secret)
        if recording := state.ours("recording", one.recording):
            row.recording_id, row.recorded_for = recording, "" if one.is_stale else row.fingerprint
            row.save()
