"""Own stories in the admin, in new cases, campaigns, sagas and bundles, and Claude's suggestions for them."""

import io
import json

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from cases.catalogue import casting, stories
from cases.logic.kit import built_in_kits
from cases.logic.own_stories.words import BLANKS
from cases.logic.spec import Impossible
from cases.logic.world import StoryObject
from cases.media.art.scenery_kinds import INDOORS, kind_of
from cases.media.pictures.storage import stored_name
from cases.models import Animal, Campaign, City
from cases.models.media_jobs import JobItem
from cases.models.providers import ProviderCall, ProviderLimits
from cases.models.stories import Story
from cases.sagas import stock
from cases.sagas.logic import edition, story_objects
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.plan import Chapter, Plan
from cases.sagas.logic.prose import built_in_prose
from cases.starter.catalogue import load_catalogue
from games.detective.models import Play
from tests.cases.providers.fake_anthropic import Error, Reply, data_of
from tests.cases.providers.ordering import ask, order, staff, work
from tests.config import bundles

PAGES = "/admin/cases/story/"
CAKE = {"name": "Wer hat Omas Kuchen gegessen?", "thing": "Omas Kuchen", "done": "aufgegessen", "is_active": "on"}
FLAT = {"rooms": "Flur\nküche\nBad", "home": "Unsere Wohnung", "kind": "alibi", "difficulty": "leicht"}
FLAT |= {"name_1": "Brummi", "species_1": "Bär", "name_2": "Hoppel", "name_3": "Schnuffel"}


@pytest.fixture(autouse=True)
def catalogue(db):
    load_catalogue()
    stories.list_built_in()


def photo():
    Image.new("RGB", (300, 200), "teal").save(file := io.BytesIO(), "PNG")
    return SimpleUploadedFile("foto.png", file.getvalue())


def written(browser, **form):
    assert browser.post(f"{PAGES}add/", CAKE | form).status_code == 302
    return Story.own().latest("pk")


def staged(browser, story, **form):
    assert browser.post(f"{PAGES}{story.pk}/fall/", FLAT | form).status_code == 302
    work()
    return Campaign.objects.last()


def drawn_case(seed="1", kind="alibi"):
    return casting.with_built_in_kit(casting.draw_spec(seed, "leicht", 4, kind=kind), seed)


def test_a_story_becomes_a_campaign_at_home_whose_rooms_and_toys_stay_out_of_other_cases(admin_client):
    campaign = staged(admin_client, written(admin_client, drawing="eaten-cake"), photo_2=photo())
    case = campaign.case.open()
    assert case.deed == "Im Flur ist es passiert: Jemand hat Omas Kuchen aufgegessen."
    assert {place.where for place in case.places} == {"im Flur", "in der Küche", "im Bad"}
    assert set(map(kind_of, case.places)) <= INDOORS
    assert {one.who.name: bool(one.who.picture) for one in case.suspects} == {
        "Brummi": False,
        "Hoppel": True,
        "Schnuffel": False,
    }
    assert campaign.case.shown_object == StoryObject(drawing="eaten-cake")
    assert {"Unsere Wohnung", "Brummi", "Hoppel", "Schnuffel"} <= stock.current().dormant
    assert not {"Brummi", "Hoppel"} & {name for seed in "123456" for name in drawn_case(seed).suspect_names}


def test_a_second_case_is_offered_the_same_home_and_adds_nothing(admin_client):
    story = written(admin_client)
    staged(admin_client, story)
    counts = Animal.objects.count(), City.objects.count()
    initial = admin_client.get(f"{PAGES}{story.pk}/fall/").context["form"].initial
    assert initial["rooms"] == "Flur\nKüche\nBad"
    assert staged(admin_client, story, **initial).case
    assert (Animal.objects.count(), City.objects.count()) == counts


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"rooms": "Flur, flur, Bad"}, "nicht 2"),
        ({"name_3": ""}, "mindestens 3 Verdächtige"),
        ({"name_3": "brummi"}, "schon weiter oben"),
        ({"name_3": "Wimpy"}, "nie verdächtig"),
        ({"name_3": "Momo", "species_3": "Drache"}, "Nenne deins etwas anders"),
        ({"species_5": "Hase"}, "Wie heißt dieses Tier?"),
        ({"kind": "liar"}, "du hast 3"),
        ({"home": "venedig"}, "Wähle einen anderen Namen"),
    ],
)
def test_a_refused_home_keeps_the_photo_and_stores_nothing(admin_client, form, message):
    page = admin_client.post(f"{PAGES}{written(admin_client).pk}/fall/", FLAT | {"photo_1": photo()} | form)
    assert message in page.text
    assert "„foto.png“ ist schon gewählt" in page.text
    assert not Campaign.objects.exists()
    assert not Animal.objects.filter(name="Brummi").exists()


