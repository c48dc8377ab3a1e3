"""From a curator's choice of sound to something that a page can play."""

from typing import NotRequired, TypedDict
from uuid import UUID

from django.urls import reverse

from cases.media.recordings.storage import listed
from cases.models.recordings import Recording
from cases.staging.sound import SILENCE, Sound
from cases.staging.tunes import TUNES


class Playable(TypedDict):
    """Has either a tune or a URL."""

    tune: NotRequired[str]
    url: NotRequired[str]
    seconds: float
    # The tune for a browser that cannot play the URL.
    fallback: NotRequired[str]


def sound_of(recording: Recording) -> Sound:
    return f"recording:{recording.pk}"


def recording_of(sound: Sound) -> Recording | None:
    kind, _, key = sound.partition(":")
    try:
        return listed().filter(pk=UUID(key)).first() if kind == "recording" else None
    except ValueError:
        return None


def public(recording: Recording) -> Playable:
    return {"url": reverse("recording", args=[recording.pk]), "seconds": recording.seconds}


def playable(sound: Sound) -> Playable | None:
    """None for unset, for silence, and for a recording that has been deleted."""
    kind, _, name = sound.partition(":")
    if kind == "tune" and name in TUNES:
        return {"tune": name, "seconds": TUNES[name].seconds}
    return public(recording) if (recording := recording_of(sound)) else None


def chosen(*choices: Sound, usual: str) -> Playable | None:
    """The first choice that is set and still there, or else the `usual` tune. None for silence."""
    for choice in choices:
        if choice == SILENCE:
            return None
        if found := playable(choice):
            return {**found, "fallback": usual} if "url" in found else found
    return playable(f"tune:{usual}")
