"""Just enough of WebM to tell what a file holds and how long it is.

A recorder that writes as it goes states no length, so the times of its first and last frames are taken.
"""

import struct
from collections.abc import Iterator
from typing import IO

from cases.media.recordings.facts import DAMAGED, HEVC, OTHER_AUDIO, OTHER_VIDEO, BadRecording, Facts

MAGIC = b"\x1a\x45\xdf\xa3"
# An hour with sound at 120 frames a second has fewer.
MOST_ELEMENTS = 800_000
DOC_TYPE, TICK, DURATION, CODEC = 0x4282, 0x2AD7B1, 0x4489, 0x86
CLUSTER, CLUSTER_TIME, BLOCKS = 0x1F43B675, 0xE7, (0xA3, 0xA1)
# The header, segment, info, tracks, a track, a cluster and a block's group. A streamed one states no size.
PARENTS = {int.from_bytes(MAGIC), 0x18538067, 0x1549A966, 0x1654AE6B, 0xAE, CLUSTER, 0xA0}
MKV = (
    "Die Aufnahme ist im Format MKV, das nicht alle Handys abspielen; auch „WebM mit H.264“ gehört dazu. "
    "Speichere sie als MP4, in OBS mit „Aufnahmen remuxen“."
)


def facts(file: IO[bytes]) -> Facts:
    doc_type, codecs, nanoseconds_a_tick, stated, cluster_time = b"", set(), 1_000_000, 0.0, 0
    # By track, the times of its first frame and its last two.
    times: dict[bytes, list[int]] = {}
    for kind, value in _elements(file):
        if kind in BLOCKS:
            time = cluster_time + int.from_bytes(value[1:3], signed=True)
            track = times.setdefault(value[:1], [time] * 3)
            track[1:] = sorted([*track[1:], time])[1:]
        elif kind == CLUSTER_TIME:
            cluster_time = int.from_bytes(value)
        elif kind == CLUSTER and stated > 0:
            break
        elif kind == DOC_TYPE:
            doc_type = value.rstrip(b"\0")
        elif kind == CODEC:
            codecs.add(value.rstrip(b"\0"))
        elif kind == TICK:
            nanoseconds_a_tick = int.from_bytes(value)
        elif kind == DURATION and len(value) in (4, 8):
            stated = struct.unpack(">f" if len(value) == 4 else ">d", value)[0]
    # The last frame is taken to last as long as the one before it.
    measured = max((2 * last - before - first for first, before, last in times.values()), default=0)
    return Facts(_content_type(doc_type, codecs), (stated if stated > 0 else measured) * nanoseconds_a_tick / 1e9)


def _content_type(doc_type: bytes, codecs: set[bytes]) -> str:
    pictures = {codec for codec in codecs if codec.startswith(b"V_")}
    if b"V_MPEGH/ISO/HEVC" in pictures:
        raise BadRecording(HEVC)
    if not codecs:
        raise BadRecording(DAMAGED)
    if doc_type != b"webm":
        raise BadRecording(MKV)
    if pictures - {b"V_VP8", b"V_VP9", b"V_AV1"}:
        raise BadRecording(OTHER_VIDEO)
    if not pictures and not codecs & {b"A_OPUS", b"A_VORBIS"}:
        raise BadRecording(OTHER_AUDIO)
    return "video/webm" if pictures else "audio/webm"


def _elements(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each one's kind and the start of its value. A recording may stop anywhere, and plays up to there."""
    at = 0
    for _ in range(MOST_ELEMENTS):
        file.seek(at)
        head = file.read(32)
        # The leading zeros of a kind or a size say how many more bytes it has.
        if not head or len(head) <= (middle := 9 - head[0].bit_length()):
            return
        end = middle + 9 - head[middle].bit_length()
        if middle > 4 or not head[middle]:
            raise BadRecording(DAMAGED)
        kind = int.from_bytes(head[:middle])
        size = 0 if kind in PARENTS else int.from_bytes(head[middle:end]) & ((1 << 7 * (end - middle)) - 1)
        if size >= 2**32:
            raise BadRecording(DAMAGED)
        yield kind, head[end : end + size]
        at += end + size
    raise BadRecording(DAMAGED)
