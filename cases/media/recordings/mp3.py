"""Just enough of MP3 to tell whether a file is one, and to join several."""

from collections.abc import Iterable, Iterator
from itertools import islice

from common.file_bytes import Bytes

# By the header's version bits: MPEG 1, 2 and 2.5.
SAMPLE_RATES = {3: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}
KILOBITS_1 = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
KILOBITS_2 = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
TAG_HEADER_BYTES = 10
# Some programs leave padding or a broken frame before the first whole one.
MOST_JUNK = 8192
FRAMES_AS_PROOF, LONGEST_FRAME = 4, 1441
MOST_TAGS = 100


def _frame_length(header: bytes) -> int:
    if len(header) < 4 or header[0] != 0xFF or header[1] & 0xE6 != 0xE2:
        return 0
    version, rate = header[1] >> 3 & 3, header[2] >> 2 & 3
    kilobits = (KILOBITS_1 if version == 3 else KILOBITS_2)[header[2] >> 4]
    if version not in SAMPLE_RATES or rate == 3 or not kilobits:
        return 0
    return (144_000 if version == 3 else 72_000) * kilobits // SAMPLE_RATES[version][rate] + (header[2] >> 1 & 1)


def _frames_from(data: bytes, at: int) -> Iterator[bytes]:
    while (length := _frame_length(data[at : at + 4])) and at + length <= len(data):
        yield data[at : at + length]
        at += length


def first_frame(data: Bytes) -> int | None:
    start = 0
    for _ in range(MOST_TAGS):
        if not (tag := bytes(data[start : start + TAG_HEADER_BYTES])).startswith(b"ID3"):
            break
        start += TAG_HEADER_BYTES + sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(tag[6:])))
    head = bytes(data[start : start + MOST_JUNK + FRAMES_AS_PROOF * LONGEST_FRAME])
    for at in range(MOST_JUNK):
        if len(list(islice(_frames_from(head, at), FRAMES_AS_PROOF))) == FRAMES_AS_PROOF:
            return start + at
    return None


def joined(parts: Iterable[bytes]) -> bytes:
    """Without tags and summary frames, from which a player would take the first part's length for the whole."""
    frames: list[bytes] = []
    for part in parts:
        first, *rest = _frames_from(part, first_frame(part) or 0)
        frames += rest if b"Xing" in first[:48] or b"Info" in first[:48] else [first, *rest]
    return b"".join(frames)
