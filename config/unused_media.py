"""Deletes the pictures, models and recordings' files that nothing stored refers to.

A file goes when two searches, a day apart, have found no reference. That outlasts whatever held its name only in
memory, such as a case that was being made. Whenever a search cannot read everything, nothing is deleted.
"""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import connection, models
from django.db.models.functions import Cast
from pydantic import BaseModel

from cases import seal
from cases.models.recordings import SealedAudio
from common import disk
from config.backup import tables
from config.server import locks
from lobby.models import Match, Move
from lobby.rules.base import Refused
from lobby.rules.game import GAMES

GRACE_SECONDS = 24 * 3600
FOLDERS = ("pictures", "models", "recordings")
NAME = re.compile(rf"(?:{'|'.join(FOLDERS)})/[A-Za-z0-9_-]+\.[a-z0-9]+")
BATCH_ROWS = 20

logger = logging.getLogger(__name__)


class Search(BaseModel):
    """The last one. Without it, the day begins anew."""

    at: float = 0
    sought: set[str] = set()
    unused_since: dict[str, float] = {}


class Doubt(Exception):
    pass


def delete_unused() -> None:
    """Seals are opened only if a file belongs to no entry, and for the same files once a day."""
    notes, now = settings.DATA / "unused-media.json", time.time()
    if not (loose := _files() - set(_in_file_columns())):
        notes.unlink(missing_ok=True)
        return
    last = Search()
    with suppress(OSError, ValueError):
        last = Search.model_validate_json(notes.read_bytes())
    is_due = any(now - since >= GRACE_SECONDS for since in (last.at, *last.unused_since.values()))
    if loose == last.sought and last.at <= now and not is_due:
        return
    # A backup reads the rows first and the files later, and a restore brings them one after the other.
    with locks.setting_up():
        unused_since = {name: last.unused_since.get(name, now) for name in _unused(loose)}
        due = {name for name, since in unused_since.items() if now - since >= GRACE_SECONDS}
        deleted = {name for name in due if _delete(name, now)}
    waiting = {name: now if name in due else since for name, since in unused_since.items() if name not in deleted}
    with disk.written_whole(notes) as file:
        file.write(Search(at=now, sought=loose - deleted, unused_since=waiting).model_dump_json().encode())


def _files() -> set[str]:
    names = (f"{folder}/{path.name}" for folder in FOLDERS for path in Path(settings.MEDIA_ROOT, folder).glob("*"))
    return set(filter(NAME.fullmatch, names))


def _delete(name: str, now: float) -> bool:
    path = Path(settings.MEDIA_ROOT, name)
    with suppress(OSError):
        # An import touches a file that it is about to refer to.
        if now - path.stat().st_mtime >= GRACE_SECONDS:
            path.unlink()
            return True
    return False


def _unused(names: set[str]) -> set[str]:
    try:
        with nullcontext() if connection.in_atomic_block else tables.one_moment():
            for texts in (_in_file_columns(), _in_text_columns(), _in_seals(), _in_matches()):
                names = names - {name for text in texts for name in NAME.findall(text)}
    except (Doubt, Refused, seal.SealBroken, ValueError) as reason:
        logger.warning("Unbenutzte Dateien bleiben liegen, weil sich nicht alles Gespeicherte lesen lässt: %s", reason)
        return set()
    return names


def _columns(*kinds: type) -> Iterator[tuple[Any, str]]:
    for model in apps.get_models():
        yield from ((model, field.name) for field in model._meta.concrete_fields if isinstance(field, kinds))


def _in_file_columns() -> Iterator[str]:
    for model, column in _columns(models.FileField):
        yield from model._base_manager.values_list(column, flat=True)


def _in_text_columns() -> Iterator[str]:
    for model, column in _columns(models.CharField, models.TextField, models.JSONField):
        rows = model._base_manager.annotate(as_text=Cast(column, models.TextField())).order_by()
        naming = models.Q(*[("as_text__contains", f"{folder}/") for folder in FOLDERS], _connector=models.Q.OR)
        yield from rows.filter(naming).values_list("as_text", flat=True).iterator(BATCH_ROWS)


def _in_seals() -> Iterator[str]:
    """A seal is any binary column of a model that names its `owner`. Sealed audio is large, and holds only sound."""
    for model, column in _columns(models.BinaryField):
        if not hasattr(model, "owner"):
            raise Doubt(f"{model._meta.label}.{column}")
        if model is not SealedAudio:
            for row in model._base_manager.order_by().iterator(BATCH_ROWS):
                if stored := getattr(row, column):
                    yield seal.open_(stored, row.owner).decode("latin-1")


def _in_matches() -> Iterator[str]:
    """Running and finished ones, with their moves."""
    for match in Match.objects.iterator(BATCH_ROWS):
        if not (game := GAMES.get(match.game)):
            raise Doubt(f"Das Spiel „{match.game}“ ist nicht installiert.")
        owner = Match.name_of(match.room_id, match.number)
        yield game.unseal(match.state, owner)
        moves = Move.objects.filter(room=match.room_id, match_number=match.number).exclude(events="[]")
        yield from (game.unseal(events, owner) for events in moves.values_list("events", flat=True).iterator())
