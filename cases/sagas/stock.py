"""The catalogue as the saga logic takes it."""

from collections.abc import Iterable

from cases.catalogue import casting
from cases.logic.saga.stock import Stock
from cases.models import Animal, City, GameSettings, Item, Secret


def current() -> Stock:
    settings = GameSettings.objects.first() or GameSettings()
    animals, cities = list(Animal.objects.all()), list(City.objects.prefetch_related("places"))
    entries: Iterable[Animal | City] = [*animals, *cities]
    return Stock.model_validate(
        {
            "detective": casting.detective(),
            "suspects": {animal.name: animal.copy() for animal in animals if animal.part == Animal.Part.SUSPECT},
            "witnesses": {animal.name: animal.copy() for animal in animals if animal.part == Animal.Part.WITNESS},
            "cities": {city.name: [place.copy() for place in city.places.all()] for city in cities},
            "dormant": {entry.name for entry in entries if not entry.is_active},
            "things": [item.copy() for item in Item.objects.filter(is_active=True)],
            "secrets": [secret.copy() for secret in Secret.objects.order_by("pk")],
            "places": settings.places,
            "weather": None if settings.weather == "zufall" else settings.weather,
            "accusations": settings.accusations,
            "starting_suspicion": settings.starting_suspicion,
        }
    )
