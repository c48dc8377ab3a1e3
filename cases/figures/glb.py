"""The GLB container: a JSON document and one block of bytes. `BadModel` says in German what is wrong with a file."""

import json
import struct
from dataclasses import dataclass
from typing import Any, NoReturn

MEGABYTE = 1024 * 1024
MAX_DOCUMENT_BYTES = 8 * MEGABYTE
# Two bytes in the file become a kilobyte once they are checked.
MAX_DOCUMENT_OBJECTS = 100_000
AGAIN = "Exportiere das Modell noch einmal als „glTF Binary (.glb)“."

_HEADER, _CHUNK = struct.Struct("<4sII"), struct.Struct("<I4s")


class BadModel(Exception):
    pass


def damaged(what: str) -> BadModel:
    return BadModel(f"Die Datei ist beschädigt: {what}. {AGAIN}")


@dataclass(frozen=True)
class Glb:
    document: dict[str, Any]
    block: bytes

    def pack(self) -> bytes:
        text = json.dumps(self.document, separators=(",", ":")).encode()
        chunks = _chunk(b"JSON", text, b" ") + (_chunk(b"BIN\0", self.block, b"\0") if self.block else b"")
        return _HEADER.pack(b"glTF", 2, _HEADER.size + len(chunks)) + chunks


def _chunk(kind: bytes, data: bytes, padding: bytes) -> bytes:
    data += padding * (-len(data) % 4)
    return _CHUNK.pack(len(data), kind) + data


def unpack(data: bytes) -> Glb:
    if not data.startswith(b"glTF"):
        raise BadModel(f"{_what_else(data)} {AGAIN}")
    if len(data) < _HEADER.size:
        raise damaged("Sie bricht vorzeitig ab")
    _, version, length = _HEADER.unpack_from(data)
    if version != 2:
        raise BadModel(f"Die Datei hat glTF-Version {version}, das Spiel liest nur Version 2. {AGAIN}")
    if length > len(data):
        raise damaged("Sie bricht vorzeitig ab")
    kind, text, end = _read_chunk(data, _HEADER.size, length)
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


def _read_chunk(data: bytes, at: int, limit: int) -> tuple[bytes, bytes, int]:
    start = at + _CHUNK.size
    if start <= limit:
        length, kind = _CHUNK.unpack_from(data, at)
        if start + length <= limit:
            return kind, data[start : start + length], start + length
    raise damaged("Sie bricht vorzeitig ab")


def _what_else(data: bytes) -> str:
    if data[:100].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{"):
        return "Das ist eine .gltf-Textdatei, die nicht das ganze Modell enthält."
    if data.startswith(b"PK"):
        return "Das ist ein ZIP-Archiv oder eine USDZ-Datei, keine GLB-Datei."
    return "Das ist keine GLB-Datei."
