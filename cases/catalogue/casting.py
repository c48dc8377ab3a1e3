"""From the catalogue to a `CaseSpec`, and from that to a case with one of its stories."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any, get_args

from django.db.models import Count

from cases.catalogue import stories
from cases.logic import crime_scenes, generator, variety
from cases.logic.case import Case
from cases.logic.kit import Kit
from cases.logic.spec import CaseSpec, Impossible
from cases.logic.world import MAX_SUSPECTS, MIN_PLACES, MIN_SUSPECTS, Character, Difficulty, Weather
from cases.media.art.scenery_kinds import kind_of
from cases.models import Animal, City, GameSettings, Item, Place, Secret
from common import seeds
from common.german import counted

MOST_WITNESSES = 2
# So that a case can be played even after the detective was deleted.
STAND_IN_DETECTIVE = Character(name="Wimpy", species="Buschbaby")


def new_seed() -> str:
    return seeds.source("case").randbytes(16).hex()


def detective() -> Character:
    animal = Animal.objects.filter(part=Animal.Part.DETECTIVE).first()
    return animal.copy() if animal else STAND_IN_DETECTIVE


def most_suspects() -> int:
    return min(Animal.objects.filter(is_active=True, part=Animal.Part.SUSPECT).count(), MAX_SUSPECTS)


def draw_spec(
    seed: str,
    difficulty: Difficulty,
    suspects: int,
    *,
    cast: Sequence[Animal] = (),
    city: City | None = None,
    items: Sequence[Item] = (),
    culprit: str = "",
    kind: str = "alibi",
    kinds_played: Sequence[str] = (),
) -> CaseSpec:
    """What is not given is drawn. An ordered culprit joins the cast if need be, and otherwise changes nothing.

    With "" as its kind, it gets one that fits all the rest and is not among the latest of `kinds_played`.
    """
    random, settings = Random(f"{seed}/order"), GameSettings.objects.first() or GameSettings()
    chosen, witnesses = _cast(suspects, cast, culprit, random)
    ordered = city or settings.city
    city = ordered or random.choice(_roomy_cities(settings.places))
    places = list(city.places.order_by("pk"))
    weather: Any = random.choice(get_args(Weather)) if settings.weather == "zufall" else settings.weather
    spec = CaseSpec.model_validate(
        {
            "kind": kind,
            "difficulty": difficulty,
            "detective": detective(),
            "suspects": [animal.copy() for animal in chosen],
            "witnesses": [animal.copy() for animal in witnesses],
            "city": city.name,
            "is_city_drawn": not ordered,
            "places": [place.copy() for place in random.sample(places, min(len(places), settings.places))],
            "required_things": [item.copy() for item in items],
            "spare_things": [item.copy() for item in Item.objects.filter(is_active=True)],
            "secrets": [secret.copy() for secret in Secret.objects.order_by("pk")],
            "tone": settings.tone,
            "weather": weather,
            "accusations": settings.accusations,
            "starting_suspicion": settings.starting_suspicion,
        }
    )
    if not kind:
        spec = spec.but(kind=variety.surprise(_fitting_kinds(spec), kinds_played, Random(f"{seed}/kind")))
    generator.check(spec)
    return spec


def _fitting_kinds(spec: CaseSpec) -> list[str]:
    """If none fits, those that allow the cast, so that checking one of them names the cause."""
    kinds, fitting = list(variety.playable_kinds(len(spec.suspects))), []
    for kind in kinds:
        with suppress(Impossible):
            generator.check(spec.but(kind=kind))
            fitting.append(kind)
    served = stories.kinds_served(stories.playing())
    return [kind for kind in fitting if kind in served] or fitting or kinds


def _cast(count: int, given: Sequence[Animal], culprit: str, random: Random) -> tuple[list[Animal], list[Animal]]:
    if barred := [a.name for a in given if a.part not in (Animal.Part.SUSPECT, Animal.Part.WITNESS)]:
        raise Impossible(f"{barred[0]} ist Detektiv oder Richter und kann nicht zur Besetzung gehören.")
    animals = list(given or Animal.objects.filter(is_active=True))
    pool = [animal for animal in animals if animal.part == Animal.Part.SUSPECT]
    bystanders = [animal for animal in animals if animal.part == Animal.Part.WITNESS]
    count = len(pool) if given else count
    if not MIN_SUSPECTS <= count <= MAX_SUSPECTS:
        raise Impossible(f"Ein Fall braucht {MIN_SUSPECTS} bis {MAX_SUSPECTS} Verdächtige, nicht {count}.")
    if len(pool) < count:
        have = counted(len(pool), "Tier", "Tiere")
        raise Impossible(f"Für {count} Verdächtige reichen {have} nicht. Wähle weniger oder lege weitere Tiere an.")
    chosen = random.sample(pool, count)
    place_to_take = random.randrange(count)
    if culprit and all(animal.name != culprit for animal in chosen):
        wanted = next((animal for animal in pool if animal.name == culprit), None)
        if wanted is None:
            # With no name in it, since a job's failure is shown to staff who may not know the culprit.
            raise Impossible("Der bestellte Täter gehört nicht zu den Verdächtigen, die mitspielen.")
        chosen[place_to_take] = wanted
    return chosen, random.sample(bystanders, min(len(bystanders), MOST_WITNESSES))


def _roomy_cities(places: int) -> Sequence[City]:
    cities = list(City.objects.filter(is_active=True).annotate(size=Count("places")).order_by("name"))
    fitting = [c for c in cities if c.size >= places] or [c for c in cities if c.size >= MIN_PLACES]
    if not fitting:
        raise Impossible(f"Es gibt keine Stadt mit mindestens {MIN_PLACES} Orten. Lege in der Verwaltung eine an.")
    return fitting


def kinds_of(places: Iterable[Place]) -> crime_scenes.Places:
    return {place: kind_of(place) for place in map(Place.copy, places)}


def with_built_in_kit(
    spec: CaseSpec, seed: str, *, met: Sequence[str] = (), culprit: str = "", motive: str = ""
) -> Case:
    """With any story that is not paused, own ones included. `met` has the keys of those played, the latest last."""
    kits, random = stories.playing_as(spec.kind), Random(f"{seed}/kit")
    key, spec = _story_and_scene({key: kits[key] for key in variety.stalest(kits, met)}, spec, random)
    return generator.generate(spec, kits[key], seed, kit_key=key, culprit=culprit, motive=motive)


def with_story(spec: CaseSpec, seed: str, key: str, *, scene: str = "", culprit: str = "", motive: str = "") -> Case:
    """The deed happens at the place called `scene`, if the city has it."""
    kit = stories.chosen(key)
    if place := Place.objects.filter(city__name=spec.city, name=scene).first():
        others = (other for other in spec.places if other.name != scene)
        spec = spec.but(places=(place.copy(), *others)[: len(spec.places)])
    else:
        _, spec = _story_and_scene({key: kit}, spec, Random(f"{seed}/kit"))
    return generator.generate(spec, kit, seed, kit_key=key, culprit=culprit, motive=motive)


def _story_and_scene(due: Mapping[str, Kit], spec: CaseSpec, random: Random) -> tuple[str, CaseSpec]:
    """One that has a place in this city, or else in another if the case may move. Failing that, a place stands in."""
    here = kinds_of(Place.objects.filter(city__name=spec.city).order_by("pk"))
    for there, town in chain([(spec, here)], _elsewhere(spec, random)):
        if at_home := [key for key, kit in due.items() if crime_scenes.homes(kit, town)]:
            key = random.choice(at_home)
            return key, crime_scenes.set_for(due[key], there, town, random)
    key = random.choice(list(due))
    return key, crime_scenes.set_for(due[key], spec, here, random)


def _elsewhere(spec: CaseSpec, random: Random) -> Iterator[tuple[CaseSpec, crime_scenes.Places]]:
    cities = _roomy_cities(len(spec.places)) if spec.is_city_drawn else []
    for city in random.sample(cities, len(cities)):
        town = kinds_of(city.places.order_by("pk"))
        places = random.sample(list(town), min(len(town), len(spec.places)))
        yield spec.but(city=city.name, places=tuple(places)), town
