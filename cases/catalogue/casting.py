"""From the catalogue to a `CaseSpec`, and from that to a case with a built-in kit."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, get_args

from django.db.models import Count

from cases.logic import generator, variety
from cases.logic.case import Case
from cases.logic.spec import CaseSpec, Impossible
from cases.logic.world import MAX_SUSPECTS, MIN_PLACES, MIN_SUSPECTS, Character, Difficulty, Weather
from cases.models import Animal, City, GameSettings, Item, Secret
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
    city = city or settings.city or _any_city(settings.places, random)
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
    return fitting or kinds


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


def _any_city(places: int, random: Random) -> City:
    cities = list(City.objects.filter(is_active=True).annotate(size=Count("places")).order_by("name"))
    fitting = [c for c in cities if c.size >= places] or [c for c in cities if c.size >= MIN_PLACES]
    if not fitting:
        raise Impossible(f"Es gibt keine Stadt mit mindestens {MIN_PLACES} Orten. Lege in der Verwaltung eine an.")
    return random.choice(fitting)


def with_built_in_kit(
    spec: CaseSpec, seed: str, *, met: Sequence[str] = (), culprit: str = "", motive: str = ""
) -> Case:
    """`met` has the keys of the kits that were played, the latest last."""
    if not (kits := variety.kits_for(spec.kind)):
        raise Impossible(f"Für die Rätselart „{variety.kind_titles()[spec.kind]}“ gibt es keine eingebaute Geschichte.")
    key = Random(f"{seed}/kit").choice(variety.stalest(kits, met))
    return generator.generate(spec, kits[key], seed, kit_key=key, culprit=culprit, motive=motive)
