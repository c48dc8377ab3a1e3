"""Portraits of animals, drawn from the kit in templates/cases/animals/."""

from functools import lru_cache
from itertools import count
from typing import Literal
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.urls import reverse

from cases.logic.world import Character, Mood
from cases.media.art.animal_looks import look_of
from cases.media.art.animal_paths import symmetric

Crop = Literal["figure", "head"]

# Anyone can make up addresses, so both the number of kept drawings and the size of their keys are bounded.
KEPT_DRAWINGS = 512
LETTERS_READ = 80


def picture_url(who: Character, mood: Mood = "neutral", crop: Crop = "figure") -> str:
    """The uploaded picture, or else a drawing: the figure is 3:4 with its feet at the bottom, the head is square."""
    if who.picture:
        return who.picture
    # A case outlives its catalogue entries, so the address carries all that the drawing needs.
    query = urlencode({"species": who.species, "name": who.name})
    return f"{reverse('animal-portrait', args=[mood, crop])}?{query}"


@lru_cache(maxsize=KEPT_DRAWINGS)
def draw(species: str, name: str, mood: Mood, crop: Crop) -> str:
    """Species and name only choose among the kit's own parts and colours; neither is written into the picture."""
    context = {"a": look_of(species, name), "mood": mood, "crop": crop}
    svg = render_to_string(
        "cases/animals/portrait.svg", {**context, "symmetric": symmetric, "serial": count().__next__}
    )
    return " ".join(svg.split()).replace("> <", "><")
