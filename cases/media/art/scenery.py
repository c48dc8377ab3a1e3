"""Pictures for places, for what can be searched there, and for what is found."""

import zlib
from dataclasses import dataclass

from django.templatetags.static import static
from django.urls import reverse

from cases.logic.world import Location, Thing
from cases.media.art import outfits
from cases.media.art.scenery_kinds import INDOORS, KINDS, PROP_LABELS, kind_of
from cases.media.art.scenery_regions import VARIANTS, region_of
from cases.media.art.scenery_things import icon_of

PROPS_PER_PLACE = 4


@dataclass(frozen=True)
class Prop:
    label: str
    url: str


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


def props(place: Location) -> tuple[Prop, ...]:
    keys = KINDS[kind_of(place)].props.split()
    start = _number(place.name) % len(keys)
    chosen = (keys[start:] + keys[:start])[:PROPS_PER_PLACE]
    return tuple(Prop(PROP_LABELS[key], static(f"cases/props/{key}.svg")) for key in chosen)


def thing_url(thing: Thing) -> str:
    if thing.trace_of:
        return outfits.trace_url(thing.trace_of)
    return thing.picture or static(f"cases/things/{icon_of(thing.name)}.svg")
