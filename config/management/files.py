"""The FILE argument of the commands that write or read an archive."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.core.management import CommandError

from cases.seal import SealBroken
from common.archives import BadArchive, written_whole


@contextmanager
def target(path: Path, overwrite: bool) -> Iterator[IO[bytes]]:
    try:
        if path.is_dir():
            raise CommandError(f"{path} ist ein Ordner. Nenne eine Datei.")
        if path.exists() and not (overwrite and path.is_file()):
            raise CommandError(f"{path} gibt es schon. Wähle einen anderen Namen, oder ersetze sie mit --overwrite.")
        with written_whole(path) as file:
            yield file
    except OSError as error:
        raise CommandError(f"{path} ließ sich nicht schreiben ({error.strerror}).") from error
    except (BadArchive, SealBroken) as reason:
        raise CommandError(f"{reason} {path} wurde nicht geschrieben.") from reason


@contextmanager
def source(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise CommandError(f"{error.filename or path} ist nicht benutzbar ({error.strerror}).") from error
    except (BadArchive, SealBroken) as reason:
        raise CommandError(f"{reason} Nichts wurde geändert.") from reason
