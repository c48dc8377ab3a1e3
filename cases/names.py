"""When two names in the catalogue are the same name."""

import re
import unicodedata

UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def name_key(name: str) -> str:
    """Ignores letter case and spacing. SQLite's own comparison ignores the case of ASCII letters only."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def slug(name: str, spell_umlauts: bool = True) -> str:
    """`Café "Möwe"` as "cafe-moewe", or as "cafe-mowe"."""
    text = name_key(name).translate(UMLAUTS if spell_umlauts else {})
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", bare))
