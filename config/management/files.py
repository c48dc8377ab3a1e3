"""The FILE argument of the commands that write or read an archive."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.db import OperationalError

from cases.seal import SealBroken
from common import disk
from common.archives import BadArchive
from config.server import locks


@contextmanager
def target(path: Path, overwrite: bool) -> Iterator[IO[bytes]]:
    try:
        if path.is_dir():
            raise CommandError(f"{path} ist ein Ordner. Nenne eine Datei.")
        if path.exists() and not (overwrite and path.is_file()):
            raise CommandError(f"{path} gibt es schon. Wähle einen anderen Namen, oder ersetze sie mit --overwrite.")
        with locks.setting_up():
            disk.delete_drafts(path.parent)
            with disk.written_whole(path) as file:
                yield file
    except OSError as error:
        raise CommandError(f"{path} ließ sich nicht schreiben ({error.strerror}).") from error
    except (BadArchive, SealBroken) as reason:
        raise CommandError(f"{reason} {path} wurde nicht geschrieben.") from reason


@contextmanager
def source(path: Path) -> Iterator[IO[bytes]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise CommandError(f"{path} ist nicht benutzbar ({error.strerror}).") from error
    try:
        with file:
            yield file
    except (OSError, OperationalError) as error:
        # An archive that cannot be read raises BadArchive, so this is about our side.
        raise CommandError(
            f"In {settings.DATA} oder die Datenbank ließ sich nicht schreiben "
            f"({getattr(error, 'strerror', None) or ' '.join(str(error).split())}). "
            "Schaffe Platz oder prüfe die Rechte, und versuch es noch einmal."
        ) from error
    except (BadArchive, SealBroken) as reason:
        raise CommandError(f"{reason} Nichts wurde geändert.") from reason
