"""Speech from ElevenLabs: which model and voice, and how much at a time."""

import hashlib
import re
from collections.abc import Iterable
from itertools import accumulate

from django.core.cache import cache

from cases.providers.media_calls import ELEVENLABS, setting
from cases.script import mentions

DEFAULT_MODEL = "eleven_multilingual_v2"
LONGEST_PART = 2500
VOICE_ID = re.compile(r"[\w-]{1,100}", re.ASCII)
VOICES_SECONDS = 120
# Where no sentence ends in time: after a clause, or else between words.
LESSER_CUTS = (re.compile(r"[,;:–.]\s+"), re.compile(r"\s+"))


def model() -> str:
    return setting("ELEVENLABS_MODEL", DEFAULT_MODEL)


def usual_voice() -> str:
    return setting("ELEVENLABS_VOICE_ID")


def parts(text: str) -> list[str]:
    """The text in stretches that one call can take."""
    stretches, rest = [], text.strip()
    while len(rest) > LONGEST_PART:
        # Searched past the limit, because whether a sentence ends depends on what follows.
        ahead = rest[: 2 * LONGEST_PART]
        cuts: list[Iterable[int]] = [accumulate(map(len, mentions.sentences(ahead)[:-1]))]
        cuts += [(found.end() for found in cut.finditer(ahead)) for cut in LESSER_CUTS]
        fitting = ([end for end in ends if end <= LONGEST_PART + 1] for ends in cuts)
        end = next((ends[-1] for ends in fitting if ends), LONGEST_PART)
        stretches.append(rest[:end].strip())
        rest = rest[end:].strip()
    return [*stretches, rest] if rest else stretches


def voices(key: str = "", *, afresh: bool = False) -> dict[str, str]:
    """The account's voices: a description by id. Raises `Trouble`."""
    key = key or ELEVENLABS.key()
    cached = f"voices/{hashlib.sha256(key.encode()).hexdigest()}"
    known: dict[str, str] | None = cache.get(cached)
    if known is None or afresh:
        from cases.providers import elevenlabs_sdk

        known = {voice: name for voice, name in elevenlabs_sdk.voices(key).items() if VOICE_ID.fullmatch(voice)}
        cache.set(cached, known, VOICES_SECONDS)
    return known


def speak(part: str, voice: str) -> bytes:
    """One paid call. Raises `Trouble`."""
    key = ELEVENLABS.key()
    from cases.providers import elevenlabs_sdk

    return elevenlabs_sdk.speak(key, part, voice, model())
