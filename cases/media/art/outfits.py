"""Pictures of what is worn or held, drawn from the kit in templates/cases/outfits/: icons, traces and badges."""

import base64
import io
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Any, Literal, NamedTuple

from django.conf import settings
from django.core.files.storage import default_storage
from django.template.loader import render_to_string
from django.urls import reverse
from PIL import Image

from cases.logic.outfits import LOOKS, Piece, Spot
from cases.media.art.animal_paths import symmetric
from cases.media.art.scenery_things import ICONS

Shown = Literal["icon", "trace"]

KEPT_PIECES = 256
KEPT_BADGED = 64
# Twice the size of a portrait on a phone.
BADGED_SIZE = (450, 600)
# The icons that a trace can hang on. The others show something worn, which could pass for the trace itself.
BEARERS = ICONS.keys() - {
    "bag",
    "balloon",
    "button",
    "cloth",
    "footprint",
    "glasses",
    "hat",
    "marble",
    "rope",
    "shell",
    "shoe",
    "sock",
    "tape",
    "thread",
    "umbrella",
}

# The colour of the cloth and that of its motif. They differ in lightness, so the motif shows to any eye.
PAINTS = {
    "red": ("#e5352b", "#fffaf0"),
    "blue": ("#1f5fd6", "#dff1ff"),
    "yellow": ("#ffe433", "#8a5a00"),
    "green": ("#4fcb5c", "#11622f"),
    "pink": ("#f76fb4", "#fffaf0"),
    "purple": ("#7a3fc9", "#ecd9ff"),
    "orange": ("#ff8a1e", "#fff1d6"),
    "turquoise": ("#25c9c0", "#0a5560"),
    "golden": ("#edb52f", "#fff6cf"),
    "brown": ("#8f5a2e", "#dcb27c"),
    "grey": ("#8e94a3", "#e3e6ee"),
    "black": ("#2d2a38", "#8b88a0"),
    "white": ("#ffffff", "#9b9fbd"),
    "sky": ("#6cc6ff", "#fffaf0"),
}


class Painted(NamedTuple):
    """A piece as the templates take it."""

    id: str
    garment: str
    spot: Spot
    motif: str
    colour: str
    second: str

    @property
    def fill(self) -> str:
        return f"url(#{self.id})"


def icon_url(piece: Piece) -> str:
    """The garment by itself, square."""
    return reverse("outfit-piece", args=["icon", piece.key])


def trace_url(piece: Piece, on: str = "") -> str:
    """What it leaves behind, square, as `GARMENTS[piece.garment].trace` says. `on` is the icon of what it hangs on."""
    return reverse("outfit-piece", args=["trace", piece.key]) + (f"?on={on}" if on in BEARERS else "")


def as_query(outfit: Sequence[Piece]) -> dict[str, str]:
    return {"wears": ".".join(piece.key for piece in outfit)} if outfit else {}


def painted(piece: Piece) -> Painted:
    look = LOOKS[piece.look]
    return Painted(piece.look, piece.garment, piece.spot, look.motif, *PAINTS[look.colour])


def by_spot(outfit: Iterable[Piece]) -> dict[Spot, Painted]:
    return {piece.spot: painted(piece) for piece in outfit}


def rendered(template: str, **context: Any) -> str:
    svg = render_to_string(f"cases/{template}.svg", {**context, "symmetric": symmetric, "serial": count().__next__})
    return " ".join(svg.split()).replace("> <", "><")


@lru_cache(maxsize=KEPT_PIECES)
def draw(piece: Piece, shown: Shown, on: str = "") -> str:
    bearer = (settings.ASSETS / f"static/cases/things/{on}.svg").read_bytes() if on in BEARERS else b""
    return rendered("outfits/piece", p=painted(piece), shown=shown, bearer=bearer and _inline(bearer, "svg+xml"))


def _inline(picture: bytes, subtype: str) -> str:
    return f"data:image/{subtype};base64,{base64.b64encode(picture).decode()}"


@lru_cache(maxsize=KEPT_BADGED)
def draw_badged(stored_name: str, outfit: tuple[Piece, ...], crop: str) -> str:
    """An SVG in an <img> loads nothing else, so the upload goes inside it. Raises OSError if that is gone."""
    small = io.BytesIO()
    with default_storage.open(stored_name) as file, Image.open(file) as image:
        image.thumbnail(BADGED_SIZE)
        image.save(small, "WEBP", quality=80)
    picture = _inline(small.getvalue(), "webp")
    return rendered("outfits/badged", picture=picture, worn=by_spot(outfit), crop=crop)
