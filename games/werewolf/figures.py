"""Serves the roles' pictures, drawn as SVG from the parts in templates/werewolf/figures/."""

from functools import cache
from typing import Literal

from csp.constants import SELF
from csp.decorators import csp
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from games.werewolf.rules.personas import PERSONAS
from games.werewolf.rules.roles import ROLES

Crop = Literal["figure", "portrait"]

FIGURES = (*PERSONAS, *ROLES, "narrator")

# The address stays the same when a figure is redrawn, so browsers ask again after a day.
BROWSER_CACHE_SECONDS = 24 * 60 * 60


@cache
def draw(key: str, crop: Crop) -> str:
    svg = render_to_string(f"werewolf/figures/cast/{key}.svg", {"crop": crop})
    return " ".join(svg.split()).replace("> <", "><")


@require_safe
@cache_control(public=True, max_age=BROWSER_CACHE_SECONDS)
@conditional_page
# A full village loads thirty of these, and the pages' long policy would be a tenth of each.
@csp({"default-src": [SELF]})  # type: ignore[arg-type]
def figure(request: HttpRequest, key: str, crop: Crop) -> HttpResponse:
    if key not in FIGURES:
        raise Http404
    return HttpResponse(draw(key, crop), content_type="image/svg+xml")
