"""Finds a file's format and length from its content, or says why browsers would not play it."""

import io
import re
from typing import IO

from tinytag import TinyTag, TinyTagException

from cases.media.recordings import mp3, mp4, webm
from cases.media.recordings.facts import DAMAGED, BadRecording, Facts
from common.file_bytes import FileBytes, as_file

AUDIO_MEGABYTES, VIDEO_MEGABYTES = 30, 300
AUDIO_FORMATS, VIDEO_FORMATS = "MP3, M4A, Ogg, WebM, WAV oder FLAC", "MP4 oder WebM"
SHORTEST_SECONDS, LONGEST_MINUTES = 0.1, 60
EXTENSIONS = {
    "audio/mpeg": "mp3",
    "audio/mp4": "m4a",
    "audio/ogg": "ogg",
    "audio/wav": "wav",
    "audio/flac": "flac",
    "audio/webm": "weba",
    "video/mp4": "mp4",
    "video/webm": "webm",
}
HEAD_BYTES = 64 * 1024
# PCM, floating point, A-law, µ-law, and the header that wraps them.
WAV_CODINGS = (1, 3, 6, 7, 0xFFFE)


def advice(video: bool) -> str:
    return f"{VIDEO_FORMATS}, bis {VIDEO_MEGABYTES} MB." if video else f"{AUDIO_FORMATS}, bis {AUDIO_MEGABYTES} MB."


def examine(file: IO[bytes], *, video: bool | None = False) -> Facts:
    """With `video=None`, either kind will do."""
    size = file.seek(0, io.SEEK_END)
    if not size:
        raise BadRecording("Die Datei ist leer.")
    _check_size(size, video is not False)
    facts = _facts(file, size)
    if facts is None:
        wanted = {False: [AUDIO_FORMATS], True: [VIDEO_FORMATS], None: [AUDIO_FORMATS, VIDEO_FORMATS]}[video]
        raise BadRecording(f"Das ist keine Datei im Format {' und auch nicht '.join(wanted)}.")
    is_video = facts.content_type.startswith("video/")
    if video is not None and is_video != video:
        raise BadRecording("Das ist ein Video, keine Tondatei." if is_video else "Das ist eine Tondatei, kein Video.")
    _check_size(size, is_video)
    if not facts.seconds >= SHORTEST_SECONDS:
        raise BadRecording(
            "Die Datei hat keine erkennbare Länge. Speichere sie noch einmal, am besten als MP3 oder MP4."
        )
    if facts.seconds > LONGEST_MINUTES * 60:
        raise BadRecording(f"Die Datei ist länger als {LONGEST_MINUTES} Minuten.")
    file.seek(0)
    return facts._replace(seconds=round(facts.seconds, 2))


def _check_size(size: int, video: bool) -> None:
    megabytes = VIDEO_MEGABYTES if video else AUDIO_MEGABYTES
    if size > megabytes * 1024 * 1024:
        raise BadRecording(f"Die Datei ist größer als {megabytes} MB.")


def _facts(file: IO[bytes], size: int) -> Facts | None:
    file.seek(0)
    head = file.read(HEAD_BYTES)
    if head[4:8] == b"ftyp":
        return None if re.match(rb"hei|mif|avif", head[8:]) else mp4.facts(file, size)
    if head.startswith(webm.MAGIC):
        return webm.facts(file)
    if head.startswith(b"OggS") and re.search(rb"\x01vorbis|OpusHead|\x7fFLAC", head[:64]):
        return Facts("audio/ogg", _seconds(file))
    if head.startswith(b"fLaC"):
        return Facts("audio/flac", _seconds(file))
    if head.startswith(b"RIFF") and head[8:12] == b"WAVE":
        return _wav(file, head, size)
    if (start := mp3.first_frame(FileBytes(file))) is not None:
        return Facts("audio/mpeg", _seconds(as_file(FileBytes(file)[start:])))
    if head.startswith(b"ID3"):
        raise BadRecording(DAMAGED)
    return None


def _seconds(file: IO[bytes]) -> float:
    file.seek(0)
    try:
        return TinyTag.get(file_obj=file, tags=False).duration or 0  # type: ignore[arg-type]
    except TinyTagException:
        raise BadRecording(DAMAGED) from None


def _wav(file: IO[bytes], head: bytes, size: int) -> Facts:
    form = re.search(rb"fmt .{4}(..).{6}(.{4})", head, re.DOTALL)
    if not form or not (bytes_a_second := int.from_bytes(form[2], "little")):
        raise BadRecording(DAMAGED)
    if int.from_bytes(form[1], "little") not in WAV_CODINGS:
        raise BadRecording("Diese Art von WAV spielen Browser nicht ab. Speichere die Datei als MP3.")
    # A recorder that writes as it goes claims the greatest possible length.
    return Facts("audio/wav", min(_seconds(file), size / bytes_a_second))
