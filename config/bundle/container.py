"""A bundle's file: a zip whose records and spoken texts are encrypted.

The key lies beside them. That keeps a solution from whoever looks into the file, not from whoever sets out to read it.
"""

import io
import os
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from typing import IO, Annotated, Literal

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pydantic import BaseModel, StringConstraints

from cases.seal import NONCE_BYTES, TAG_BYTES
from common.archives import DAMAGED, MEGABYTE, Archive, BadArchive, spooled
from common.file_bytes import FileBytes, chunks
from common.german import number

LABEL, RECORDS = "spieleabend-bundle.json", "records"
MOST_BYTES, MOST_FILES = 2000 * MEGABYTE, 20_000
MOST_RECORDS, MOST_RECORDS_BYTES = 50_000, 64 * MEGABYTE
# Counted by commas. Parsed, a value takes a hundred times the room of its text.
MOST_RECORD_VALUES = 200_000
# We pack nothing, but someone may have unpacked a bundle and zipped it again.
MOST_GROWTH = 20
FOREIGN = "Das ist kein Katalog-Paket des Spieleabends."


class Label(BaseModel):
    format: Literal[1] = 1
    key: Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


def _check_size(size: int, files: int) -> None:
    if size > MOST_BYTES:
        raise BadArchive(f"Das Paket ist entpackt größer als {number(MOST_BYTES // MEGABYTE)} MB.")
    if files > MOST_FILES:
        raise BadArchive(f"Das Paket enthält mehr als {number(MOST_FILES)} Dateien.")


def _check_records(lines: Iterable[bytes]) -> None:
    """Each line with its line break."""
    size = 0
    for count, line in enumerate(lines, 1):
        size += len(line)
        if count > MOST_RECORDS or size > MOST_RECORDS_BYTES:
            limits = f"{number(MOST_RECORDS)} Einträge oder {MOST_RECORDS_BYTES // MEGABYTE} MB Text"
            raise BadArchive(f"Das Paket enthält mehr als {limits}.")
        if line.count(b",") + line.count(b"[") > MOST_RECORD_VALUES:
            raise BadArchive(f"Ein Eintrag des Pakets hat mehr als {number(MOST_RECORD_VALUES)} Teile.")


class Writer:
    """Holds itself to the reader's limits, so that no bundle is made that could not arrive."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        key = AESGCM.generate_key(256)
        self._archive, self._cipher, self._size = archive, AESGCM(key), 0
        self.names: set[str] = set()
        self.add(LABEL, Label(key=key.hex()).model_dump_json().encode())

    def add(self, name: str, data: bytes) -> None:
        self._count(name, len(data))
        self._archive.writestr(name, data)

    def add_file(self, name: str, file: IO[bytes]) -> None:
        self._count(name, file.seek(0, os.SEEK_END))
        file.seek(0)
        with self._archive.open(name, "w") as member:
            shutil.copyfileobj(file, member)

    def _count(self, name: str, size: int) -> None:
        self.names.add(name)
        self._size += size
        _check_size(self._size, len(self.names))

    def hide(self, name: str, data: bytes) -> None:
        nonce = os.urandom(NONCE_BYTES)
        self.add(name, nonce + self._cipher.encrypt(nonce, data, name.encode()))

    def add_records(self, lines: list[bytes]) -> None:
        records = b"\n".join(lines)
        _check_records(io.BytesIO(records))
        self.hide(RECORDS, records)


class Reader(Archive):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file, label=LABEL, foreign=FOREIGN, most_files=MOST_FILES)
        _check_size(self.unpacked_size, len(self.sizes))
        if self.unpacked_size > MOST_GROWTH * self.size:
            raise BadArchive(f"Das Paket wäre entpackt mehr als {MOST_GROWTH}-mal so groß wie die Datei.")
        try:
            self._key = algorithms.AES(bytes.fromhex(Label.model_validate_json(self.read(LABEL, MEGABYTE)).key))
        except ValueError:
            raise BadArchive("Das Paket ist beschädigt oder stammt von einer neueren Version.") from None

    def revealed(self, name: str, most_bytes: int) -> IO[bytes]:
        with self.unpacked(name, most_bytes + 1024) as file:
            return spooled(self._decrypted(name, FileBytes(file)))

    def _decrypted(self, name: str, hidden: FileBytes) -> Iterator[bytes]:
        try:
            mode = modes.GCM(bytes(hidden[:NONCE_BYTES]), bytes(hidden[-TAG_BYTES:]))
            cipher = Cipher(self._key, mode).decryptor()
            cipher.authenticate_additional_data(name.encode())
            yield from map(cipher.update, chunks(hidden[NONCE_BYTES:-TAG_BYTES]))
            cipher.finalize()
        except (InvalidTag, ValueError):
            raise BadArchive(DAMAGED) from None

    def records(self) -> Iterator[bytes]:
        with self.revealed(RECORDS, MOST_RECORDS_BYTES) as file:
            _check_records(file)
            file.seek(0)
            yield from (line.removesuffix(b"\n") for line in file)
