"""Where recordings lie: music and video as files, and whatever speaks a text of a case under seal."""

import hashlib
import io
from datetime import timedelta
from pathlib import PurePath
from typing import IO

from django.core.files import File
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from cases import seal
from cases.media.recordings.reading import EXTENSIONS, examine
from cases.models.recordings import Recording, SealedAudio
from common.file_bytes import FileBytes

NAME_LENGTH = 120
# An upload is stored as soon as it is read, so that a refused form does not lose it.
UNCLAIMED = timedelta(days=7)


def listed() -> QuerySet[Recording]:
    return Recording.objects.exclude(file="")


def name_of(upload: object) -> str:
    return PurePath(getattr(upload, "name", None) or "").stem.replace("_", " ")


def digest_of(file: IO[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in File(file).chunks():
        digest.update(chunk)
    return digest.hexdigest()


def draft_listed(file: IO[bytes], name: str, *, video: bool | None = False) -> Recording:
    """The recording that has this content, or else an unsaved one whose file is stored."""
    facts, digest = examine(file, video=video), digest_of(file)
    if known := listed().filter(digest=digest).first():
        return known
    recording = Recording(name=_tidied(name), digest=digest, **facts._asdict())
    recording.file.save(f"{recording.pk}.{EXTENSIONS[facts.content_type]}", File(file), save=False)
    return recording


def keep_listed(file: IO[bytes], name: str, *, video: bool | None = False) -> Recording:
    recording = draft_listed(file, name, video=video)
    if recording._state.adding:
        recording.save()
    return recording


def keep_sealed(file: IO[bytes], fingerprint: str, speaker: str = "") -> Recording:
    """Without the file's name, which might tell what it says."""
    recording = Recording(name="Aufnahme", fingerprint=fingerprint, speaker=speaker, **examine(file)._asdict())
    with transaction.atomic():
        recording.save()
        # By id, so that the recording does not hold on to its audio.
        _seal_into(SealedAudio(recording_id=recording.pk), FileBytes(file))
    return recording


def _seal_into(audio: SealedAudio, content: FileBytes) -> None:
    """Given the whole value, SQLite would make several copies of it in memory."""
    if connection.vendor != "sqlite":
        audio.seal = b"".join(seal.pieces(content, audio.owner))
        audio.save(force_insert=True)
        return
    table = SealedAudio._meta.db_table
    with connection.cursor() as cursor:
        insert = f"INSERT INTO {table} (recording_id, seal) VALUES (%s, zeroblob(%s))"
        cursor.execute(insert, [audio.pk.hex, seal.size_of(content)])
        with connection.connection.blobopen(table, "seal", cursor.lastrowid) as blob:
            for piece in seal.pieces(content, audio.owner):
                blob.write(piece)


def opened(recording: Recording) -> IO[bytes]:
    if recording.file:
        return recording.file.storage.open(str(recording.file.name))
    seals = SealedAudio.objects.values_list("seal", flat=True)
    return io.BytesIO(seal.open_(seals.get(recording=recording), SealedAudio(recording_id=recording.pk).owner))


def forget_unclaimed() -> None:
    """What a provider has spoken stays, so that it is never paid for again."""
    uploads = Recording.objects.filter(file="", speaker="", narration=None)
    uploads.filter(created_at__lt=timezone.now() - UNCLAIMED).delete()


def _tidied(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:NAME_LENGTH] or "Aufnahme"
