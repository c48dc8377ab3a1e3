"""Taking a bundle in: all of it, or nothing."""

from typing import IO, Any

from django.db import DataError, IntegrityError, models, transaction

from cases.models import Animal, Place
from cases.models.figures import Model3D
from cases.models.towns import TownPlan
from common.archives import DAMAGED, BadArchive
from config.bundle import records, stories
from config.bundle.arrival import Arrival, Report
from config.bundle.checking import checked
from config.bundle.container import Reader
from games.cards.models import Deck


def take_in(file: IO[bytes], *, replace: bool) -> Report:
    """The slow checks and the files come before the transaction, which on SQLite holds up every room."""
    arrival = Arrival(checked(Reader(file)), replace=replace)
    is_imported = False
    try:
        arrival.cargo.unload()
        with transaction.atomic():
            for record in arrival.bundle.records:
                _store(arrival, record)
        is_imported = True
    except (DataError, IntegrityError) as error:
        raise BadArchive("Einträge des Pakets widersprechen einander oder dem Katalog.") from error
    finally:
        arrival.cargo.clear(is_imported=is_imported)
    return arrival.report


def _store(arrival: Arrival, record: records.Record) -> None:
    match record:
        case records.Row():
            _row(arrival, record)
        case records.RecordingRecord(is_listed=True):
            arrival.ours("recording", record.id)
        case records.TownRecord():
            if arrival.takes(TownPlan, known := arrival.namesake(TownPlan, record.name)):
                plan = known or TownPlan(name=record.name)
                plan.town = arrival.localised(record.town)
                plan.save()
        case records.DeckRecord():
            if arrival.takes(Deck, known := arrival.namesake(Deck, record.name)):
                deck = known or Deck(name=record.name)
                deck.is_active, deck.questions, deck.answers = record.is_active, record.questions, record.answers
                deck.save()
        case records.CampaignRecord():
            stories.campaign(arrival, record)
        case records.SagaRecord():
            stories.saga(arrival, record)
        case records.ArcRecord():
            stories.arc(arrival, record)


def _row(arrival: Arrival, record: records.Row) -> None:
    model: Any = records.PLAIN[record.table]
    columns, city = record.columns, None
    if model is Place and not (city := arrival.ours("city", columns["city"])):
        raise BadArchive(DAMAGED)
    row = arrival.namesake(model, str(columns.get("name") or columns["text"]), city)
    if model is Model3D and row and row.kind != columns["kind"]:
        raise BadArchive(f"Das 3D-Modell „{row}“ ist hier von anderer Art als im Paket. Benenne deines zuerst um.")
    if model is Animal and columns["part"] == Animal.Part.DETECTIVE:
        # There is only one.
        detective = Animal.objects.filter(part=Animal.Part.DETECTIVE)
        if arrival.replace:
            detective.update(part=Animal.Part.WITNESS)
        elif detective.exists():
            columns = columns | {"part": Animal.Part.WITNESS.value}
    if arrival.takes(model, row):
        row = row or model()
        for field in records.columns_of(model):
            _set(arrival, record, row, field, columns[field.name])
        row.save()
    elif "name" in columns and row.name != columns["name"]:
        arrival.spellings[record.table][str(columns["name"])] = row.name
    arrival.note(record.table, record.id, row.pk)


def _set(arrival: Arrival, record: records.Row, row: Any, field: Any, value: Any) -> None:
    if field.is_relation:
        setattr(row, field.attname, arrival.ours(field.related_model._meta.model_name, value))
    elif isinstance(field, models.ImageField):
        setattr(row, field.name, value and arrival.cargo.picture(value))
    elif isinstance(field, models.FileField):
        arrival.cargo.give_figure(record, row)
    else:
        setattr(row, field.name, value)
