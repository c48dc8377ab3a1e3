"""Cover pictures for lists of cases and sagas. They come from the plain columns, since a list opens no seal."""

from collections import defaultdict
from random import Random

from cases.logic.world import Location
from cases.media.art import scenery
from cases.media.art.scenery_kinds import kind_of
from cases.models import Place, SealedCase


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

    def of_case(self, case: SealedCase) -> str:
        """The scene of its deed. Where that is not known, a place that suits its story."""
        places, kit = [place.copy() for place in self._places.get(case.city, ())], case.built_in_kit
        known = (place for place in places if place.name == case.scene)
        suiting = (place for place in places if kit and kind_of(place) in kit.place_kinds)
        scene = next(known, None) or next(suiting, None)
        return scenery.scene_url(scene, case.city) if scene else self(case.title, case.city)
