"""Bringing a backup back. All of it is loaded aside, or in one transaction, before anything is replaced."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import IO

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError, DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from common import disk
from common.archives import DAMAGED, MEGABYTE, Archive, BadArchive
from config.admin import one_time_link
from config.backup import automatic, ids, manifest, tables
from config.backup.manifest import Manifest
from config.backup.writing import media_files
from config.server import data_folder, locks
from config.server.public_settings import Unworkable

NEWER = "Die Sicherung stammt von einer neueren Version. Aktualisiere zuerst den Spieleabend."
ASIDE_PREFIX = "restoring-"
# A backup of the first release does not say which ids were used, so new ones begin well past its rows.
UNKNOWN_IDS = 10_000


def restore(file: IO[bytes], *, overwrite: bool) -> tuple[Manifest, Path | None]:
    """Also returns where what was replaced is kept."""
    archive = manifest.archive(file)
    described = _manifest_of(archive)
    with locks.without_servers():
        is_occupied = _is_occupied()
        if is_occupied and not overwrite:
            raise BadArchive("Hier liegen schon Daten. Mit --overwrite ersetzt die Sicherung sie alle.")
        delete_leftovers()
        if archive.unpacked_size > shutil.disk_usage(settings.DATA).free:
            raise BadArchive(
                f"Entpackt braucht die Sicherung {archive.unpacked_size // MEGABYTE} MB. So viel ist nicht frei."
            )
        with tempfile.TemporaryDirectory(dir=settings.DATA, prefix=ASIDE_PREFIX) as folder:
            aside = Path(folder)
            for number, name in enumerate(described.media):
                _unpack(archive, manifest.media_member(name), aside / str(number))
            replaced = _back_up_what_is_there() if is_occupied and not _marker().exists() else None
            try:
                with _sqlite_replaced(aside) if connection.vendor == "sqlite" else _postgres_replaced():
                    _load(archive, described, aside / "table")
                    with disk.written_whole(_marker()) as marker:
                        marker.write(os.fsencode(Path(getattr(file, "name", "DATEI")).absolute()))
            finally:
                if replaced and not _marker().exists():
                    shutil.rmtree(replaced) if replaced.is_dir() else replaced.unlink()
            _put_files_in_place(described, aside)
            _marker().unlink()
    return described, replaced


def _marker() -> Path:
    """A file that names the backup, and exists from before the first thing is replaced until after the last."""
    return Path(settings.DATA, "unfinished-restore")


def require_finished() -> None:
    if _marker().exists():
        raise Unworkable(
            "Eine Wiederherstellung wurde unterbrochen, die Daten sind deshalb unvollständig. Führe sie noch einmal "
            f'aus: spieleabend restore --overwrite "{os.fsdecode(_marker().read_bytes())}"'
        )


def delete_leftovers() -> None:
    """Deletes what killed backups and restores left behind. The caller must hold the set-up lock, as they did."""
    for aside in settings.DATA.glob(f"{ASIDE_PREFIX}*"):
        shutil.rmtree(aside, ignore_errors=True)
    for folder in (settings.DATA, automatic.folder()):
        disk.delete_drafts(folder)


def _back_up_what_is_there() -> Path:
    """A database that is ruined, or a newer version's, cannot be read. Then the files are copied as they are."""
    try:
        return automatic.make("restore")
    except automatic.NoRoom as reason:
        raise BadArchive(f"Zuerst wird der jetzige Stand gesichert. {reason}") from reason
    except (BadArchive, DatabaseError, ValueError):
        connection.close()
    copy = Path(tempfile.mkdtemp(dir=automatic.folder(), prefix=f"replaced-{timezone.localdate()}-"))
    try:
        for path in (*settings.DATA.glob("*.sqlite3*"), settings.DATA / "secrets", Path(settings.MEDIA_ROOT)):
            if path.is_dir():
                shutil.copytree(path, copy / path.name)
            elif path.exists():
                shutil.copy(path, copy)
    except OSError:
        shutil.rmtree(copy)
        raise
    return copy


def _manifest_of(archive: Archive) -> Manifest:
    described = manifest.read(archive)
    if not set(described.migrations) <= MigrationLoader(None).graph.nodes.keys():
        raise BadArchive(NEWER)
    is_whole = described.migrations and described.secrets.keys() == set(manifest.SECRETS)
    if not is_whole or any(PureWindowsPath(name).anchor or not PureWindowsPath(name).name for name in described.media):
        raise BadArchive(DAMAGED)
    return described


def _is_occupied() -> bool:
    """On PostgreSQL too an SQLite file counts, since it would lose its secrets."""
    if any(media_files()) or any(path.stat().st_size for path in settings.DATA.glob("*.sqlite3")):
        return True
    return connection.vendor != "sqlite" and bool(_our_tables())


def _our_tables() -> list[str]:
    """By prefix, to find those of a later version too."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [table for table in connection.introspection.table_names() if table.startswith(prefixes)]


def _unpack(archive: Archive, member: str, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(archive.chunks(member))


@contextmanager
def _sqlite_replaced(aside: Path) -> Iterator[None]:
    database, draft = Path(connection.settings_dict["NAME"]), aside / "database"
    connection.close()
    connection.settings_dict["NAME"] = draft
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = database
    for suffix in ("-wal", "-shm"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
    shutil.move(draft, database)
    disk.sync(database)


@contextmanager
def _postgres_replaced() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        for table in _our_tables():
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        yield


def _load(archive: Archive, described: Manifest, scratch: Path) -> None:
    models = tables.models_at(described.migrations)
    columns = {name: list(tables.fields_of(model)) for name, model in models.items()}
    if columns != {name: table.columns for name, table in described.tables.items()}:
        raise BadArchive("Die Tabellen der Sicherung passen nicht zu dieser Version des Spieleabends.")
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    steps = dict.fromkeys(step for target in described.migrations for step in graph.forwards_plan(target))
    executor.migrate(None, plan=[(graph.nodes[step], False) for step in steps])
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            if connection.vendor != "sqlite":
                # Migrations have made some of them immediate for the rest of this transaction.
                cursor.execute("SET CONSTRAINTS ALL DEFERRED")
            for name, model in models.items():
                _unpack(archive, manifest.table_member(name), scratch)
                # A migration may have added rows that the backup has too.
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
                with scratch.open("rb") as lines:
                    if tables.load(model, lines) != described.tables[name].rows:
                        raise BadArchive(DAMAGED)
            connection.check_constraints()
            margin = UNKNOWN_IDS if described.last_ids is None else 0
            ids.continue_after(models.values(), described.last_ids or {}, margin)
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError) as error:
        raise BadArchive(f"Die Datenbank nimmt die Sicherung nicht an: {str(error).splitlines()[0][:200]}.") from error


def _put_files_in_place(described: Manifest, aside: Path) -> None:
    """File by file, because the media folder may be a volume of its own."""
    for name, value in described.secrets.items():
        data_folder.write_secret(name, value)
    data_folder.secret_path(one_time_link.SECRET).unlink(missing_ok=True)
    for path in media_files():
        path.unlink()
    for number, name in enumerate(described.media):
        path = Path(settings.MEDIA_ROOT, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(aside / str(number), path)
        disk.sync(path)
