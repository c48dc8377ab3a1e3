"""The skin of a 3D animal: faces, clothes and an ear from the portrait kit, laid out flat on one sheet."""

from functools import lru_cache
from itertools import count
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from cases.logic.world import Character
from cases.media.art.animal_looks import look_of
from cases.media.art.animal_paths import symmetric
from cases.media.art.animals import BROWSER_CACHE_SECONDS, KEPT_DRAWINGS, LETTERS_READ


def skin_url(who: Character) -> str:
    return f"{reverse('animal-skin')}?{urlencode({'species': who.species, 'name': who.name})}"


@lru_cache(maxsize=KEPT_DRAWINGS)
def draw(species: str, name: str) -> str:
    context = {"a": look_of(species, name), "mood": "neutral", "symmetric": symmetric, "serial": count().__next__}
    return " ".join(render_to_string("cases/figures/skin.svg", context).split()).replace("> <", "><")


@require_safe
@cache_control(public=True, max_age=BROWSER_CACHE_SECONDS)
@conditional_page
def skin(request: HttpRequest) -> HttpResponse:
    species, name = (request.GET.get(field, "")[:LETTERS_READ] for field in ("species", "name"))
    return HttpResponse(draw(species, name), content_type="image/svg+xml")
