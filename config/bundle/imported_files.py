"""A bundle's files are stored before the import's transaction, which on SQLite holds up every room.

No entry refers to them until then, and what none has taken afterwards is deleted again.
"""

import filecmp
import hashlib
import uuid
from typing import IO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from cases.media.figures.colours import with_standard_materials
from cases.media.figures.glb import unpack
from cases.media.pictures.storage import claim
from cases.media.recordings import storage
from cases.media.recordings.reading import examine
from cases.models.figures import Model3D
from cases.models.recordings import Recording, fingerprinter
from common.file_bytes import FileBytes
from config.bundle import records
from config.bundle.checking import Bundle


class ImportedFiles:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        # By the sender's name or id. A figure comes with those of our files that are the same.
        self._pictures: dict[str, str] = {}
        self._figures: dict[object, tuple[str, set[str]]] = {}
        self._recordings: dict[str, Recording] = {}
        self._new_files: set[str] = set()
        self._new_sealed: set[uuid.UUID] = set()
        self._taken: set[object] = set()

    def store_all(self) -> None:
        for name in self._bundle.pictures:
            self._pictures[name] = self._store_picture(name)
        for record in self._bundle.records:
            if isinstance(record, records.Row) and records.PLAIN[record.table] is Model3D:
                self._figures[record.id] = self._store_figure(str(record.columns["file"]))
            elif isinstance(record, records.RecordingRecord):
                with self._bundle.recording(record) as file:
                    store = self._store_listed if record.is_listed else self._store_sealed
                    self._recordings[str(record.id)] = store(record, file)

    def clear(self, *, is_imported: bool) -> None:
        taken = self._taken if is_imported else set()
        for name in self._new_files - taken:
            default_storage.delete(name)
        for pk in self._new_sealed - taken:
            Recording.objects.filter(pk=pk).delete()

    def picture(self, name: str) -> str:
        self._taken.add(self._pictures[name])
        return self._pictures[name]

    def give_figure(self, record: records.Row, model: Model3D) -> None:
        name, same = self._figures[record.id]
        if model.file.name not in same:
            self._bundle.figures[str(record.columns["file"])].put_into(model)
            model.file = name
            model.file_bytes = model.file.size
            self._taken.add(name)

    def recording(self, theirs: str) -> tuple[Recording, bool] | None:
        """Ours, and whether it is new."""
        if not (recording := self._recordings.get(theirs)):
            return None
        if not recording.file:
            is_new = recording.pk in self._new_sealed - self._taken
            self._taken.add(recording.pk)
            return recording, is_new
        if known := storage.listed().filter(digest=recording.digest).first():
            return known, False
        recording.save()
        self._taken.add(recording.file.name)
        return recording, True

    def _store_picture(self, name: str) -> str:
        """Never in place of another file of that name: stored cases point to it."""
        data = self._bundle.picture(name)
        for candidate in (name, f"pictures/{hashlib.sha256(data).hexdigest()[:32]}.webp"):
            if not claim(candidate):
                break
            with default_storage.open(candidate) as file:
                if file.read() == data:
                    return candidate
        self._new_files.add(stored := default_storage.save(candidate, ContentFile(data)))
        return stored

    def _store_figure(self, theirs: str) -> tuple[str, set[str]]:
        with self._bundle.figure(theirs) as file:
            data = with_standard_materials(unpack(FileBytes(file))).pack()
        self._new_files.add(name := default_storage.save(f"models/{uuid.uuid4().hex}.glb", ContentFile(data)))
        alike = filter(
            default_storage.exists, Model3D.objects.filter(file_bytes=len(data)).values_list("file", flat=True)
        )
        path = default_storage.path
        return name, {one for one in alike if filecmp.cmp(path(one), path(name), shallow=False)}

    def _store_listed(self, record: records.RecordingRecord, file: IO[bytes]) -> Recording:
        recording = storage.draft_listed(file, record.name, video=None)
        if recording._state.adding:
            self._new_files.add(str(recording.file.name))
        return recording

    def _store_sealed(self, record: records.RecordingRecord, file: IO[bytes]) -> Recording:
        fingerprint = fingerprinter()(record.text) if record.text.strip() else ""
        alike = Recording.objects.filter(file="", speaker=record.speaker, seconds=examine(file).seconds)
        digest = storage.digest_of(file)
        for known in alike.filter(fingerprint=fingerprint) if fingerprint else alike:
            if storage.digest_of(storage.opened(known)) == digest:
                return known
        recording = storage.keep_sealed(file, fingerprint, record.speaker)
        self._new_sealed.add(recording.pk)
        return recording
