import re
from collections import Counter

import pytest

from cases.logic.world import MAX_PLACES, STATS
from cases.models import Animal, City, Item, Place, Secret
from cases.starter.catalogue import load_catalogue

pytestmark = pytest.mark.django_db
MODELS = (Animal, City, Place, Item, Secret)


def counts():
    return [model.objects.count() for model in MODELS]


def test_every_entry_would_pass_the_admins_form():
    load_catalogue()
    assert counts() == [18, 5, 40, 30, 60]
    for model in MODELS:
        for entry in model.objects.all():
            entry.full_clean()


def test_loading_again_adds_what_is_missing_and_keeps_edits():
    load_catalogue()
    before = counts()
    Animal.objects.filter(name="Ida").update(species="Stachelschwein")
    Place.objects.filter(name="Markusplatz").delete()
    load_catalogue()
    assert counts() == before
    assert Animal.objects.get(name="Ida").species == "Stachelschwein"


def test_an_owners_detective_keeps_the_job():
    Animal.objects.create(name="Sherlock", species="Hund", part=Animal.Part.DETECTIVE)
    load_catalogue()
    assert Animal.objects.get(part=Animal.Part.DETECTIVE).name == "Sherlock"
    assert Animal.objects.filter(part=Animal.Part.SUSPECT).count() == 15


def test_the_animals_can_be_told_apart():
    load_catalogue()
    animals = list(Animal.objects.all())
    assert Counter(a.part for a in animals) == {"suspect": 15, "witness": 1, "detective": 1, "judge": 1}
    assert len({a.name[0] for a in animals}) == len({a.species for a in animals}) == len(animals)
    assert len({saying for a in animals for saying in a.copy().sayings}) == 8 * len(animals)


def test_every_city_fills_the_largest_case():
    load_catalogue()
    assert {city.places.count() for city in City.objects.all()} == {MAX_PLACES}
    for place in Place.objects.all():
        assert re.match(r"(auf|in|im|am) ", place.where)
        assert place.where.casefold().endswith(place.name.split()[-1].casefold())


def test_secrets_suit_every_stat():
    load_catalogue()
    spread = Counter(Secret.objects.values_list("stat", flat=True))
    assert set(spread) == {*STATS, ""}
    assert min(spread.values()) >= 7


def test_colour_names_no_animal_place_or_time_that_could_pass_for_evidence():
    load_catalogue()
    cast = Animal.objects.exclude(part=Animal.Part.JUDGE)
    names = [entry.name for entry in (*cast, *Place.objects.all())]
    telling = re.compile(rf"\b({'|'.join(map(re.escape, names))}|Uhr|Morgen|Mittag|Abend|Nacht)\b")
    texts = [*Secret.objects.values_list("text", flat=True), *Item.objects.values_list("description", flat=True)]
    texts += [saying for animal in Animal.objects.all() for saying in animal.copy().sayings]
    assert [text for text in texts if telling.search(text)] == []
