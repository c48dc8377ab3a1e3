"""What one import knows: which of our rows stands for which of the sender's, and which files it has stored."""

import hashlib
import io
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import models

from cases.catalogue.names import name_key
from cases.logic.saga.renaming import Renaming
from cases.models.recordings import Recording, fingerprinter
from cases.recordings import storage
from cases.recordings.reading import examine
from config.bundle import records
from config.bundle.checking import Bundle
from config.bundle.references import redirected

T = TypeVar("T")
Tally = Counter[type[models.Model]]


@dataclass
class Report:
    added: Tally = field(default_factory=Counter)
    replaced: Tally = field(default_factory=Counter)
    kept: Tally = field(default_factory=Counter)


class Arrival:
    def __init__(self, bundle: Bundle, *, replace: bool) -> None:
        self.bundle, self.replace, self.report = bundle, replace, Report()
        self.new_files: list[str] = []
        # By table, the sender's names that we spell differently.
        self.spellings: dict[str, dict[str, str]] = defaultdict(dict)
        self._ids: dict[tuple[str, str], Any] = {}
        self._recordings = {str(one.id): one for one in bundle.records if isinstance(one, records.RecordingRecord)}
        self._unclaimed: dict[type[models.Model], dict[Any, list[Any]]] = {}

    def note(self, kind: str, theirs: object, ours: object) -> None:
        self._ids[kind, str(theirs)] = ours

    def ours(self, kind: str, theirs: object) -> Any:
        """Pictures and recordings are stored when the first record that is taken needs them."""
        key = (kind, str(theirs))
        if key not in self._ids and kind == "picture":
            self._ids[key] = default_storage.url(self.picture(key[1]))
        if key not in self._ids and kind == "recording" and key[1] in self._recordings:
            self._ids[key] = self._recording(self._recordings[key[1]]).pk
        return self._ids.get(key)

    def localised(self, value: T) -> T:
        return redirected(value, self.ours)

    @property
    def renaming(self) -> Renaming:
        return Renaming(animals=self.spellings["animal"], cities=self.spellings["city"], things=self.spellings["item"])

    def namesake(self, model: type[models.Model], name: str, city: int | None = None) -> Any:
        """Each of our rows stands for one of theirs at most. A row that the bundle names by id is nobody's namesake."""
        if model not in self._unclaimed:
            by_id = {one.id for one in self.bundle.records if not isinstance(one, records.Row) and hasattr(one, "id")}
            columns = {one.attname for one in model._meta.concrete_fields} & {"id", "name", "text", "city_id"}
            self._unclaimed[model] = defaultdict(list)
            for row in model._default_manager.values(*columns):
                if row["id"] not in by_id:
                    key = name_key(row.get("name") or row["text"]), row["city_id"] if city else None
                    self._unclaimed[model][key].append(row)
        if not (rows := self._unclaimed[model][name_key(name), city]):
            return None
        rows.sort(key=lambda row: name not in row.values())
        return model._default_manager.get(pk=rows.pop(0)["id"])

    def takes(self, model: type[models.Model], known: models.Model | None) -> bool:
        """Whether a record is to be stored, given our row for it."""
        report = self.report
        (report.added if known is None else report.replaced if self.replace else report.kept)[model] += 1
        return known is None or self.replace

    def picture(self, name: str) -> str:
        """Never in place of another file of that name: stored cases point to it."""
        data = self.bundle.picture(name)
        for candidate in (name, f"pictures/{hashlib.sha256(data).hexdigest()[:32]}.webp"):
            if not default_storage.exists(candidate):
                break
            if is_stored(candidate, data):
                return candidate
        self.new_files.append(default_storage.save(candidate, ContentFile(data)))
        return self.new_files[-1]

    @cached_property
    def _fingerprint(self) -> Callable[[str], str]:
        return fingerprinter()

    def _recording(self, record: records.RecordingRecord) -> Recording:
        file = self.bundle.recording(record)
        known = self._same_listed(file) if record.is_listed else self._same_sealed(record, file)
        (self.report.kept if known else self.report.added)[Recording] += 1
        if known:
            return known
        if not record.is_listed:
            return storage.keep_sealed(file, self._print_of(record), record.speaker)
        recording = storage.keep_listed(file, record.name, video=None)
        self.new_files.append(str(recording.file.name))
        return recording

    def _print_of(self, record: records.RecordingRecord) -> str:
        return self._fingerprint(record.text) if record.text.strip() else ""

    def _same_listed(self, file: io.BytesIO) -> Recording | None:
        return storage.listed().filter(digest=hashlib.sha256(file.getvalue()).hexdigest()).first()

    def _same_sealed(self, record: records.RecordingRecord, file: io.BytesIO) -> Recording | None:
        alike = Recording.objects.filter(file="", speaker=record.speaker)
        alike = alike.filter(fingerprint=self._print_of(record)) if record.text.strip() else alike
        alike = alike.filter(seconds=examine(file).seconds)
        return next((one for one in alike if storage.opened(one).read() == file.getvalue()), None)


def is_stored(name: str, data: bytes) -> bool:
    if not name or not default_storage.exists(name):
        return False
    with default_storage.open(name) as file:
        return bool(file.read() == data)
