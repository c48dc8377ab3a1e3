"""Part of a large file, handled like bytes without being in memory."""

import io
from collections.abc import Iterator
from typing import IO, Any

CHUNK_BYTES = 1024 * 1024


class FileBytes(io.RawIOBase):
    """A slice is another such part, and `bytes()` reads one. It is also a file, with a position of its own."""

    def __init__(self, file: IO[bytes], span: range | None = None) -> None:
        self._file, self._at = file, 0
        self._span = range(file.seek(0, io.SEEK_END)) if span is None else span

    def __len__(self) -> int:
        return len(self._span)

    def __getitem__(self, part: slice) -> "FileBytes":
        return FileBytes(self._file, self._span[part])

    def __bytes__(self) -> bytes:
        self._file.seek(self._span.start)
        return self._file.read(len(self))

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(offset + (0, self._at, len(self))[whence], 0)
        return self._at

    def readinto(self, buffer: Any) -> int:
        data = bytes(self[self._at : self._at + len(buffer)])
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)


Bytes = bytes | FileBytes


def as_file(data: Bytes) -> IO[bytes]:
    return io.BytesIO(data) if isinstance(data, bytes) else io.BufferedReader(data[:])


def chunks(data: Bytes) -> Iterator[bytes]:
    return (bytes(data[at : at + CHUNK_BYTES]) for at in range(0, len(data), CHUNK_BYTES))
