"""Small audio and video files."""

import io
import wave
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

SAMPLES = Path(__file__).parent / "samples"
# MPEG 2, layer III, 32 kbit/s, 22,050 Hz, mono. All zeros decode as silence.
FRAME = b"\xff\xf3\x40\xc0".ljust(104, b"\0")
PADDED_FRAME = b"\xff\xf3\x42\xc0".ljust(105, b"\0")
FRAME_SECONDS = 576 / 22050


def mp3(seconds):
    """With a tag and a summary frame in front, as encoders write them."""
    pairs = round(seconds / FRAME_SECONDS / 2)
    frames = (FRAME + PADDED_FRAME) * pairs
    summary = FRAME[:13] + b"Info" + b"".join(number.to_bytes(4) for number in (3, 2 * pairs, len(frames)))
    return b"ID3\4\0\0\0\0\0\x0a" + bytes(10) + summary.ljust(len(FRAME), b"\0") + frames


def wav(seconds):
    with wave.open(out := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * round(8000 * seconds)))
    return out.getvalue()


def sample(name):
    """Made with ffmpeg from a sine tone or a plain colour, and one second long. libheif made the photo."""
    return (SAMPLES / name).read_bytes()


def upload(data, name="Mein_Lied.mp3"):
    return SimpleUploadedFile(name, data)
