"""Speech from ElevenLabs: which model and voice, and how much at a time."""

import hashlib
import re

from django.core.cache import cache

from cases.providers.studios import ELEVENLABS, setting

DEFAULT_MODEL = "eleven_multilingual_v2"
LONGEST_PART = 2500
VOICE_ID = re.compile(r"[\w-]{1,100}", re.ASCII)
VOICES_SECONDS = 120
# From the best place for a cut to the worst: after a sentence, after a clause, between words.
CUTS = (
    re.compile(r"(?<!\b\w)(?<!\d)(?<!\bDr)(?<!\bNr)(?<!\bSt)(?<!\bProf)[.!?…]+[\"'“”‘’«»)]*\s+(?![a-zäöüß])|\n\s*"),
    re.compile(r"[,;:–.]\s+"),
    re.compile(r"\s+"),
)


def model() -> str:
    return setting("ELEVENLABS_MODEL", DEFAULT_MODEL)


def usual_voice() -> str:
    return setting("ELEVENLABS_VOICE_ID")


def parts(text: str) -> list[str]:
    """The text in stretches that one call can take."""
    stretches, rest = [], text.strip()
    while len(rest) > LONGEST_PART:
        # Searched past the limit, because whether a sentence ends depends on what follows.
        ends = (
            [m.end() for m in cut.finditer(rest, 0, 2 * LONGEST_PART) if m.end() <= LONGEST_PART + 1] for cut in CUTS
        )
        end = next((found[-1] for found in ends if found), LONGEST_PART)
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