def test_a_refused_story_comes_back_as_typed(admin_client):
    page = admin_client.post(f"{PAGES}add/", CAKE | {"thing": "Kuchen " * 40, "turn": "<b>Huch 🎂"})
    assert "279 Zeichen, Platz ist für 50" in page.text
    assert "Kuchen " * 39 in page.text
    assert "&lt;b&gt;Huch 🎂" in page.text


def test_the_preview_says_which_kinds_are_ready(admin_client):
    def lacks(**form):
        kinds = admin_client.post(f"{PAGES}vorschau/", form).context["preview"].kinds
        return {kind.title: kind.lack for kind in kinds if kind.lack}

    assert len(lacks(name="Kuchen", first_time="{")) == 6
    assert lacks(**CAKE) == {"Bilderfall": "braucht ein Bild"}
    assert lacks(**CAKE, drawing="eaten-cake") == lacks(**CAKE, picture="chosen") == {}
    assert "kurze Sätze" in lacks(**CAKE | {"done": "ganz " * 8 + "gegessen"}, drawing="eaten-cake")["Bilderfall"]


def test_editing_or_deleting_a_story_changes_no_case(admin_client):
    story = written(admin_client, picture=photo())
    campaign = staged(admin_client, story)
    case = campaign.case.open()
    admin_client.post(f"{PAGES}{story.pk}/change/", CAKE | {"done": "versteckt", "picture-clear": "on"})
    assert "versteckt" in stories.chosen(story.key).deed
    admin_client.post(f"{PAGES}{story.pk}/delete/", {"post": "yes"})
    ask(admin_client, "order_again", campaign)
    work()
    campaign.refresh_from_db()
    assert campaign.progress == stories.GONE
    assert campaign.case.open() == case
    assert story_objects.of(case) == StoryObject(picture=story.picture.url)
    assert "nicht mehr gibt" in admin_client.get(f"/admin/cases/campaign/{campaign.pk}/change/").text


def test_only_stories_that_are_not_paused_are_drawn(admin_client, client):
    story = written(admin_client)
    Story.objects.exclude(pk=story.pk).update(is_active=False)
    stories.list_built_in()
    assert {drawn_case(seed, "").kit for seed in "1234"} == {story.key}
    with pytest.raises(Impossible, match="„Bilderfall“ spielt keine Geschichte mit"):
        drawn_case(kind="pictures")
    assert stories.ALL_PAUSED in ask(admin_client, "deactivate", story).text
    for form in ({"difficulty": "leicht"}, {"daily": "1"}, {"pictures": "1"}):
        assert stories.ALL_PAUSED in client.post("/detective/", form).text
    plan = Plan(seed="1", chapters=(Chapter(), Chapter()))
    with pytest.raises(Impossible, match="Für Kapitel 1 pausieren alle"):
        built_in_prose(plan, stock.current(), with_episodes=False)


def test_a_built_in_story_can_be_copied_but_not_changed_or_deleted(admin_client):
    row = Story.objects.get(key="cabbage-cake")
    assert "Kohlkopf getauscht" in admin_client.get(f"{PAGES}{row.pk}/change/").text
    assert admin_client.post(f"{PAGES}{row.pk}/delete/", {"post": "yes"}).status_code == 403
    page = admin_client.post(f"{PAGES}{row.pk}/change/", {"_copy": "1", "name": "Anders"}, follow=True)
    assert "Das ist deine Kopie" in page.text
    copy = Story.own().get()
    assert (copy.name, copy.is_active) == ("Die Torte, die ein Kohlkopf war (Kopie)", False)
    assert copy.kit().parts == built_in_kits()["cabbage-cake"].parts
    assert stories.paused() == {"cabbage-cake", copy.key}
    assert admin_client.get(PAGES).context["cl"].result_list[0] == copy
    assert "Kohlkopf getauscht" in staff("view_story").get(f"{PAGES}{copy.pk}/change/").text


