"""Opens an uploaded file as an upright sRGB picture, or says why not."""

import io
import warnings
from typing import IO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

Size = tuple[int, int]

MAX_MEGABYTES = 20
MAX_MEGAPIXELS = 64
# Pillow knows dozens more, some of which run other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
FORMAT_NAMES = "JPEG, PNG, WebP, GIF, AVIF oder BMP"
TOO_MANY_PIXELS = f"Das Bild hat mehr als {MAX_MEGAPIXELS} Megapixel. Verkleinere es zuerst."
# Enough for any stored size, and for a sticker cut from part of a photo.
DECODED_SIZE = (2400, 2400)

ANIMAL_SIZE: Size = (1200, 1200)
PLACE_SIZE: Size = (1920, 1920)
ITEM_SIZE: Size = (512, 512)
TITLE_SIZE: Size = (1920, 1920)


class BadPicture(Exception):
    """The message is German, for the person who chose the file."""


def read_picture(file: IO[bytes]) -> Image.Image:
    limit = MAX_MEGABYTES * 1024 * 1024
    file.seek(0)
    data = file.read(limit + 1)
    if len(data) > limit:
        raise BadPicture(f"Die Datei ist größer als {MAX_MEGABYTES} MB.")
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=[name for name in FORMATS if name in Image.OPEN])
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise BadPicture(TOO_MANY_PIXELS)
            image.draft(None, DECODED_SIZE)
            ImageOps.exif_transpose(image, in_place=True)
            return _in_srgb(image)
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise BadPicture(_what_instead(data)) from None
    except Exception as error:  # Pillow's decoders raise many kinds on broken data.
        raise BadPicture("Das Bild ist beschädigt oder unvollständig.") from error


def _what_instead(data: bytes) -> str:
    if b"<svg" in data[:2048].lower():
        return "SVG-Dateien gehen nicht. Speichere das Bild als PNG."
    if data[4:11] in (b"ftyphei", b"ftypmif"):
        return "HEIC-Fotos gehen nicht. Speichere das Foto als JPEG."
    return f"Das ist kein Bild im Format {FORMAT_NAMES}."


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    if image.mode.startswith("I"):
        # Converting 16 bits directly would clip nearly every grey to white.
        image = image.point(lambda value: value / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if not profile:
        return image
    # The profile is dropped with the other metadata, and a phone's wide colours would look pale without it.
    try:
        return ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB")) or image
    except ImageCms.PyCMSError:
        return image
