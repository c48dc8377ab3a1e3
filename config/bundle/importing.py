"""Importing a bundle: all of it, or nothing."""

from typing import IO, Any

from django.db import DataError, IntegrityError, models, transaction

from cases.models import Animal, Place
from cases.models.figures import Model3D
from cases.models.stories import Story
from cases.models.towns import TownPlan
from cases.script.spoken import PROLOGUE
from common.archives import DAMAGED, BadArchive
from config.bundle import records, stories
from config.bundle.checking import checked
from config.bundle.container import Reader
from config.bundle.import_state import ImportState, Report
from games.cards.models import Deck


def import_bundle(file: IO[bytes], *, replace: bool) -> Report:
    """The slow checks and the files come before the transaction, which on SQLite holds up every room."""
    state = ImportState(checked(Reader(file)), replace=replace)
    is_imported = False
    try:
        state.files.store_all()
        with transaction.atomic():
            for record in state.bundle.records:
                _store(state, record)
        is_imported = True
    except (DataError, IntegrityError) as error:
        raise BadArchive("Einträge des Pakets widersprechen einander oder dem Katalog.") from error
    finally:
        state.files.clear(is_imported=is_imported)
    return state.report


def _store(state: ImportState, record: records.Record) -> None:
    match record:
        case records.Row():
            _row(state, record)
        case records.RecordingRecord() if record.is_listed or record.text in PROLOGUE:
            state.ours("recording", record.id)
        case records.TownRecord():
            if state.takes(TownPlan, known := state.row_named(TownPlan, record.name)):
                plan = known or TownPlan(name=record.name)
                plan.town = state.localised(record.town)
                plan.save()
        case records.DeckRecord():
            if state.takes(Deck, known := state.row_named(Deck, record.name)):
                deck = known or Deck(name=record.name)
                deck.is_active, deck.questions, deck.answers = record.is_active, record.questions, record.answers
                deck.save()
        case records.CampaignRecord():
            stories.campaign(state, record)
        case records.SagaRecord():
            stories.saga(state, record)
        case records.ArcRecord():
            stories.arc(state, record)


def _row(state: ImportState, record: records.Row) -> None:
    model: Any = records.PLAIN[record.table]
    columns, city = record.columns, None
    if model is Place and not (city := state.ours("city", columns["city"])):
        raise BadArchive(DAMAGED)
    row: Any
    if model is Story:
        # Campaigns and sagas know it by its key, and two may have one title.
        row = Story.objects.filter(key=str(columns["key"])).first()
    else:
        row = state.row_named(model, str(columns.get("name") or columns["text"]), city)
    if model is Model3D and row and row.kind != columns["kind"]:
        raise BadArchive(f"Das 3D-Modell „{row}“ ist hier von anderer Art als im Paket. Benenne deines zuerst um.")
    if model is Animal and columns["part"] == Animal.Part.DETECTIVE:
        # There is only one.
        detective = Animal.objects.filter(part=Animal.Part.DETECTIVE)
        if state.replace:
            detective.update(part=Animal.Part.WITNESS)
        elif detective.exists():
            columns = columns | {"part": Animal.Part.WITNESS.value}
    if state.takes(model, row):
        row = row or model()
        for field in records.columns_of(model):
            _set(state, record, row, field, columns[field.name])
        row.save()
    elif model is not Story and "name" in columns and row.name != columns["name"]:
        state.spellings[record.table][str(columns["name"])] = row.name
    state.note(record.table, record.id, row.pk)


def _set(state: ImportState, record: records.Row, row: Any, field: Any, value: Any) -> None:
    if field.is_relation:
        setattr(row, field.attname, state.ours(field.related_model._meta.model_name, value))
    elif isinstance(field, models.ImageField):
        setattr(row, field.name, value and state.files.picture(value))
    elif isinstance(field, models.FileField):
        state.files.give_figure(record, row)
    else:
        setattr(row, field.name, value)
