"""Where recordings lie: music and video as files, and whatever speaks a text of a case under seal."""

import hashlib
import io
from datetime import timedelta
from pathlib import PurePath
from typing import IO

from django.core.files import File
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cases import seal
from cases.models.recordings import Recording, SealedAudio
from cases.recordings.reading import EXTENSIONS, examine

NAME_LENGTH = 120
# An upload is stored as soon as it is read, so that a refused form does not lose it.
UNCLAIMED = timedelta(days=7)


def listed() -> QuerySet[Recording]:
    return Recording.objects.exclude(file="")


def name_of(upload: object) -> str:
    return PurePath(getattr(upload, "name", None) or "").stem.replace("_", " ")


def keep_listed(file: IO[bytes], name: str, *, video: bool | None = False) -> Recording:
    facts = examine(file, video=video)
    content, digest = File(file), hashlib.sha256()
    for chunk in content.chunks():
        digest.update(chunk)
    if known := listed().filter(digest=digest.hexdigest()).first():
        return known
    recording = Recording(name=_tidied(name), digest=digest.hexdigest(), **facts._asdict())
    recording.file.save(f"{recording.pk}.{EXTENSIONS[facts.content_type]}", content)
    return recording


def keep_sealed(file: IO[bytes], fingerprint: str, speaker: str = "") -> Recording:
    """Without the file's name, which might tell what it says."""
    recording = Recording(name="Aufnahme", fingerprint=fingerprint, speaker=speaker, **examine(file)._asdict())
    audio = SealedAudio(recording=recording)
    audio.seal = seal.close(file.read(), audio.owner)
    with transaction.atomic():
        recording.save()
        audio.save()
    return recording


def opened(recording: Recording) -> IO[bytes]:
    if recording.file:
        return recording.file.storage.open(str(recording.file.name))
    return io.BytesIO(seal.open_(recording.audio.seal, recording.audio.owner))


def forget_unclaimed() -> None:
    """What a provider has spoken stays, so that it is never paid for again."""
    uploads = Recording.objects.filter(file="", speaker="", narration=None)
    uploads.filter(created_at__lt=timezone.now() - UNCLAIMED).delete()


def _tidied(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:NAME_LENGTH] or "Aufnahme"
