"""Draws a scene from the kit in templates/cases/scenery/."""

import random
from functools import lru_cache

from django.template.loader import render_to_string

from cases.media.art.scenery_regions import REGIONS, light_of

INK = "#1c1633"
CACHED_SCENES = 128


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def dark(colour: str, share: float = 0.25) -> str:
    """Shadows lean to violet, which keeps them from looking dirty."""
    return mix(colour, "#2a1a5e", share)


def pale(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fffbe6", share)


@lru_cache(maxsize=CACHED_SCENES)
def draw(kind: str, region: str, variant: int) -> str:
    dice = random.Random(f"{kind}/{region}/{variant}")
    colours = REGIONS[region]
    svg = render_to_string(
        f"cases/scenery/kinds/{kind}.svg",
        {
            **colours._asdict(),
            "walls": dice.sample(colours.walls, len(colours.walls)),
            "region": region,
            "variant": variant,
            "light": light_of(region, variant),
            "accent": dice.choice(("#dd4a3f", "#2a9d9a", "#3f74cf", "#d1487f")),
            "ink": INK,
            "roll": dice.randint,
            "pick": dice.choice,
            "mix": mix,
            "dark": dark,
            "pale": pale,
        },
    )
    return " ".join(svg.split()).replace("> <", "><")
