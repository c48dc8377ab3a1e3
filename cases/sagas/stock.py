"""Loads the catalogue from the database into the `Stock` that the saga logic works on."""

from collections.abc import Iterable
from contextlib import suppress

from cases.catalogue import casting, stories
from cases.models import Animal, City, GameSettings, Item, Secret
from cases.models.catalogue import FormerName
from cases.models.sagas import Saga
from cases.sagas.logic.draws import Taken
from cases.sagas.logic.stock import Stock
from cases.seal import SealBroken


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
            "place_kinds": casting.kinds_of(place for city in cities for place in city.places.all()),
            "dormant": {entry.name for entry in entries if not entry.is_active},
            "own_kits": stories.own(),
            "paused_kits": stories.paused(),
            "things": [item.copy() for item in Item.objects.filter(is_active=True)],
            "secrets": [secret.copy() for secret in Secret.objects.order_by("pk")],
            "places": settings.places,
            "weather": None if settings.weather == "zufall" else settings.weather,
            "accusations": settings.accusations,
            "starting_suspicion": settings.starting_suspicion,
            "former_names": FormerName.by_animal(),
        }
    )


def of_saga(saga: Saga, seed: str, catalogue: Stock | None = None) -> Stock:
    """With what was drawn for its edition, unless it has been given another seed since."""
    catalogue = catalogue or current()
    if saga.edition and (draws := saga.edition.draws()).seed == seed:
        return catalogue.but(draws=draws)
    return catalogue


def for_making(saga: Saga) -> Stock:
    told: list[str] = []
    kits: list[str] = []
    for other in Saga.objects.filter(stations__arc__stations__saga=saga).exclude(pk=saga.pk):
        with suppress(SealBroken):
            plan, made = other.plan, [other.edition.draws()] if other.edition else []
            told += {plan.story, *(draws.story for draws in made)}
            kits += {*(one.kit for one in plan.chapters), *(one.kit for draws in made for one in draws.chapters)}
    return of_saga(saga, saga.plan.seed).but(taken=Taken(stories=tuple(told), kits=tuple(kits)))
