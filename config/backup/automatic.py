"""Automatic backups in the data folder, and which old ones are deleted."""

import re
import shutil
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.utils import timezone

from common import disk
from common.archives import MEGABYTE, BadArchive
from config.backup import manifest, writing
from config.backup.manifest import Manifest

Occasion = Literal["daily", "upgrade", "restore", "manual"]

NAME = re.compile(r"spieleabend-(\d{4}-\d\d-\d\d-\d{6})-(daily|upgrade|restore|manual)\.zip")
TIME = "%Y-%m-%d-%H%M%S"
# Less than a day, so that a laptop which starts at about the same time each evening misses none.
INTERVAL = timedelta(hours=20)
# They count the days, weeks and months that have a backup, so a long break thins nothing.
DAYS, WEEKS, MONTHS = 7, 4, 6
EACH_OTHER_OCCASION = 3
MOST_BYTES, FEWEST = 5000 * MEGABYTE, 2
# What a backup must leave free for play to go on.
SPARE_BYTES = 200 * MEGABYTE


class NoRoom(BadArchive):
    pass


@dataclass(frozen=True)
class Backup:
    path: Path
    # In the server's time zone.
    made_at: datetime
    occasion: str
    size: int


def folder() -> Path:
    return Path(settings.DATA, "backups")


def stored() -> list[Backup]:
    """Newest first. Other files in the folder are the host's own, and are never deleted."""
    found = []
    for path in folder().glob("*.zip"):
        if named := NAME.fullmatch(path.name):
            with suppress(ValueError, FileNotFoundError):
                found.append(Backup(path, datetime.strptime(named[1], TIME), named[2], path.stat().st_size))
    return sorted(found, key=lambda backup: backup.made_at, reverse=True)


def manifests() -> Iterator[tuple[Path, Manifest]]:
    """Of every readable backup in the folder, whatever its name."""
    for path in sorted(folder().glob("*.zip"), reverse=True):
        with suppress(OSError, BadArchive), path.open("rb") as file:
            yield path, manifest.read(manifest.archive(file))


def advice() -> str:
    newest = next((backup.path for backup in stored()), "DATEI")
    return f'Eine Sicherung holst du so zurück: spieleabend restore --overwrite "{newest}"'


def is_due() -> bool:
    """A backup from the future was made by a wrong clock, and does not count."""
    now = timezone.localtime().replace(tzinfo=None)
    return not any(backup.occasion == "daily" and abs(now - backup.made_at) < INTERVAL for backup in stored())


def require_room() -> None:
    files = (*writing.media_files(), *settings.DATA.glob("*.sqlite3"))
    needed = max([sum(path.stat().st_size for path in files), *(backup.size for backup in stored()[:1])]) + SPARE_BYTES
    if (free := shutil.disk_usage(settings.DATA).free) < needed:
        raise NoRoom(f"Für eine Sicherung müssen {needed // MEGABYTE} MB frei sein, es sind nur {free // MEGABYTE} MB.")


def make(occasion: Occasion) -> Path:
    """Raises `BadArchive` or `OSError`."""
    folder().mkdir(mode=0o700, exist_ok=True)
    require_room()
    path = folder() / f"spieleabend-{timezone.localtime():{TIME}}-{occasion}.zip"
    with disk.written_whole(path) as file:
        writing.write(file)
    return path


def thin(sparing: Path) -> None:
    """`sparing` is the one just made, which a wrong clock could make look the oldest."""
    backups = stored()
    for backup in set(backups) - set(worth_keeping(backups)):
        if backup.path != sparing:
            backup.path.unlink(missing_ok=True)


def worth_keeping(newest_first: Sequence[Backup]) -> list[Backup]:
    def latest_of_each(period: Callable[[datetime], Hashable], count: int) -> list[Backup]:
        latest: dict[Hashable, Backup] = {}
        for backup in (backup for backup in newest_first if backup.occasion == "daily"):
            latest.setdefault(period(backup.made_at), backup)
        return list(latest.values())[:count]

    wanted = {
        *latest_of_each(datetime.date, DAYS),
        *latest_of_each(lambda time: time.isocalendar()[:2], WEEKS),
        *latest_of_each(lambda time: (time.year, time.month), MONTHS),
    }
    for occasion in ("upgrade", "restore", "manual"):
        wanted.update([backup for backup in newest_first if backup.occasion == occasion][:EACH_OTHER_OCCASION])
    kept = [backup for backup in newest_first if backup in wanted]
    while len(kept) > FEWEST and sum(backup.size for backup in kept) > MOST_BYTES:
        kept.pop()
    return kept
