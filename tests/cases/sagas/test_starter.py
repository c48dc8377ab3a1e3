"""The built-in stories, and the sagas and the arc that a new server makes of them."""

import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from django.apps import apps

from cases.catalogue import wares
from cases.logic import fairness, generator
from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kit import built_in_kits, fill
from cases.logic.variety import playable_kinds
from cases.models import Animal, Campaign
from cases.models.arcs import Arc
from cases.models.sagas import Saga
from cases.sagas import keeping, narrations, stock
from cases.sagas.logic import arc, edition
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.discretion import DEATH, Discretion
from cases.sagas.logic.plan import BEFORE_FINALE, EPILOGUE, FINALE_PUZZLE, Chapter, chapter_slot
from cases.sagas.logic.prose import built_in_prose
from cases.sagas.logic.story import OF_A_STORY, built_in_stories
from cases.sagas.withholding import arc_discretion
from cases.script import mentions
from cases.staging.towns import problem, unreachable
from cases.starter import arc_plans, saga_plans
from cases.starter.cars import load_cars
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from games.detective.sagas import starting
from tests.cases import specs, test_kits
from tests.cases.providers.conftest import fake  # noqa: F401
from tests.cases.sagas import made

STORIES = built_in_stories()
KITS = {f"{key}/{n}": kit for key, story in STORIES.items() for n, kit in enumerate((story.thread, *story.episodes))}
EPISODES = {key: kit for key, kit in KITS.items() if not key.endswith("/0")}
KIT_CHECKS = (test_kits.test_a_kit_serves_the_largest_cast, test_kits.test_the_deed_names_its_place)
ALIBI_CHECKS = (
    test_kits.test_headings_fit_the_notebook,
    test_kits.test_only_its_own_clue_names_a_time,
    test_kits.test_the_traces_of_an_axis_read_differently,
)
SEEDS = [str(number) for number in range(5)]

each_story = pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)


def texts(value):
    if isinstance(value, str):
        return [value]
    if isinstance(value, dict):
        return texts(list(value.values()))
    return [text for one in value for text in texts(one)] if isinstance(value, list | tuple) else []


def starters(seed):
    whole = arc_plans.arc(seed)
    return [saga_plans.sunday(seed), saga_plans.light(seed), *(part(seed, whole) for part in arc_plans.SAGAS)]


@pytest.fixture
def catalogue(db):
    load_catalogue()
    load_accessories()
    load_cars()
    return stock.current()


@pytest.fixture
def installed(db):
    apps.get_app_config("cases").load_starter_content()


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
def test_a_storys_kit_is_as_sound_as_any(kit):
    for check in KIT_CHECKS:
        check(kit)
    for check in ALIBI_CHECKS if Alibi.is_served_by(kit) else ():
        check(kit, Alibi.nouns_of(kit))


@pytest.mark.parametrize("kit", EPISODES.values(), ids=EPISODES)
def test_an_episode_makes_cases_of_alibis_and_of_three_further_kinds(kit):
    served = [key for key, kind in playable_kinds().items() if kind.is_served_by(kit)]
    assert "alibi" in served and len(served) >= 4
    for kind in served:
        case = generator.generate(specs.spec(0, "leicht", 4, kind), kit, "0")
        assert (case.kind, fairness.faults(case)) == (kind, [])


def test_an_episode_has_no_nouns_that_their_kind_refuses():
    for kit in EPISODES.values():
        test_kits.test_every_further_key_holds_valid_nouns_of_a_kind(kit)


@pytest.mark.parametrize("kind", playable_kinds().values(), ids=playable_kinds())
def test_an_episodes_nouns_are_its_own(kind):
    nouns = {
        key: test_kits.phrases(kind.nouns_of(kit).model_dump(mode="json"))
        for key, kit in (EPISODES | built_in_kits()).items()
        if kind.is_served_by(kit)
    }
    assert [(a, b) for a, b in combinations(nouns, 2) if 2 * len(nouns[a] & nouns[b]) > len(nouns[a])] == []


@each_story
def test_a_thread_serves_only_the_finale(story):
    assert [key for key, kind in playable_kinds().items() if kind.is_served_by(story.thread)] == [FINALE_PUZZLE]


