"""The skin of a 3D animal: faces, clothes and an ear from the portrait kit, laid out flat on one sheet."""

from functools import lru_cache
from itertools import count
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.urls import reverse

from cases.logic.world import Character
from cases.media.art.animal_looks import look_of
from cases.media.art.animal_paths import symmetric
from cases.media.art.animals import KEPT_DRAWINGS


def skin_url(who: Character) -> str:
    return f"{reverse('animal-skin')}?{urlencode({'species': who.species, 'name': who.name})}"


@lru_cache(maxsize=KEPT_DRAWINGS)
def draw(species: str, name: str) -> str:
    context = {"a": look_of(species, name), "mood": "neutral", "symmetric": symmetric, "serial": count().__next__}
    return " ".join(render_to_string("cases/figures/skin.svg", context).split()).replace("> <", "><")
