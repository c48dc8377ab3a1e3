"""Players' names: any script and emoji, nothing invisible."""

import unicodedata

import regex

from lobby.rules.base import Refused

MAX_LENGTH = 18
# The longest emoji has ten code points. More in one character is a tower of accents.
MAX_CODE_POINTS = 10

# Joiners, emoji selectors and flag tags are invisible too, but they shape the character before them.
UNWANTED = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]--[\u200c\u200d\ufe0f\U000e0020-\U000e007f]]",
    regex.VERSION1,
)
LOOSE_ENDS = regex.compile(r"(?<=^| )[\p{Default_Ignorable_Code_Point}\p{M}]+|[\u200c\u200d]+(?= |$)")
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def visible(typed: str) -> str:
    """Drops what cannot be seen, since whoever pasted it could not remove it either."""
    kept = LOOSE_ENDS.sub("", UNWANTED.sub("", " ".join(typed.split())))
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def clean(typed: str) -> str:
    too_long = Refused(f"Der Name darf höchstens {MAX_LENGTH} Zeichen lang sein.")
    if len(typed) > 1000:
        raise too_long
    name = visible(typed)
    characters = regex.findall(r"\X", name)
    if not characters:
        raise Refused("Bitte gib einen Namen ein.")
    if len(characters) > MAX_LENGTH:
        raise too_long
    if any(len(character) > MAX_CODE_POINTS for character in characters):
        raise Refused("Im Namen stecken zu viele Akzente auf einem Zeichen.")
    return name


def key(name: str) -> str:
    """Equal for two names that a table would take for the same."""
    return unicodedata.normalize("NFKC", INVISIBLE.sub("", name)).casefold()
