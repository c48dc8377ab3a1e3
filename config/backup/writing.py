"""Making a backup while people play."""

import os
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from common.archives import BadArchive
from config.backup import ids, manifest, tables
from config.backup.manifest import Manifest, Table


def media_files() -> Iterator[Path]:
    return (path for path in sorted(Path(settings.MEDIA_ROOT).rglob("*")) if path.is_file())


def write(file: IO[bytes]) -> Manifest:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        with tables.one_moment():
            migrations = _applied_migrations()
            models = tables.models_at(migrations)
            dumped = {name: _dump(archive, name, model) for name, model in models.items()}
            last_ids = ids.last_ids(models.values())
        # After the rows: a file is stored before the row that names it, and is never changed.
        media = [name for path in media_files() if (name := _copy(archive, path))]
        described = Manifest(
            made_at=timezone.now(),
            migrations=migrations,
            tables=dumped,
            last_ids=last_ids,
            media=media,
            secrets=settings.STORED_KEYS,
            needs_case_secret=bool(os.environ.get("CASE_SECRET") or os.environ.get("CASE_SECRET_OLD")),
        )
        archive.writestr(manifest.NAME, described.model_dump_json())
    return described


def _applied_migrations() -> list[tuple[str, str]]:
    loader = MigrationLoader(connection)
    if not loader.applied_migrations:
        raise BadArchive(f"Hier ist noch nichts eingerichtet. Ist {settings.DATA} der richtige Datenordner?")
    if not loader.applied_migrations.keys() <= loader.disk_migrations.keys():
        raise BadArchive("Die Datenbank stammt von einer neueren Version. Sichere sie mit dieser.")
    return sorted(loader.applied_migrations.keys() & loader.graph.nodes.keys())


def _dump(archive: zipfile.ZipFile, table: str, model: type[Model]) -> Table:
    rows = 0
    with archive.open(manifest.table_member(table), "w", force_zip64=True) as member:
        for line in tables.lines(model):
            member.write(line)
            rows += 1
    return Table(columns=list(tables.fields_of(model)), rows=rows)


def _copy(archive: zipfile.ZipFile, path: Path) -> str | None:
    name = path.relative_to(settings.MEDIA_ROOT).as_posix()
    try:
        archive.write(path, manifest.media_member(name), zipfile.ZIP_STORED)
    except FileNotFoundError:
        return None
    return name
