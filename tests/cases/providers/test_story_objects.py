"""What a story is about: built in, chosen by Claude, or chosen, uploaded or ordered by a curator."""

import json

import pytest
from django.core.files.storage import default_storage

from cases.logic.kit import built_in_kits
from cases.logic.world import StoryObject
from cases.media.art import objects
from cases.media.pictures.storage import stored_name
from cases.models import Campaign, SealedCase
from cases.models.media_jobs import JobItem, MediaJob
from cases.models.sagas import Saga
from cases.sagas.logic import story_objects
from cases.sagas.logic.story import built_in_stories
from cases.starter.catalogue import load_catalogue
from tests.cases import catalogue_files, specs
from tests.cases.providers.fake_anthropic import Reply, data_of, kit_for
from tests.cases.providers.ordering import answers_to, order, staff, work
from tests.cases.sagas import made
from tests.cases.sagas.editing import page_of
from tests.config import bundles
from tests.games.detective.traveller import follow

CLOCK = StoryObject(drawing="mooing-clock")


@pytest.fixture(autouse=True)
def catalogue(db):
    load_catalogue()


def ordered(browser, **form):
    answer = browser.post("/admin/cases/campaign/add/", {"name": "Zimt", "difficulty": "leicht", **form})
    assert answer.status_code == 302
    work()
    return Campaign.objects.get()


def changed(browser, campaign, **form):
    browser.post(f"/admin/cases/campaign/{campaign.pk}/change/", {"name": "Zimt", "is_active": "on", **form})
    return Campaign.objects.get()


def shown(campaign):
    assert campaign.case.shown_object == story_objects.of(campaign.case.open())
    return campaign.case.shown_object


def test_every_built_in_story_names_a_drawing_of_its_own():
    parts = [kit for story in built_in_stories().values() for kit in (story.thread, *story.episodes)]
    keys = [kit.drawing for kit in (*built_in_kits().values(), *parts)]
    assert len(set(keys)) == len(keys)
    assert set(keys) <= set(objects.drawn())


def test_cases_that_were_stored_without_get_their_object(client):
    saga = made.saga(made.SMALL.but(story="oldest-light"))
    for case, key in ((specs.case(19, "leicht", 4), "mooing-clock"), (saga.edition.cases()[1], "oldest-light-2")):
        row = SealedCase.keep(type(case).model_validate(case.model_dump(exclude={"drawing", "story_object"})))
        row.scene, row.story_object = "", None
        assert row.shown_object == story_objects.of(row.open()) == StoryObject(drawing=key)


@pytest.mark.parametrize(("answer", "expected"), [("mooing-clock", CLOCK), ("", None), ("../secret", None)])
def test_claude_chooses_among_the_drawings_or_none(fake, admin_client, answer, expected):
    fake.will(Reply(json.dumps(kit_for(5) | {"drawing": answer})))
    assert shown(ordered(admin_client, kind="alibi")) == expected
    [request] = fake.requests
    assert request["output_config"]["format"]["schema"]["properties"]["drawing"]["enum"] == ["", *objects.drawn()]
    assert f"mooing-clock: {objects.described('mooing-clock').shows['after']}" in request["system"][0]["text"]


def test_a_drawing_that_is_ordered_brings_its_story(admin_client):
    campaign = ordered(admin_client, drawing="mooing-clock")
    assert (campaign.case.kit, shown(campaign)) == ("mooing-clock", CLOCK)


def test_claude_is_told_of_an_ordered_drawing(fake, admin_client):
    assert shown(ordered(admin_client, drawing="mooing-clock", theme="Ein Fest.")) == CLOCK
    assert data_of(fake.requests[0])["thema"] == "Ein Fest. Die Tat ist die der Zeichnung „mooing-clock“."


