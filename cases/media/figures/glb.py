"""The GLB container: a JSON document and one block of bytes. `BadModel` says in German what is wrong with a file."""

import json
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from common.file_bytes import Bytes, chunks

MEGABYTE = 1024 * 1024
MAX_DOCUMENT_BYTES = 8 * MEGABYTE
# Two bytes in the file become a kilobyte once they are checked.
MAX_DOCUMENT_OBJECTS = 100_000
AGAIN = "Exportiere das Modell noch einmal als „glTF Binary (.glb)“."

_HEADER, _CHUNK = struct.Struct("<4sII"), struct.Struct("<I4s")


class BadModel(Exception):
    pass


class TooHeavy(BadModel):
    """The same file may pass at another level of shrinking."""


def damaged(what: str) -> BadModel:
    return BadModel(f"Die Datei ist beschädigt: {what}. {AGAIN}")


@dataclass(frozen=True)
class Glb:
    document: dict[str, Any]
    block: Bytes

    def pieces(self) -> Iterator[bytes]:
        """The file, a little at a time."""
        text = json.dumps(self.document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        padding = bytes(-len(self.block) % 4)
        block_bytes = len(self.block) + len(padding)
        length = _HEADER.size + _CHUNK.size + len(text) + (block_bytes and _CHUNK.size + block_bytes)
        yield _HEADER.pack(b"glTF", 2, length) + _CHUNK.pack(len(text), b"JSON") + text
        if block_bytes:
            yield _CHUNK.pack(block_bytes, b"BIN\0")
            yield from chunks(self.block)
            yield padding

    def pack(self) -> bytes:
        return b"".join(self.pieces())


def unpack(data: Bytes) -> Glb:
    head = bytes(data[:100])
    if not head.startswith(b"glTF"):
        raise BadModel(f"{_what_else(head)} {AGAIN}")
    if len(data) < _HEADER.size:
        raise damaged("Sie bricht vorzeitig ab")
    _, version, length = _HEADER.unpack_from(head)
    if version != 2:
        raise BadModel(f"Die Datei hat glTF-Version {version}, das Spiel liest nur Version 2. {AGAIN}")
    if length > len(data):
        raise damaged("Sie bricht vorzeitig ab")
    kind, stored, end = _read_chunk(data, _HEADER.size, length)
    text = bytes(stored[: MAX_DOCUMENT_BYTES + 1])
    if len(text) > MAX_DOCUMENT_BYTES or text.count(b"{") > MAX_DOCUMENT_OBJECTS:
        raise BadModel("Das Modell hat zu viele Einzelteile. Verbinde sie im 3D-Programm zu wenigen Objekten.")
    try:
        document = json.loads(text, parse_constant=_refuse_constant) if kind == b"JSON" else None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise damaged("Ihr Inhaltsverzeichnis lässt sich nicht lesen")
    kind, block, _ = _read_chunk(data, end, length) if end < length else (b"", b"", end)
    return Glb(document, block if kind == b"BIN\0" else b"")


def _refuse_constant(name: str) -> NoReturn:
    """Python reads NaN and Infinity, but no browser does."""
    raise ValueError(name)


def _read_chunk(data: Bytes, at: int, limit: int) -> tuple[bytes, Bytes, int]:
    start = at + _CHUNK.size
    if start <= limit:
        length, kind = _CHUNK.unpack(bytes(data[at:start]))
        if start + length <= limit:
            return kind, data[start : start + length], start + length
    raise damaged("Sie bricht vorzeitig ab")


def _what_else(head: bytes) -> str:
    if head.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{"):
        return "Das ist eine .gltf-Textdatei, die nicht das ganze Modell enthält."
    if head.startswith(b"PK"):
        return "Das ist ein ZIP-Archiv oder eine USDZ-Datei, keine GLB-Datei."
    return "Das ist keine GLB-Datei."
