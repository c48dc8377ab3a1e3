"""Pictures of what the shop sells."""

import re
from functools import lru_cache

from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

from cases.media.art.scenery_drawing import INK, dark, pale
from cases.models.figures import Car
from cases.models.wares import Accessory

COLOUR = "[0-9a-f]{6}"
CACHED_CARS = 64


def accessory_url(accessory: Accessory) -> str:
    return accessory.picture_url or static(f"cases/wares/{accessory.effect}.svg")


def car_url(car: Car) -> str:
    colour = car.colour if re.fullmatch(f"#{COLOUR}", car.colour.lower()) else Car().colour
    return reverse("car-picture", args=[car.shape, colour[1:].lower()])


@lru_cache(maxsize=CACHED_CARS)
def draw_car(shape: str, colour: str) -> str:
    palette = {"paint": colour, "shade": dark(colour, 0.32), "shine": pale(colour, 0.55), "ink": INK}
    return " ".join(render_to_string("cases/wares/car.svg", {"shape": shape, **palette}).split())
