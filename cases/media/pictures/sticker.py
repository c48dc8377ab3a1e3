"""Cuts a square out of a photo and frames it as a sticker. static/cases/admin/sticker.js previews the same shape."""

from typing import NamedTuple

from PIL import Image, ImageDraw

SIDE = 900
EDGE = 36
RADIUS = 200
MAX_ZOOM = 6
# Pillow draws without antialiasing, so the masks are drawn larger and then reduced.
OVERSAMPLING = 3


class Crop(NamedTuple):
    """Independent of the photo's resolution, which differs between the browser and the server."""

    # The centre, as shares of the upright photo's width and height.
    x: float = 0.5
    y: float = 0.5
    # At 1, the square spans the shorter side.
    zoom: float = 1

    @classmethod
    def parse(cls, text: str) -> "Crop":
        x, y, zoom = (float(part) for part in text.split(","))
        if not (0 <= x <= 1 and 0 <= y <= 1 and 1 <= zoom <= MAX_ZOOM):
            raise ValueError(text)
        return cls(x, y, zoom)


def cut_sticker(photo: Image.Image, crop: Crop) -> Image.Image:
    side = max(1, round(min(photo.size) / crop.zoom))
    left = min(max(round(crop.x * photo.width - side / 2), 0), photo.width - side)
    top = min(max(round(crop.y * photo.height - side / 2), 0), photo.height - side)
    square = photo.crop((left, top, left + side, top + side)).convert("RGBA")
    paper = Image.new("RGBA", (SIDE, SIDE), "white")
    printed = Image.alpha_composite(paper, square.resize((SIDE, SIDE), Image.Resampling.LANCZOS))
    sticker = Image.composite(printed, paper, _rounded(inset=EDGE))
    sticker.putalpha(_rounded(inset=0))
    return sticker


def _rounded(inset: int) -> Image.Image:
    side, start = SIDE * OVERSAMPLING, inset * OVERSAMPLING
    mask = Image.new("L", (side, side))
    end = side - start - 1
    ImageDraw.Draw(mask).rounded_rectangle((start, start, end, end), RADIUS * OVERSAMPLING - start, fill=255)
    return mask.reduce(OVERSAMPLING)
