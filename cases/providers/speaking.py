"""Turns texts into recordings. Whatever has been paid for is kept, by its text, model and voice."""

import io
from collections.abc import Iterable

from cases.media.recordings import mp3, storage
from cases.media.recordings.facts import BadRecording
from cases.models.recordings import Recording, fingerprinter
from cases.providers import speech
from cases.providers.media_calls import Trouble


def _speaker(voice: str) -> str:
    return f"{speech.model()[:100]}/{voice}"


def paid_for(text: str, voice: str) -> Recording | None:
    return Recording.objects.filter(fingerprint=fingerprinter()(text), speaker=_speaker(voice)).first()


def unpaid_characters(texts: Iterable[str], voice: str) -> int:
    fingerprint = fingerprinter()
    paid = set(Recording.objects.filter(speaker=_speaker(voice)).values_list("fingerprint", flat=True))
    parts = {fingerprint(part): part for text in texts if fingerprint(text) not in paid for part in speech.parts(text)}
    return sum(len(part) for key, part in parts.items() if key not in paid)


def spoken(text: str, voice: str) -> Recording:
    """Raises `Trouble`. The parts of a long text are kept too, so that a failure or an edit costs only the rest."""
    if known := paid_for(text, voice):
        return known
    parts = speech.parts(text)
    if len(parts) > 1:
        audio = mp3.joined(storage.opened(spoken(part, voice)).read() for part in parts)
    else:
        audio = speech.speak(parts[0], voice)
    try:
        if mp3.first_frame(audio) is None:
            raise BadRecording
        return storage.keep_sealed(io.BytesIO(audio), fingerprinter()(text), _speaker(voice))
    except BadRecording:
        raise Trouble("ElevenLabs hat geantwortet, aber keine brauchbare Aufnahme geschickt.") from None