def test_a_chapter_tells_an_own_story_with_its_picture(admin_client):
    story = written(admin_client, picture=photo(), is_active="")
    plan, catalogue = Plan(seed="1", chapters=(Chapter(kit=story.key), Chapter())), stock.current()
    assert conflicts(plan, catalogue) == []
    made, cases = edition.assemble(plan, catalogue, built_in_prose(plan, catalogue))
    assert (cases[0].title, cases[0].picture, made.parts[0].picture) == (story.name, *[story.picture.url] * 2)
    assert story.name in admin_client.get("/admin/cases/saga/add/").text


def test_a_campaign_can_choose_a_story_that_claude_then_leaves_alone(admin_client, fake):
    form = {"name": "Zimt", "difficulty": "leicht", "story": written(admin_client).key}
    refused = admin_client.post("/admin/cases/campaign/add/", form | {"kind": "pictures"})
    assert "gibt es nicht als „Bilderfall“" in refused.text
    admin_client.post("/admin/cases/campaign/add/", form)
    work()
    assert Campaign.objects.get().case.title == CAKE["name"]
    assert not ProviderCall.objects.exists()


def test_a_test_play_draws_a_case_of_its_own_and_replaces_the_last(admin_client):
    story = written(admin_client)
    campaign = staged(admin_client, story)
    for address in (f"geschichte/{story.pk}", f"kampagne/{campaign.pk}"):
        assert admin_client.post(f"/detective/{address}/probe/", follow=True).status_code == 200
    play = Play.objects.get()
    assert (play.is_rehearsal, play.case.scene, play.profile.met_kits) == (True, "Flur", [])
    assert play.case.open().seed != campaign.case.open().seed


def test_a_story_travels_in_a_bundle_with_its_picture_and_campaign(admin_client):
    story = written(admin_client, picture=photo(), motives="wollte naschen 🍰")
    staged(admin_client, story)
    data = bundles.exported()
    Campaign.objects.all().delete()
    Story.own().delete()
    default_storage.delete(story.picture.name)
    bundles.take_in(data)
    bundles.take_in(data)
    arrived, campaign = Story.own().get(), Campaign.objects.get()
    assert (arrived.key, arrived.typed) == (story.key, story.typed)
    assert (campaign.story, campaign.scene) == (story.key, "Flur")
    assert default_storage.exists(arrived.picture.name)
    assert default_storage.exists(stored_name(campaign.case.shown_object.picture))


def test_a_picture_can_be_ordered_for_an_own_story(admin_client, openai):
    story = written(admin_client)
    order(admin_client, "paint", story)
    work()
    assert JobItem.objects.get().entry == story
    assert "Kopiere sie zuerst" in ask(admin_client, "paint", Story.objects.get(key="cabbage-cake")).text


def test_claude_suggests_only_what_is_empty_and_fits_and_stores_nothing(admin_client, fake):
    empty = [name for name in BLANKS if name not in CAKE]
    offered = dict.fromkeys(empty, "") | {"leftovers": "Ein paar Krümel.", "deed": "{name} war es."}
    fake.will(Reply(json.dumps(offered)), Error(529))
    page = admin_client.post(f"{PAGES}vorschlaege/", CAKE)
    assert {name: text for name, text in page.context["offers"].items() if text} == {"leftovers": "ein paar Krümel"}
    assert data_of(fake.requests[0])["leer"] == empty
    assert not Story.own().exists()
    assert "Keine Vorschläge" in admin_client.post(f"{PAGES}vorschlaege/", CAKE).text


def test_suggestions_keep_to_the_daily_limit(admin_client, fake):
    ProviderLimits.objects.update_or_create(pk=1, defaults={"per_day": 1})
    assert "Keine Vorschläge" in admin_client.post(f"{PAGES}vorschlaege/", CAKE).text
    assert not fake.requests
