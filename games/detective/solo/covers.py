"""Cover pictures for lists of cases and sagas. They come from title and city alone, since a list opens no seal."""

from collections import defaultdict
from random import Random

from cases.logic.world import Location
from cases.media.art import scenery
from cases.models import Place


class Covers:
    def __init__(self) -> None:
        self._places: dict[str, list[Place]] = defaultdict(list)
        for place in Place.objects.select_related("city"):
            self._places[place.city.name].append(place)

    def __call__(self, title: str, city: str = "") -> str:
        """A saga travels, so it names no city and gets any."""
        dice = Random(title)
        city = city or dice.choice(list(self._places) or [""])
        places = self._places.get(city)
        place = dice.choice(places).copy() if places else Location(name="Platz", where="auf dem Platz")
        return scenery.scene_url(place, city)
