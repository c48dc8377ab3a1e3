"""Opens an uploaded file as an upright sRGB picture, or says why not."""

import io
import warnings
from contextlib import suppress
from typing import IO

import pi_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from common.file_bytes import FileBytes, as_file

Size = tuple[int, int]

MAX_MEGABYTES = 20
MAX_MEGAPIXELS = 64
# Pillow knows dozens more, some of which run other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP")
FORMAT_NAMES = "JPEG, HEIC, PNG, WebP, GIF, AVIF oder BMP"
TOO_MANY_PIXELS = f"Das Bild hat mehr als {MAX_MEGAPIXELS} Megapixel. Verkleinere es zuerst."
DAMAGED = "Das Bild ist beschädigt oder unvollständig."
# Enough for any stored size, and for a sticker cut from part of a photo.
DECODED_SIZE = (2400, 2400)

ANIMAL_SIZE: Size = (1200, 1200)
PLACE_SIZE: Size = (1920, 1920)
ITEM_SIZE: Size = (512, 512)
TITLE_SIZE: Size = (1920, 1920)

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class BadPicture(Exception):
    """The message is German, for the person who chose the file."""


def read_picture(file: IO[bytes]) -> Image.Image:
    if file.seek(0, io.SEEK_END) > MAX_MEGABYTES * 1024 * 1024:
        raise BadPicture(f"Die Datei ist größer als {MAX_MEGABYTES} MB.")
    file.seek(0)
    head = file.read(2048)
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(
                as_file(FileBytes(file)), formats=[name for name in FORMATS if name in Image.OPEN]
            )
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise BadPicture(TOO_MANY_PIXELS)
            image.draft(None, DECODED_SIZE)
            profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
            image = in_rgb(image)
            # Before anything else makes a copy of it.
            if (factor := min(image.size) // min(DECODED_SIZE)) > 1:
                image = image.reduce(factor)
            ImageOps.exif_transpose(image, in_place=True)
            if profile:
                _to_srgb(image, profile)
            return image
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise BadPicture(_what_instead(head)) from None
    except Exception as error:  # Pillow's decoders raise many kinds on broken data.
        raise BadPicture(DAMAGED) from error


def _what_instead(head: bytes) -> str:
    if b"<svg" in head.lower():
        return "SVG-Dateien gehen nicht. Speichere das Bild als PNG."
    if head[4:11] in (b"ftyphei", b"ftypmif"):
        return DAMAGED
    return f"Das ist kein Bild im Format {FORMAT_NAMES}."


def in_rgb(image: Image.Image) -> Image.Image:
    """With its transparency, if it has any."""
    image.load()
    if image.mode.startswith("I"):
        # Converting 16 bits directly would clip nearly every grey to white.
        image = image.point(lambda value: value / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _to_srgb(image: Image.Image, profile: bytes) -> None:
    """The profile is dropped with the other metadata, and a phone's wide colours would look pale without it."""
    with suppress(ImageCms.PyCMSError):
        ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
