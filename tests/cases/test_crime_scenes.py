"""Each story is set at a place that suits it, and its finds lie where their words put them."""

import pytest

from cases.catalogue import casting
from cases.logic import crime_scenes, variety
from cases.logic.kit import built_in_kits
from cases.media.art.scenery_kinds import KINDS, kind_of
from cases.models import City, GameSettings, Place
from cases.sagas import stock
from cases.sagas.logic import edition, story_objects
from cases.sagas.logic.plan import Chapter, Plan
from cases.sagas.logic.prose import built_in_prose
from cases.sagas.logic.story import built_in_stories
from cases.starter.catalogue import load_catalogue
from tests.cases import specs

PARTS = [kit for story in built_in_stories().values() for kit in (story.thread, *story.episodes)]
STORIES = [*built_in_kits().values(), *PARTS]


@pytest.fixture
def catalogue(db):
    load_catalogue()


def town(name, *places):
    city = City.objects.create(name=name)
    Place.objects.bulk_create(Place(city=city, name=place) for place in places)
    return city


def made(seed, met=(), **order):
    return casting.with_built_in_kit(casting.draw_spec(str(seed), "leicht", 4, **order), str(seed), met=met)


def suits(case):
    return kind_of(case.places[0]) in story_objects.built_in(case.kit, case.title, case.city).place_kinds


def all_but(key):
    return [other for other in built_in_kits() if other != key]


def test_every_story_has_a_place_in_every_starter_city(catalogue):
    assert {kind for kit in STORIES for kind in kit.place_kinds} <= KINDS.keys()
    for city in City.objects.all():
        places = casting.kinds_of(city.places.all())
        assert [kit.title for kit in STORIES if not crime_scenes.homes(kit, places)] == [], city


def test_in_a_configured_city_every_story_comes_once_and_sits_well(catalogue):
    settings = GameSettings.get_solo()
    settings.city = City.objects.get(name="Edinburgh")
    settings.save()
    met = []
    for seed, _ in enumerate(variety.kits_for("alibi")):
        case = made(seed, met)
        assert (case.city, suits(case), len(set(case.places))) == ("Edinburgh", True, settings.places)
        assert case.places[0].where[1:] in case.deed
        met.append(case.kit)
    assert sorted(met) == sorted(variety.kits_for("alibi"))


def test_a_story_moves_to_another_city_unless_its_city_was_ordered(catalogue):
    inland = town("Buchau", "Bibliothek", "Archiv", "Lesesaal", "Schule", "Rathausplatz")
    City.objects.exclude(name__in=("Buchau", "Venedig")).update(is_active=False)
    drawn = [seed for seed in range(8) if casting.draw_spec(str(seed), "leicht", 4).city == "Buchau"]
    assert {made(seed, all_but("renamed-boat")).places[0].name for seed in drawn} == {"Lido-Strand"}
    ordered = made(1, all_but("renamed-boat"), city=inland)
    assert (ordered.kit, ordered.city, ordered.places[0].name) == ("renamed-boat", "Buchau", "Rathausplatz")


def test_a_small_city_gets_the_stories_that_suit_it_first(catalogue):
    city = town("Buchau", "Bibliothek", "Archiv", "Lesesaal")
    assert all(suits(made(seed, city=city)) for seed in range(6))


def test_a_city_in_which_nothing_suits_still_gets_its_case(catalogue):
    case = made(1, city=town("Fromm", "Tempel", "Kloster", "Kapelle"))
    assert (case.city, len(case.places)) == ("Fromm", 3)


@pytest.mark.parametrize("story", built_in_stories())
def test_the_parts_of_a_saga_sit_well_and_stay_where_they_are(catalogue, story):
    plan, now = Plan(seed=story, story=story, chapters=(Chapter(),) * 5), stock.current()
    first, cases = edition.assemble(plan, now, built_in_prose(plan, now))
    assert all(map(suits, cases))
    now = now.but(draws=first.draws)
    assert edition.assemble(plan, now, built_in_prose(plan, now))[1] == cases


def test_a_chapter_moves_only_when_it_gets_another_story(catalogue):
    plan, now = Plan(seed="1", story="oldest-light"), stock.current()
    unsuited = now.but(place_kinds={})
    first, before = edition.assemble(plan, unsuited, built_in_prose(plan, unsuited))
    assert not all(map(suits, before[1:]))
    plan, now = plan.but(chapters=(Chapter(kit="renamed-boat"), *plan.chapters[1:])), now.but(draws=first.draws)
    _, after = edition.assemble(plan, now, built_in_prose(plan, now))
    assert suits(after[0])
    assert [case.places for case in after[1:]] == [case.places for case in before[1:]]


@pytest.mark.parametrize(("kind", "words"), [("alibi", "aus dem Bett"), ("order", "bei der Tat verloren")])
def test_a_find_that_was_left_at_the_scene_lies_there_whoever_did_it(kind, words):
    stuck = []
    for seed in range(16, 16 + 3 * 36, 36) if kind == "alibi" else range(6):
        cases = specs.each_culprit(seed, "mittel", 5, kind)
        assert len({tuple(card.place for card in case.cards) for case in cases}) == 1
        finds = [(case, card) for case in cases for card in case.cards if card.thing]
        stuck += [card.place == case.places[0].name for case, card in finds if words in card.thing.name + card.text]
    assert stuck
    assert all(stuck)
