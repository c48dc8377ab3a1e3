"""The format and length of a sound or video file, as its parser reports them."""

from typing import NamedTuple

DAMAGED = "Die Datei ist beschädigt oder unvollständig."
OTHER_VIDEO = "Dieses Video spielen nicht alle Handys ab. Speichere es als MP4 mit H.264."
OTHER_AUDIO = "Diesen Ton spielen nicht alle Handys ab. Speichere ihn als MP3."
HEVC = (
    "Dieses Video ist im Format HEVC (H.265), das nicht alle Handys abspielen. Speichere es als MP4 mit H.264, oder "
    "nimm es neu auf: Wähle am iPhone unter Einstellungen → Kamera → Formate „Maximale Kompatibilität“. "
    "Bei Android schaltest du in den Einstellungen der Kamera „HEVC“ oder „Hohe Effizienz“ aus."
)


class BadRecording(Exception):
    """The message is German, for the person who chose the file."""


class Facts(NamedTuple):
    content_type: str
    seconds: float
