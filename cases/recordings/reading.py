"""Finds a file's format and length from its content, or says why browsers would not play it."""

import io
import re
import struct
from typing import IO, NamedTuple

from tinytag import TinyTag, TinyTagException

from cases.recordings import mp3

AUDIO_MEGABYTES, VIDEO_MEGABYTES = 30, 300
AUDIO_FORMATS, VIDEO_FORMATS = "MP3, M4A, Ogg, WAV oder FLAC", "MP4 oder WebM"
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
DAMAGED = "Die Datei ist beschädigt oder unvollständig."
HEAD_BYTES = 64 * 1024
MOST_BOXES, MOST_INDEX_BYTES = 20_000, 16 * 1024 * 1024
# PCM, floating point, A-law, µ-law, and the header that wraps them.
WAV_CODINGS = (1, 3, 6, 7, 0xFFFE)


class BadRecording(Exception):
    """The message is German, for the person who chose the file."""


class Facts(NamedTuple):
    content_type: str
    seconds: float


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
        return None if re.match(rb"hei|mif|avif", head[8:]) else Facts(_mp4_type(file, size), _seconds(file))
    if head.startswith(b"\x1a\x45\xdf\xa3") and b"webm" in head[:64]:
        return Facts("video/webm" if re.search(rb"V_(VP[89]|AV1)", head) else "audio/webm", _webm_seconds(head))
    if head.startswith(b"OggS") and re.search(rb"\x01vorbis|OpusHead|\x7fFLAC", head[:64]):
        return Facts("audio/ogg", _seconds(file))
    if head.startswith(b"fLaC"):
        return Facts("audio/flac", _seconds(file))
    if head.startswith(b"RIFF") and head[8:12] == b"WAVE":
        return _wav(file, head, size)
    data = head + file.read(AUDIO_MEGABYTES * 1024 * 1024)
    if (start := mp3.first_frame(data)) is not None:
        return Facts("audio/mpeg", _seconds(io.BytesIO(data[start:])))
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


def _mp4_type(file: IO[bytes], size: int) -> str:
    at, index = 0, b""
    for _ in range(MOST_BOXES):
        file.seek(at)
        if len(header := file.read(16)) < 8:
            break
        length = int.from_bytes(header[:4]) or size - at
        length = int.from_bytes(header[8:]) if length == 1 else length
        if length < 8 or at + length > size:
            raise BadRecording(DAMAGED)
        if header[4:8] == b"moov":
            index = file.read(min(length, MOST_INDEX_BYTES))
        at += length
    codings = set(re.findall(rb"stsd.{12}(.{4})", index, re.DOTALL))
    if codings & {b"avc1", b"avc3", b"av01", b"vp09"}:
        return "video/mp4"
    if re.search(rb"hdlr.{8}vide", index, re.DOTALL):
        raise BadRecording("Dieses Video spielen nicht alle Handys ab. Speichere es als MP4 mit H.264.")
    if codings & {b"mp4a", b"Opus", b"fLaC"}:
        return "audio/mp4"
    raise BadRecording("Diesen Ton spielen nicht alle Handys ab. Speichere ihn als MP3." if codings else DAMAGED)


def _webm_seconds(head: bytes) -> float:
    """TinyTag does not read WebM. The duration stands near the start, in ticks of so many nanoseconds."""
    scale = re.search(rb"\x2a\xd7\xb1([\x81-\x88])(.{8})", head, re.DOTALL)
    duration = re.search(rb"\x44\x89(?:\x84(.{4})|\x88(.{8}))", head, re.DOTALL)
    if not duration:
        return 0
    ticks: float = (struct.unpack(">f", duration[1]) if duration[1] else struct.unpack(">d", duration[2]))[0]
    return ticks * (int.from_bytes(scale[2][: scale[1][0] & 0x0F]) if scale else 1_000_000) / 1e9
