"""Serves the SVG pictures that the server draws: portraits, scenes, objects, cars, and the skins of 3D animals."""

from collections.abc import Callable
from typing import get_args

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from cases.logic.outfits import Piece, Spot
from cases.logic.world import Mood
from cases.media.art import animals, objects, outfits, scenery_drawing, wares
from cases.media.art.scenery_kinds import KINDS
from cases.media.art.scenery_regions import REGIONS, VARIANTS
from cases.media.figures import skins
from cases.media.pictures.storage import STORED_NAME
from cases.models.figures import Car

# The address stays the same when a drawing changes, so browsers ask again after a day.
BROWSER_CACHE_SECONDS = 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=BROWSER_CACHE_SECONDS)
@conditional_page
def serve(request: HttpRequest, draw: Callable[..., str], **parts: str | int) -> HttpResponse:
    return HttpResponse(draw(request, **parts), content_type="image/svg+xml")


def portrait(request: HttpRequest, mood: Mood, crop: animals.Crop) -> str:
    if mood not in get_args(Mood) or crop not in get_args(animals.Crop):
        raise Http404
    species, name = _species_and_name(request)
    return animals.draw(species, name, mood, crop, _outfit(request))


def badged_portrait(request: HttpRequest, crop: animals.Crop, name: str) -> str:
    try:
        return outfits.draw_badged(name, _outfit(request), crop)
    except OSError:
        raise Http404 from None


def piece(request: HttpRequest, shown: outfits.Shown, key: str) -> str:
    return outfits.draw(_piece(key), shown, request.GET.get("on", "")[: animals.LETTERS_READ])


def skin(request: HttpRequest) -> str:
    species, name = _species_and_name(request)
    return skins.draw(species, name, _outfit(request))


def scene(request: HttpRequest, kind: str, region: str, variant: int) -> str:
    if kind not in KINDS or region not in REGIONS or variant >= VARIANTS:
        raise Http404
    return scenery_drawing.draw(kind, region, variant)


def story_object(request: HttpRequest, key: str, state: objects.State) -> str:
    if key not in objects.drawn() or state not in get_args(objects.State):
        raise Http404
    return objects.draw(key, state)


def car(request: HttpRequest, shape: str, colour: str) -> str:
    if shape not in Car.Shape.values:
        raise Http404
    return wares.draw_car(shape, f"#{colour}")


def _species_and_name(request: HttpRequest) -> list[str]:
    return [request.GET.get(field, "")[: animals.LETTERS_READ] for field in ("species", "name")]


def _piece(key: str) -> Piece:
    try:
        return Piece.from_key(key)
    except ValueError:
        raise Http404 from None


def _outfit(request: HttpRequest) -> tuple[Piece, ...]:
    keys = request.GET.get("wears", "").split(".")[: len(get_args(Spot))]
    return tuple(_piece(key) for key in keys if key)


urlpatterns = [
    re_path(
        rf"^art/badged/(?P<crop>figure|head)/(?P<name>{STORED_NAME})\.svg\Z",
        serve,
        {"draw": badged_portrait},
        "badged-portrait",
    ),
    re_path(r"^art/outfits/(?P<shown>icon|trace)/(?P<key>[a-z_-]+)\.svg\Z", serve, {"draw": piece}, "outfit-piece"),
    path("art/animals/<slug:mood>/<slug:crop>.svg", serve, {"draw": portrait}, "animal-portrait"),
    path("art/scenery/<slug:kind>/<slug:region>/<int:variant>.svg", serve, {"draw": scene}, "scenery"),
    path("art/objects/<slug:key>/<slug:state>.svg", serve, {"draw": story_object}, "story-object"),
    re_path(rf"art/wares/cars/(?P<shape>[a-z]+)/(?P<colour>{wares.COLOUR})\.svg$", serve, {"draw": car}, "car-picture"),
    path("media/skin.svg", serve, {"draw": skin}, "animal-skin"),
]
