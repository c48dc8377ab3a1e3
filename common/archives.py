"""Zip files from elsewhere, read within limits."""

import io
import lzma
import math
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

from common.german import number

MEGABYTE = 1024 * 1024
INDEX_BYTES_PER_FILE = 200
DAMAGED = "Die Datei ist beschädigt oder unvollständig."
# What zipfile lets through when it meets nonsense.
UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    ValueError,
    RuntimeError,
    OverflowError,
    OSError,
)


class BadArchive(Exception):
    """The message is German, for the person who chose the file."""


class _LimitedReads:
    """zipfile parses the whole index before anyone can count its entries, but it reads the index in one call."""

    def __init__(self, file: IO[bytes], most_bytes: float, refusal: BadArchive) -> None:
        self._file, self.most_bytes, self._refusal = file, most_bytes, refusal

    def read(self, size: int = -1) -> bytes:
        if size > self.most_bytes:
            raise self._refusal
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


class Archive:
    """Members are asked for by name and never extracted by their own, so no name can lead anywhere."""

    def __init__(self, file: IO[bytes], *, label: str, foreign: str, most_files: int) -> None:
        """`label` is the member that every archive of this kind has."""
        self.size = file.seek(0, io.SEEK_END)
        too_many = BadArchive(f"Das Archiv enthält mehr als {number(most_files)} Dateien.")
        limited: Any = _LimitedReads(file, most_files * INDEX_BYTES_PER_FILE, too_many)
        try:
            self._zip = zipfile.ZipFile(limited)
        except UNREADABLE:
            file.seek(0)
            raise BadArchive(DAMAGED if file.read(2) == b"PK" else foreign) from None
        limited.most_bytes = math.inf
        members = self._zip.infolist()
        if len(members) > most_files:
            raise too_many
        for member in members:
            if member.filename.startswith("/") or ".." in member.filename.replace("\\", "/").split("/"):
                raise BadArchive("Das Archiv enthält einen Pfad, der aus ihm hinausführt.")
            # The others unpack without bound before their stated size is looked at.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or member.flag_bits & 1:
                raise BadArchive("Das Archiv wurde neu gepackt oder mit einem Passwort versehen. Nimm das Original.")
        labels = [member.filename for member in members if member.filename.rpartition("/")[2] == label]
        if not labels:
            raise BadArchive(foreign)
        # Safari unpacks what it downloads, and zipping that folder again puts its name before every member's.
        self._folder = min(labels, key=len).removesuffix(label)
        self.sizes = {
            member.filename.removeprefix(self._folder): member.file_size
            for member in members
            if member.filename.startswith(self._folder)
        }
        self.unpacked_size = sum(self.sizes.values())

    def chunks(self, name: str) -> Iterator[bytes]:
        """Never more than the stated size. The checksum is tested with the last chunk."""
        try:
            with self._zip.open(self._folder + name) as member:
                while chunk := member.read(MEGABYTE):
                    yield chunk
        except (KeyError, *UNREADABLE):
            raise BadArchive(DAMAGED) from None

    def read(self, name: str, most_bytes: int) -> bytes:
        with self.unpacked(name, most_bytes) as file:
            return file.read()

    def unpacked(self, name: str, most_bytes: int) -> IO[bytes]:
        if self.sizes.get(name, 0) > most_bytes:
            raise BadArchive(f"„{name[:80]}“ im Archiv ist größer als {most_bytes // MEGABYTE} MB.")
        return spooled(self.chunks(name))


def spooled(chunks: Iterable[bytes]) -> IO[bytes]:
    """A file that lies on disk if it is large, until it is closed."""
    file = tempfile.SpooledTemporaryFile(MEGABYTE)  # noqa: SIM115 (it is returned)
    try:
        for chunk in chunks:
            file.write(chunk)
    except BaseException:
        file.close()
        raise
    file.seek(0)
    return file
