"""Just enough of MP4 to tell what a file holds and how long it is.

A recorder that writes as it goes states no length. It appends fragments, each of which says how long its samples are.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from cases.media.recordings.facts import DAMAGED, HEVC, OTHER_AUDIO, OTHER_VIDEO, BadRecording, Facts

# An hour in fragments of a tenth of a second has about half as many.
MOST_BOXES = 800_000
# An hour at 240 frames a second has fewer.
MOST_SAMPLES_A_FRAGMENT = 1_000_000
VIDEO, AUDIO = {b"avc1", b"avc3", b"av01", b"vp09"}, {b"mp4a", b"Opus", b"fLaC"}
HEVC_CODINGS = {b"hvc1", b"hev1", b"dvh1", b"dvhe"}
PARENTS = {b"moov", b"trak", b"mdia", b"minf", b"stbl", b"mvex", b"moof", b"traf"}


@dataclass
class _Track:
    kind: bytes = b""
    coding: bytes = b""
    ticks_a_second: int = 0
    # In ticks: how long a sample is unless it says otherwise, and what the fragments span.
    step: int = 0
    start: int | None = None
    end: int = 0
    # Frames that are stored out of order are all shown this much later, and the sound waits with them.
    delay: int = 0


def facts(file: IO[bytes], size: int) -> Facts:
    try:
        tracks, seconds = _read(file, size)
    except (struct.error, KeyError, ZeroDivisionError):
        raise BadRecording(DAMAGED) from None
    codings = {track.coding for track in tracks}
    if codings & VIDEO:
        return Facts("video/mp4", seconds)
    if any(track.kind == b"vide" for track in tracks):
        raise BadRecording(HEVC if codings & HEVC_CODINGS else OTHER_VIDEO)
    if codings & AUDIO:
        return Facts("audio/mp4", seconds)
    raise BadRecording(OTHER_AUDIO if any(codings) else DAMAGED)


def _boxes(file: IO[bytes], size: int) -> Iterator[tuple[bytes, int]]:
    """Kind and length of each box that holds no others, with the file at its content."""
    at = 0
    for _ in range(MOST_BOXES):
        file.seek(at)
        if len(header := file.read(8)) < 8:
            return
        length, kind = struct.unpack(">I4s", header)
        length = int.from_bytes(file.read(8)) if length == 1 else length or size - at
        if length < 8 or at + length > size:
            break
        if kind in PARENTS:
            at = file.tell()
        else:
            at += length
            yield kind, at - file.tell()
    raise BadRecording(DAMAGED)


def _read(file: IO[bytes], size: int) -> tuple[list[_Track], float]:
    tracks: dict[int, _Track] = {}
    track, stated, ticks, step = _Track(), 0.0, 0, 0
    for kind, length in _boxes(file, size):
        head = file.read(min(max(length, 0), 32))
        # Version 1 of a box has 64 bits for its times.
        is_wide, flags = head[:1] == b"\1", int.from_bytes(head[1:4])
        match kind:
            case b"mvhd":
                ticks_a_second, ticks = struct.unpack_from(">20xIQ" if is_wide else ">12xII", head)
                stated = ticks / ticks_a_second
            case b"tkhd":
                track = tracks[struct.unpack_from(">20xI" if is_wide else ">12xI", head)[0]] = _Track()
            case b"mdhd":
                track.ticks_a_second, ticks = struct.unpack_from(">20xIQ" if is_wide else ">12xII", head)
            case b"hdlr":
                track.kind = track.kind or head[8:12]
            case b"stsd":
                track.coding = head[12:16]
            case b"stsz" if any(head[8:12]):
                # It has samples before any fragment.
                track.start, track.end = 0, ticks
            case b"trex":
                number, step = struct.unpack_from(">4xI4xI", head)
                tracks[number].step = step
            case b"tfhd":
                track = tracks[int.from_bytes(head[4:8])]
                at = 8 + 8 * (flags & 1) + 2 * (flags & 2)
                step = int.from_bytes(head[at : at + 4]) if flags & 8 else track.step
            case b"tfdt":
                track.end = int.from_bytes(head[4:12] if is_wide else head[4:8])
            case b"trun":
                ticks, delay = _run(file, head, length, step)
                if track.start is None:
                    track.start, track.delay = track.end, delay
                track.end += ticks
                stated = 0
    played = [one for one in tracks.values() if one.kind in (b"vide", b"soun")]
    if stated or not played:
        return played, stated
    ends = ((one.end - (one.start or 0) + one.delay) / one.ticks_a_second for one in played)
    return played, max(ends) - max(one.delay / one.ticks_a_second for one in played)


def _run(file: IO[bytes], head: bytes, length: int, step: int) -> tuple[int, int]:
    """How long a run of samples is, and its first one's delay. The flags say which columns its table has."""
    flags, count = int.from_bytes(head[1:4]), int.from_bytes(head[4:8])
    start, row = 8 + 4 * (flags & 5).bit_count(), 4 * (flags & 0xF00).bit_count()
    if count > MOST_SAMPLES_A_FRAGMENT or start + count * row > length:
        raise BadRecording(DAMAGED)
    delay = int.from_bytes(head[start + row - 4 : start + row], signed=True) if flags & 0x800 else 0
    if not flags & 0x100:
        return count * step, delay
    file.seek(file.tell() - len(head) + start)
    return sum(ticks for (ticks,) in struct.iter_unpack(f">I{row - 4}x", file.read(count * row))), delay