def test_a_campaign_s_object_can_be_changed_hidden_and_given_back(admin_client, client):
    campaign = ordered(admin_client)
    own, cards = shown(campaign), campaign.case.open().cards
    assert changed(admin_client, campaign).case_id == campaign.case_id
    assert objects.picture(shown(changed(admin_client, campaign, drawing=story_objects.NOTHING))) is None
    campaign = changed(admin_client, campaign, picture=catalogue_files.upload())
    assert shown(campaign).picture == campaign.picture.url
    assert campaign.picture.url in client.get("/detective/").text
    assert campaign.picture.url in follow(client, client.post("/detective/", {"campaign": campaign.pk})).screen
    campaign = changed(admin_client, campaign, drawing="", **{"picture-clear": "on"})
    assert (shown(campaign), campaign.case.open().cards) == (own, cards)


def test_a_campaign_s_picture_is_painted_from_its_deed_and_counts_once_accepted(openai, admin_client):
    campaign = ordered(admin_client)
    page = order(admin_client, "paint", campaign)
    work()
    case = campaign.case.open()
    assert json.loads(openai.requests[0]["prompt"].splitlines()[-1]) == {"titel": case.title, "tat": case.deed}
    assert not shown(Campaign.objects.get()).picture
    admin_client.post(page, {"accept": "0"})
    assert shown(Campaign.objects.get()).picture == JobItem.objects.get().picture.url


def test_a_chapter_opens_on_its_object_and_a_curator_s_needs_no_new_edition(admin_client, client):
    saga = made.saga(made.SMALL.but(story="oldest-light"))
    page = page_of(admin_client, saga).save({"chapter-2-picture": catalogue_files.upload()})
    page.save({"finale-drawing": "mooing-clock"})
    again = Saga.objects.get()
    assert (again.edition_id, again.status) == (saga.edition_id, "ready")
    picture = again.plan.chapters[1].story_object.picture
    assert stored_name(picture)
    traveller = follow(client, client.post("/detective/", {"saga": saga.pk}))
    traveller.on_to("opening")
    assert "mooing-clock/after" in traveller.screen
    for culprit, url in (("Fenja", "oldest-light-1/after"), ("Momo", picture)):
        for step in ("bridge", "intro"):
            traveller.on_to(step)
            assert url in traveller.screen
        traveller.on_to("investigating")
        traveller.accuse(culprit)
    album = client.get("/detective/album/").text
    assert picture in album
    assert "oldest-light-1/mended" in album
    page_of(admin_client, saga).save({"chapter-2-picture-clear": "on"})
    assert Saga.objects.get().plan.chapters[1].story_object is None


def test_a_chapter_s_picture_is_ordered_confirmed_and_accepted(openai, admin_client):
    saga = made.saga()
    page = page_of(admin_client, saga)
    url = admin_client.post(page.url, page.data | {"_paint": "chapter-2"}).url
    question = admin_client.get(url)
    assert "Die kleine Saga: Kapitel 2" in question.text
    for half in (staff("change_saga"), staff("view_saga", "order_pictures")):
        assert half.post(url, answers_to(question)).status_code == 403
    assert admin_client.get(url.replace("=2", "=3")).status_code == 404
    assert not MediaJob.objects.exists()
    job = admin_client.post(url, answers_to(question)).url
    work()
    assert json.loads(openai.requests[0]["prompt"].splitlines()[-1])["tat"] == saga.edition.cases()[1].deed
    assert JobItem.objects.get().picture.url in admin_client.get(job).text
    admin_client.post(job, {"accept": "0"})
    assert Saga.objects.get().edition.open().story_object(1).picture == JobItem.objects.get().picture.url


def test_pictures_travel_in_a_bundle(admin_client, settings, tmp_path):
    ordered(admin_client, picture=catalogue_files.upload())
    page_of(admin_client, made.saga()).save({"chapter-1-picture": catalogue_files.upload()})
    bundle = bundles.exported()
    Campaign.objects.all().delete()
    Saga.objects.all().delete()
    settings.MEDIA_ROOT = tmp_path / "receiver"
    bundles.take_in(bundle)
    campaign, saga = Campaign.objects.get(), Saga.objects.get()
    assert shown(campaign).picture == campaign.picture.url
    assert default_storage.exists(campaign.picture.name)
    assert stored_name(saga.edition.open().story_object(0).picture)
    assert saga.plan.chapters[0].story_object == saga.edition.open().story_object(0)
