"""Exporting a bundle. Seals are opened here, and the importing server seals again with its own key."""

import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import IO, Any

from django.core.files.storage import default_storage
from django.db import models

from cases.jobs import campaigns
from cases.media.pictures.storage import stored_name
from cases.media.recordings import storage
from cases.models import Campaign
from cases.models.arcs import Arc
from cases.models.recordings import Recording
from cases.models.sagas import Saga
from cases.models.stories import Story
from cases.models.towns import TownPlan
from cases.sagas import narrations
from cases.sagas.writing import writings_of
from cases.script.spoken import PROLOGUE, texts_of
from common.archives import BadArchive
from config.bundle import records
from config.bundle.container import Writer
from config.bundle.import_state import Tally
from config.bundle.references import redirected
from games.cards.models import Deck


def export(file: IO[bytes]) -> Tally:
    with zipfile.ZipFile(file, "w") as archive:
        packer = _Packer(Writer(archive))
        packer.pack()
    return packer.tally


class _Packer:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._recordings: list[records.Record] = []
        self.tally: Tally = Counter()

    def pack(self) -> None:
        for recording in storage.listed():
            self._recording(recording)
        self._voices(PROLOGUE)
        rest = [redirected(record, self._with_picture) for record in self._records()]
        self._writer.add_records([record.model_dump_json().encode() for record in (*self._recordings, *rest)])

    def _all(self, rows: models.QuerySet[Any]) -> Iterator[Any]:
        for row in rows.iterator(20):
            self.tally[rows.model] += 1
            yield row

    def _records(self) -> Iterator[records.Record]:
        for table, model in records.PLAIN.items():
            # Every server has the built-in stories.
            rows = Story.own() if model is Story else model._default_manager.all()
            for row in self._all(rows.order_by("pk")):
                columns = {field.name: self._column(row, field) for field in records.columns_of(model)}
                yield records.Row(table=table, id=row.pk, columns=columns)
        for plan in self._all(TownPlan.objects.all()):
            yield records.TownRecord(name=plan.name, town=plan.town)
        for deck in self._all(Deck.objects.all()):
            yield records.DeckRecord(
                name=deck.name, is_active=deck.is_active, questions=deck.questions, answers=deck.answers
            )
        yield from map(self._campaign, self._all(Campaign.objects.exclude(case=None)))
        yield from map(self._saga, self._all(Saga.objects.all()))
        yield from map(self._arc, self._all(Arc.objects.all()))

    def _column(self, row: models.Model, field: Any) -> Any:
        value = getattr(row, field.attname)
        if isinstance(field, models.ImageField):
            return (value and self._with_picture("picture", value.name)) or ""
        if isinstance(field, models.FileField):
            if not default_storage.exists(value.name):
                raise BadArchive(f"Die Datei des Modells „{row}“ fehlt. Lade sie neu hoch, oder lösche das Modell.")
            return self._file(value.name)
        return value

    def _file(self, name: str) -> str:
        if name not in self._writer.names:
            with default_storage.open(name) as file:
                self._writer.add_file(name, file)
        return name

    def _with_picture(self, kind: str, value: Any) -> Any:
        """A picture is referred to by its name in the bundle. All else keeps our id."""
        if kind != "picture":
            return value
        return self._file(name) if (name := stored_name(value)) else None

    def _recording(self, recording: Recording, text: str = "") -> None:
        is_listed = bool(recording.file)
        record = records.RecordingRecord(
            id=recording.pk, name=recording.name, is_listed=is_listed, speaker=recording.speaker, text=text
        )
        if record.member in self._writer.names:
            return
        try:
            file = storage.opened(recording)
        except FileNotFoundError:
            return
        with file:
            if is_listed:
                self._writer.add_file(record.member, file)
            else:
                self._writer.hide(record.member, file.read())
        self._recordings.append(record)
        self.tally[Recording] += 1

    def _voices(self, texts: Iterable[str]) -> list[Any]:
        spoken = narrations.recordings_for(texts)
        for text, recording in spoken.items():
            self._recording(recording, text)
        return [recording.pk for recording in spoken.values()]

    def _narrations(self, holder: models.Model) -> Iterator[records.NarrationRecord]:
        for row in narrations.rows(holder):
            if row.recording:
                self._recording(row.recording, row.text if row.recording.fingerprint == row.fingerprint else "")
            yield records.NarrationRecord(
                slot=row.slot,
                label=row.label,
                is_secret=row.is_secret,
                text=row.text,
                recording=row.recording_id,
                is_stale=row.is_stale,
            )

    def _campaign(self, campaign: Any) -> records.CampaignRecord:
        case = campaign.case.open()
        return records.CampaignRecord(
            **_columns(campaign, "id", "name", "theme", "story", "scene", "is_active", "difficulty"),
            puzzle=campaign.kind,
            city=campaign.city_id,
            cast=list(campaign.cast.values_list("pk", flat=True)),
            items=list(campaign.items.values_list("pk", flat=True)),
            wishes=campaigns.open_choices(campaign),
            case=case,
            voices=self._voices(texts_of(case)),
        )

    def _saga(self, saga: Saga) -> records.SagaRecord:
        made = records.EditionRecord(edition=saga.edition.open(), cases=saga.edition.cases()) if saga.edition else None
        return records.SagaRecord(
            **_columns(saga, "id", "name", "blurb", "is_active", "plan"),
            writings=writings_of(saga),
            made=made,
            narrations=list(self._narrations(saga)),
            voices=self._voices(saga.spoken_texts()),
        )

    def _arc(self, arc: Arc) -> records.ArcRecord:
        return records.ArcRecord(
            **_columns(arc, "id", "name", "blurb", "is_active", "plan"),
            stations=[records.StationRecord(id=station.pk, saga=station.saga_id) for station in arc.stations.all()],
            narrations=list(self._narrations(arc)),
        )


def _columns(row: models.Model, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