@pytest.mark.parametrize("feature", test_kits.FEATURES)
def test_no_story_repeats_another_kit(feature):
    kits = (*KITS.values(), *built_in_kits().values())
    counts = Counter(value for kit in kits for value in test_kits.FEATURES[feature](kit))
    assert [value for value, count in counts.items() if count > 1] == []


@each_story
def test_a_threads_times_are_its_own_and_only_its_finds_name_them(story):
    thread = story.thread
    others = [kit for kit in (*KITS.values(), *built_in_kits().values()) if kit is not thread]
    told = texts([thread.opening, thread.bridges, thread.lead, *(kit.model_dump() for kit in others)])
    assert [text for text in told for time in thread.times if time.name in text] == []
    assert len(thread.bridges) == len(story.episodes) >= 3
    assert "{name}" in thread.epilogue


@each_story
def test_a_story_suits_any_cast_and_any_child(story, catalogue):
    cast = [word for animal in Animal.objects.all() for word in (animal.name, animal.species)]
    secret = Discretion(cast=tuple(cast), alias=arc_plans.NAME if story in arc_stories() else "")
    whole = "\n".join(texts(story.model_dump()))
    assert mentions.mentioned(cast, whole, any_case=False) == set()
    assert DEATH.findall(whole) == []
    assert not re.search("Dämon|Fluch\\b|besessen", whole)
    before_the_finale = texts([kit.model_dump() for kit in story.episodes])
    assert [
        lost for text in before_the_finale if "{name}" in text for lost in secret.struck(fill(text, name="Ida"))
    ] == []


def arc_stories():
    return [STORIES[starter.plan.story] for starter in starters("0") if starter.plan.arc]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_starter_plans_make_fair_sagas_and_lose_no_sentence(seed, catalogue):
    for starter in starters(seed):
        plan, story = starter.plan, STORIES[starter.plan.story]
        assert conflicts(plan, catalogue) == []
        assert len(plan.chapters) == len(story.episodes)
        result, cases = edition.assemble(plan, catalogue, built_in_prose(plan, catalogue))
        assert {case.kit for case in cases} == {OF_A_STORY}
        for number, (chapter, bridge) in enumerate(zip(result.parts, story.thread.bridges, strict=False), 1):
            assert result.texts[chapter_slot(number)] == fill(bridge, stadt=chapter.city, tatort=chapter.place.where)
        assert len({case.city for case in cases}) == len(cases)
        assert [fault for case in cases for fault in fairness.faults(case)] == []
        assert all(one.kind != other.kind for one, other in pairwise(cases))
        told = [story.theme, story.thread.opening, *story.thread.bridges, story.thread.lead, starter.blurb]
        told += [text for slot, text in starter.asides.items() if slot != EPILOGUE]
        told += [chapter.assembly.opening for chapter in plan.chapters if chapter.assembly]
        told += [chapter.chase.statement for chapter in plan.chapters if chapter.chase]
        assert result.discretion.struck("\n".join(told)) == []
        assert not DEATH.search("\n".join(texts([plan.model_dump(), dict(starter.asides)])))


def test_no_train_goes_to_the_arctic_no_car_races_through_venice_and_no_wind_blows_while_it_is_knotted(catalogue):
    for plan in (starter.plan for starter in starters("0")):
        for chapter, bridge in zip(plan.chapters, STORIES[plan.story].thread.bridges, strict=True):
            assert not (chapter.city == "Longyearbyen" and re.search(r"[Zz]ug\b|Bahn|Schaffner", bridge))
            assert not (chapter.city == "Venedig" and chapter.chase)
        assert not (plan.finale.city == "Venedig" and plan.finale.showdown)
    [calm] = [starter.plan for starter in starters("0") if starter.plan.story == "knotted-wind"]
    air = [place.atmosphere for part in calm.parts for place in catalogue.cities[part.city]]
    assert [text for text in air if re.search(r"\b(Wind|Hauch)\b", text)] == []


def made_with_two_episodes(monkeypatch, chapters):
    """A saga from when its story was shorter."""
    story = STORIES["knotted-wind"]
    shorter = story.but(episodes=story.episodes[:2], thread=story.thread.but(bridges=story.thread.bridges[:2]))
    with monkeypatch.context() as patch:
        patch.setitem(STORIES, "knotted-wind", shorter)
        return made.saga(made.SMALL.but(story="knotted-wind", chapters=(Chapter(),) * chapters))


