"""AES-256-GCM for whatever would give a solution away.

A seal is: format (1 byte), key id (8), nonce (12), then the ciphertext of length (4), content and padding.
The header and the owning record's name are bound as associated data, so a seal opens nowhere else.
"""

import os
from collections.abc import Iterator
from functools import cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings

from common.file_bytes import CHUNK_BYTES, Bytes, chunks

FORMAT = b"\x01"
KEY_ID_BYTES, NONCE_BYTES, LENGTH_BYTES, TAG_BYTES = 8, 12, 4, 16
HEADER_BYTES = len(FORMAT) + KEY_ID_BYTES + NONCE_BYTES
SIZE_CLASS = 4096


class SealBroken(Exception):
    """The message is German and says what to do. The stored seal is left as it is."""


@cache
def _key(secret: str) -> tuple[bytes, bytes]:
    """Its id, and itself."""
    material = HKDF(SHA256(), 32 + KEY_ID_BYTES, salt=None, info=b"spieleabend seal").derive(secret.encode())
    return material[32:], material[:32]


def key_id(secret: str) -> bytes:
    """As it stands in each seal, after the format."""
    return _key(secret)[0]


def close(content: bytes, owner: str, size_class: int = SIZE_CLASS) -> bytes:
    """Pads to `size_class`, doubled as often as needed, so that the length tells nothing."""
    return b"".join(pieces(content, owner, size_class))


def pieces(content: Bytes, owner: str, size_class: int = SIZE_CLASS) -> Iterator[bytes]:
    """The seal a little at a time, since a recording has many megabytes."""
    our_id, key = _key(settings.CASE_SECRETS[0])
    nonce = os.urandom(NONCE_BYTES)
    header = FORMAT + our_id + nonce
    cipher = Cipher(algorithms.AES(key), modes.GCM(nonce)).encryptor()
    cipher.authenticate_additional_data(header + owner.encode())
    yield header + cipher.update(len(content).to_bytes(LENGTH_BYTES))
    yield from map(cipher.update, chunks(content))
    padding = size_of(content, size_class) - HEADER_BYTES - LENGTH_BYTES - len(content) - TAG_BYTES
    for left in range(padding, 0, -CHUNK_BYTES):
        yield cipher.update(bytes(min(left, CHUNK_BYTES)))
    yield cipher.finalize() + cipher.tag


def size_of(content: Bytes, size_class: int = SIZE_CLASS) -> int:
    while size_class < LENGTH_BYTES + len(content):
        size_class *= 2
    return HEADER_BYTES + size_class + TAG_BYTES


def open_(stored: bytes | memoryview, owner: str) -> bytes:
    sealed = bytes(stored)
    header, its_id = sealed[:HEADER_BYTES], sealed[len(FORMAT) : len(FORMAT) + KEY_ID_BYTES]
    damaged = SealBroken("Das Siegel ist beschädigt oder stammt aus einer neueren Version. Eine Sicherung hilft.")
    if len(header) < HEADER_BYTES or not header.startswith(FORMAT):
        raise damaged
    key = dict(map(_key, settings.CASE_SECRETS)).get(its_id)
    if key is None:
        raise SealBroken(
            "Das Siegel wurde mit einem anderen Schlüssel verschlossen. "
            "Trage den früheren Wert von CASE_SECRET in CASE_SECRET_OLD ein, dann öffnet es sich wieder."
        )
    try:
        framed = AESGCM(key).decrypt(header[-NONCE_BYTES:], memoryview(sealed)[HEADER_BYTES:], header + owner.encode())
    except InvalidTag:
        raise damaged from None
    # A recording should not be in memory three times.
    del stored, sealed
    return framed[LENGTH_BYTES : LENGTH_BYTES + int.from_bytes(framed[:LENGTH_BYTES])]


def renew(stored: bytes | memoryview, owner: str) -> bytes:
    """The same content and size under the current key."""
    return close(open_(stored, owner), owner, len(stored) - HEADER_BYTES - TAG_BYTES)
