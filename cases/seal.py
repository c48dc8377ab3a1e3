"""AES-256-GCM for whatever would give a solution away.

A seal is: format (1 byte), key id (8), nonce (12), then the ciphertext of length (4), content and padding.
The header and the owning record's name are bound as associated data, so a seal opens nowhere else.
"""

import os
from functools import cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings

FORMAT = b"\x01"
KEY_ID_BYTES, NONCE_BYTES, LENGTH_BYTES, TAG_BYTES = 8, 12, 4, 16
HEADER_BYTES = len(FORMAT) + KEY_ID_BYTES + NONCE_BYTES


class SealBroken(Exception):
    """The message is German and says what to do. The stored seal is left as it is."""


@cache
def _key(secret: str) -> tuple[bytes, AESGCM]:
    material = HKDF(SHA256(), 32 + KEY_ID_BYTES, salt=None, info=b"spieleabend seal").derive(secret.encode())
    return material[32:], AESGCM(material[:32])


def key_id(secret: str) -> bytes:
    """As it stands in each seal, after the format."""
    return _key(secret)[0]


def close(content: bytes, owner: str, size_class: int = 4096) -> bytes:
    """Pads to `size_class`, doubled as often as needed, so that the length tells nothing."""
    our_id, cipher = _key(settings.CASE_SECRETS[0])
    while size_class < LENGTH_BYTES + len(content):
        size_class *= 2
    nonce = os.urandom(NONCE_BYTES)
    header = FORMAT + our_id + nonce
    # Each step takes the place of the one before, because a recording has many megabytes.
    content = len(content).to_bytes(LENGTH_BYTES) + content
    content = content.ljust(size_class, b"\0")
    content = cipher.encrypt(nonce, content, header + owner.encode())
    return header + content


def open_(stored: bytes | memoryview, owner: str) -> bytes:
    sealed = bytes(stored)
    header, its_id = sealed[:HEADER_BYTES], sealed[len(FORMAT) : len(FORMAT) + KEY_ID_BYTES]
    damaged = SealBroken("Das Siegel ist beschädigt oder stammt aus einer neueren Version. Eine Sicherung hilft.")
    if len(header) < HEADER_BYTES or not header.startswith(FORMAT):
        raise damaged
    cipher = dict(map(_key, settings.CASE_SECRETS)).get(its_id)
    if cipher is None:
        raise SealBroken(
            "Das Siegel wurde mit einem anderen Schlüssel verschlossen. "
            "Trage den früheren Wert von CASE_SECRET in CASE_SECRET_OLD ein, dann öffnet es sich wieder."
        )
    try:
        framed = cipher.decrypt(header[-NONCE_BYTES:], memoryview(sealed)[HEADER_BYTES:], header + owner.encode())
    except InvalidTag:
        raise damaged from None
    return framed[LENGTH_BYTES : LENGTH_BYTES + int.from_bytes(framed[:LENGTH_BYTES])]


def renew(stored: bytes | memoryview, owner: str) -> bytes:
    """The same content and size under the current key."""
    return close(open_(stored, owner), owner, len(stored) - HEADER_BYTES - TAG_BYTES)