@pytest.mark.parametrize("chapters", [2, 4])
def test_a_stored_saga_stays_as_it_is_when_its_story_gains_an_episode(chapters, catalogue, monkeypatch):
    saga = made_with_two_episodes(monkeypatch, chapters)
    stored = saga.edition.pk
    assert (made.make(saga).status, saga.edition.pk) == (Saga.Status.READY, stored)


def test_a_new_episode_does_not_replace_a_chapter_by_claude(catalogue, monkeypatch, fake):  # noqa: F811
    saga = made_with_two_episodes(monkeypatch, 3)
    stored = saga.edition.pk
    assert [case.kit for case in saga.edition.cases()] == [OF_A_STORY, OF_A_STORY, "", OF_A_STORY]
    assert (made.make(saga).status, saga.edition.pk, len(fake.requests)) == (Saga.Status.READY, stored, 1)


def test_a_chapter_that_is_added_to_a_stored_saga_gets_the_new_episode(catalogue, monkeypatch):
    saga = made_with_two_episodes(monkeypatch, 2)
    titles = [case.title for case in saga.edition.cases()]
    titles.insert(2, STORIES["knotted-wind"].episodes[2].title)
    keeping.save_plan(saga, saga.plan.but(chapters=(Chapter(),) * 3))
    assert [case.title for case in made.make(saga).edition.cases()] == titles


def test_the_guilty_are_drawn_anew_and_the_arcs_culprit_hides_among_new_faces(catalogue):
    assert len({arc_plans.arc(seed).culprit for seed in SEEDS}) > 2
    assert len({saga_plans.light(seed).plan.possession.host for seed in SEEDS}) > 2
    *earlier, last = ({one.animal for one in s.plan.cast} & set(catalogue.suspects) for s in starters("0")[2:])
    assert last == set(arc_plans.LAST_SUSPECTS)
    assert not last & set.union(*earlier)


def test_every_gift_is_in_the_shop_and_every_street_can_be_reached(catalogue):
    parts = [part for starter in starters("0") for part in starter.plan.parts]
    assert len([part for part in parts if wares.find(part.gift)]) == 10
    for rows in {part.town.rows for part in parts if part.town}:
        assert (problem(rows), unreachable(rows)) == ("", set())


def test_a_new_server_has_two_sagas_and_a_whole_arc(installed):
    assert [saga.status for saga in Saga.objects.filter(edition__isnull=False)] == [Saga.Status.READY] * 5
    assert [saga.plan.story for saga in starting.sagas(None)] == [
        "missing-sunday",
        "oldest-light",
        "knotted-wind",
        "shrunken-rainbow",
    ]
    whole = Arc.objects.get()
    secret = arc_discretion(whole)
    assert secret.struck(whole.blurb) == []
    for station, text in zip(whole.stations.all(), arc_plans.STATIONS, strict=True):
        assert arc.warnings(whole.plan, station.saga.edition.open(), is_last=station.is_last) == []
        assert secret.scrub(narrations.read(whole, station.slot).text) == text
    assert whole.plan.culprit in narrations.read(whole, arc.CLOSING).text
    assert whole.narrations.get(slot=arc.CLOSING).is_secret
    assert [row.text for row in whole.narration_rows() if "{" in row.text] == []


def test_a_new_server_has_a_campaign_of_each_kind_and_sagas_that_mix_them(installed):
    cases = [campaign.case for campaign in Campaign.objects.all()]
    assert [case.kind for case in cases] == list(playable_kinds())
    assert len({case.kit for case in cases}) == len({case.city for case in cases}) == len(cases)
    assert len({case.kind for saga in Saga.objects.all() for case in saga.edition.cases()}) >= 4


def test_made_anew_a_starter_saga_keeps_its_asides_but_not_the_old_name(installed):
    saga = Saga.objects.get(name=starters("0")[2].name)
    old = saga.edition.open().mastermind.name
    new = next(one.animal for one in saga.plan.cast if one.animal != old)
    keeping.save_plan(saga, saga.plan.but(mastermind=new, chapters=(Chapter(),) * 2))
    told = narrations.read_all(made.make(saga))
    assert "Abzählreim" in told[BEFORE_FINALE].text
    assert mentions.mentioned((old, new), told[EPILOGUE].text) == {new}
