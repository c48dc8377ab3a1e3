"""Atomic file writes that survive a power cut."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

DRAFT_PREFIX, DRAFT_SUFFIX = ".spieleabend-", ".part"


def sync(path: Path) -> None:
    """Waits until the disk has the file and its entry in the folder."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
    # Windows cannot open a folder, and has no need to.
    if os.name != "nt":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """Readable by its owner alone. Whatever was there stays until the new file is complete and on disk."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=DRAFT_PREFIX, suffix=DRAFT_SUFFIX, delete=False) as draft:
        try:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            sync(Path(draft.name).replace(path))
        finally:
            try:
                draft.close()
            finally:
                Path(draft.name).unlink(missing_ok=True)


def delete_drafts(folder: Path) -> None:
    """What `written_whole` leaves when its process is killed. Nobody may be writing there now."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*{DRAFT_SUFFIX}"):
        draft.unlink(missing_ok=True)
