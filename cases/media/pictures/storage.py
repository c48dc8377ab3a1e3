"""Where pictures lie. A file is never changed, because stored cases point to it. `config.unused_media` deletes it."""

import io
import os
import re
import uuid
from contextlib import suppress

from django.core.files.base import ContentFile, File
from django.core.files.storage import default_storage
from PIL import Image

from cases.media.pictures.reading import Size

# The characters that Django's storage leaves in a file name, less the dot.
STORED_NAME = r"pictures/[A-Za-z0-9_-]{1,80}\.webp"


def as_webp(image: Image.Image, size: Size) -> "ContentFile[bytes]":
    """Under a fresh name, no larger than `size`, and with nothing but its pixels."""
    image = image.copy()
    image.thumbnail(size, Image.Resampling.LANCZOS)
    image.info = {}
    out = io.BytesIO()
    image.save(out, "WEBP", quality=85)
    return ContentFile(out.getvalue(), name=f"{uuid.uuid4().hex}.webp")


def name_for(file: "File[bytes]") -> str:
    """The name in storage for what `as_webp` has made."""
    return f"pictures/{file.name}"


def stored_name(address: str) -> str | None:
    """The name in storage of the picture at this address, if there is one."""
    match = re.search(rf"{STORED_NAME}\Z", address)
    return match[0] if match and claim(match[0]) else None


def claim(name: str) -> bool:
    """Whether the file exists. It then counts as new, and so is not deleted before a row can refer to it."""
    with suppress(OSError):
        os.utime(default_storage.path(name))
    return default_storage.exists(name)
