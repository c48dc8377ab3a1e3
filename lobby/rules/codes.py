"""Codes that people read aloud and type."""

import secrets
import unicodedata

# No 0/O/Q, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
ROOM_CODE_LENGTH = 4
SEAT_CODE_LENGTH = 6
UNWELCOME = ("KKK", "NPD", "AFD", "KACK", "FACK", "FCK", "RAPE", "CRAP", "WTF", "XXX")


def new_code(length: int) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not any(word in code for word in UNWELCOME):
            return code


def tidy(typed: str) -> str:
    """Any letter case, and stray spaces or dashes anywhere."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()


def new_invite_token() -> str:
    return secrets.token_urlsafe(9)
