"""Portraits of animals, drawn from the kit in templates/cases/animals/."""

import re
from functools import lru_cache
from typing import Literal
from urllib.parse import urlencode

from django.urls import reverse

from cases.logic.outfits import Piece
from cases.logic.world import Character, Mood
from cases.media.art import outfits
from cases.media.art.animal_looks import look_under
from cases.media.pictures.storage import STORED_NAME

Crop = Literal["figure", "head"]

# Anyone can make up addresses, so both the number of kept drawings and the size of their keys are bounded.
KEPT_DRAWINGS = 512
LETTERS_READ = 80


def picture_url(who: Character, mood: Mood = "neutral", crop: Crop = "figure") -> str:
    """The uploaded picture, or else a drawing: the figure is 3:4 with its feet at the bottom, the head is square.

    A drawing wears the animal's outfit, and an upload gets it as badges.
    """
    wears = outfits.as_query(who.outfit)
    if wears and (upload := re.search(rf"{STORED_NAME}\Z", who.picture)):
        return f"{reverse('badged-portrait', args=[crop, upload[0]])}?{urlencode(wears)}"
    if who.picture:
        return who.picture
    # A case outlives its catalogue entries, so the address carries all that the drawing needs.
    query = urlencode({"species": who.species, "name": who.name, **wears})
    return f"{reverse('animal-portrait', args=[mood, crop])}?{query}"


@lru_cache(maxsize=KEPT_DRAWINGS)
def draw(species: str, name: str, mood: Mood, crop: Crop, outfit: tuple[Piece, ...] = ()) -> str:
    """Species and name only choose among the kit's own parts and colours; neither is written into the picture."""
    look = look_under(outfit, species, name)
    return outfits.rendered("animals/portrait", a=look, mood=mood, crop=crop, worn=outfits.by_spot(outfit))
