"""Pictures for places, and for what is found."""

import zlib

from django.templatetags.static import static
from django.urls import reverse

from cases.logic.world import Location, Thing
from cases.media.art import outfits
from cases.media.art.scenery_kinds import INDOORS, kind_of
from cases.media.art.scenery_regions import VARIANTS, region_of
from cases.media.art.scenery_things import icon_of


def _number(*words: str) -> int:
    # Unlike hash(), this is the same after a restart.
    return zlib.crc32("/".join(words).encode(errors="replace"))


def scene_url(place: Location, city: str) -> str:
    if place.picture:
        return place.picture
    region = region_of(city, place.name, _number(city))
    return reverse("scenery", args=[kind_of(place), region, _number(city, place.name) % VARIANTS])


def is_indoors(place: Location) -> bool:
    """No rain, snow or fog belongs over such a place."""
    return kind_of(place) in INDOORS


def thing_url(thing: Thing) -> str:
    if thing.trace_of:
        return outfits.trace_url(thing.trace_of, on=icon_of(thing.name))
    return thing.picture or static(f"cases/things/{icon_of(thing.name)}.svg")


def peek_url(thing: Thing | None) -> str:
    """What peeks out of a hiding place: the find itself, or a parcel where that would tell too much."""
    return thing_url(thing) if thing else static("cases/wrapped.svg")
