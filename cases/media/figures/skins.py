"""The skin of a 3D animal: faces, clothes and an ear from the portrait kit, laid out flat on one sheet."""

from functools import lru_cache
from urllib.parse import urlencode

from django.urls import reverse

from cases.logic.outfits import Piece
from cases.logic.world import Character
from cases.media.art import outfits
from cases.media.art.animal_looks import look_under
from cases.media.art.animals import KEPT_DRAWINGS


def skin_url(who: Character) -> str:
    query = urlencode({"species": who.species, "name": who.name, **outfits.as_query(who.outfit)})
    return f"{reverse('animal-skin')}?{query}"


@lru_cache(maxsize=KEPT_DRAWINGS)
def draw(species: str, name: str, outfit: tuple[Piece, ...] = ()) -> str:
    look = look_under(outfit, species, name)
    return outfits.rendered("figures/skin", a=look, mood="neutral", worn=outfits.by_spot(outfit))
