"""What one import knows: which of our rows stands for which of the sender's."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.core.files.storage import default_storage
from django.db import models

from cases.models.recordings import Recording
from cases.names import name_key
from cases.sagas.logic.renaming import Renaming
from config.bundle import records
from config.bundle.checking import Bundle
from config.bundle.imported_files import ImportedFiles
from config.bundle.references import redirected

T = TypeVar("T")
Tally = Counter[type[models.Model]]


@dataclass
class Report:
    added: Tally = field(default_factory=Counter)
    replaced: Tally = field(default_factory=Counter)
    kept: Tally = field(default_factory=Counter)


class ImportState:
    def __init__(self, bundle: Bundle, *, replace: bool) -> None:
        self.bundle, self.replace, self.report = bundle, replace, Report()
        self.files = ImportedFiles(bundle)
        # By table, the sender's names that we spell differently.
        self.spellings: dict[str, dict[str, str]] = defaultdict(dict)
        self._ids: dict[tuple[str, str], Any] = {}
        self._unclaimed: dict[type[models.Model], dict[Any, list[Any]]] = {}

    def note(self, kind: str, theirs: object, ours: object) -> None:
        self._ids[kind, str(theirs)] = ours

    def ours(self, kind: str, theirs: object) -> Any:
        """Our id for the sender's. A picture or recording is claimed when the first record needs it."""
        key = (kind, str(theirs))
        if key not in self._ids and kind == "picture":
            self._ids[key] = default_storage.url(self.files.picture(key[1]))
        if key not in self._ids and kind == "recording" and (found := self.files.recording(key[1])):
            recording, is_new = found
            (self.report.added if is_new else self.report.kept)[Recording] += 1
            self._ids[key] = recording.pk
        return self._ids.get(key)

    def localised(self, value: T) -> T:
        return redirected(value, self.ours)

    @property
    def renaming(self) -> Renaming:
        return Renaming(animals=self.spellings["animal"], cities=self.spellings["city"], things=self.spellings["item"])

    def row_named(self, model: type[models.Model], name: str, city: int | None = None) -> Any:
        """Our row of this name. Each is returned once at most, and never one that the bundle already names by id."""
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
