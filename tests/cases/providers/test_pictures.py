"""„Bild erzeugen lassen“, through the admin, the job and the real SDK."""

import json
from html import unescape

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone
from PIL import Image

from cases.jobs import media
from cases.models import Animal, City, Item, Place
from cases.models.media_jobs import JobItem, MediaJob
from cases.models.providers import ProviderKey
from cases.models.wares import Accessory
from tests.cases.providers.fake_openai import KEY, painted, refusal
from tests.cases.providers.fake_service import Answer
from tests.cases.providers.ordering import answers_to, ask, order, staff, work

WISH = 'Mit "Hut"} und <b>Schal</b>'
KEY_PAGE = "/admin/cases/providerkey/"
ENTRIES = {
    "animal": lambda: Animal.objects.create(name="Bo", species="Biber", character="Nagt gern."),
    "place": lambda: Place.objects.create(name="Hafen", city=City.objects.create(name="Kiel"), atmosphere="Nagt gern."),
    "item": lambda: Item.objects.create(name="Zahn", description="Nagt gern."),
    "accessory": lambda: Accessory.objects.create(name="Lupe", description="Nagt gern."),
}


@pytest.fixture
def things(db):
    return [Item.objects.create(name=name) for name in ("Feder", "Knopf")]


def paint(browser, *entries, **answers):
    page = order(browser, "paint", *entries, **answers)
    work()
    return page


@pytest.mark.parametrize(
    ("kind", "size", "stored", "is_cut_out"),
    [
        ("animal", "1024x1536", (800, 1200), True),
        ("place", "1024x1536", (1024, 1536), False),
        ("item", "1024x1024", (512, 512), True),
        ("accessory", "1024x1024", (512, 512), True),
    ],
)
def test_a_picture_has_its_format_and_counts_only_once_accepted(openai, admin_client, kind, size, stored, is_cut_out):
    entry = ENTRIES[kind]()
    page = paint(admin_client, entry, wishes=WISH)
    [request] = openai.requests
    assert (request["model"], request["quality"], request["size"]) == ("gpt-image-2.5-flare", "high", size)
    assert "naiver Comicstil" in request["prompt"]
    assert {entry.name, "Nagt gern.", WISH} <= set(json.loads(request["prompt"].splitlines()[-1]).values())
    entry.refresh_from_db()
    assert not entry.picture
    assert JobItem.objects.get().picture.url in admin_client.get(page).text
    admin_client.post(page, {"accept": "0"})
    admin_client.post(page, {"discard": "0"})
    entry.refresh_from_db()
    with Image.open(entry.picture.path) as image:
        assert (image.size, image.convert("RGBA").getpixel((0, 0))[3] == 0) == (stored, is_cut_out)


def test_a_discarded_picture_is_gone_and_a_deleted_entry_is_explained(openai, admin_client, things):
    page = paint(admin_client, *things)
    discarded = JobItem.objects.first().picture.name
    admin_client.post(page, {"discard": "0"})
    things[1].delete()
    assert "„Knopf“ gibt es nicht mehr." in admin_client.post(page, {"accept": "all"}, follow=True).text
    assert not default_storage.exists(discarded)
    assert not Item.objects.get().picture


def test_an_old_order_is_forgotten_once_its_pictures_are_decided_on(openai, admin_client, things):
    page = paint(admin_client, things[0])
    MediaJob.objects.update(created_at=timezone.now() - media.KEEP)
    media.forget_old()
    admin_client.post(page, {"accept": "all"})
    media.forget_old()
    assert not MediaJob.objects.exists()
    assert default_storage.exists(Item.objects.get(name="Feder").picture.name)


def test_the_form_is_saved_before_it_is_painted_and_confirming_twice_orders_once(openai, admin_client):
    form = {"name": "Feder", "description": "Ganz neu.", "_paint": "1"}
    assert 'name="_paint"' in admin_client.get("/admin/cases/item/add/").text
    question = admin_client.post("/admin/cases/item/add/", form, follow=True)
    assert "1 Bild, quadratisch und freigestellt" in question.text
    for _ in range(2):
        admin_client.post(question.request["PATH_INFO"], answers_to(question))
    work()
    [request] = openai.requests
    assert "Ganz neu." in request["prompt"]


@pytest.mark.parametrize(
    ("answer", "words", "made"),
    [
        (refusal(403, None, "Your organization must be verified to use the model."), "nicht verifiziert", 0),
        (refusal(429, "insufficient_quota"), "Guthaben bei OpenAI ist aufgebraucht", 0),
        (refusal(429, "credit_balance_exhausted"), "Guthaben bei OpenAI ist aufgebraucht", 0),
        (refusal(429, None, kind="insufficient_quota"), "Guthaben bei OpenAI ist aufgebraucht", 0),
        (refusal(429, "project_spend_limit_exceeded", kind="insufficient_quota"), "Ausgabenlimit", 0),
        (refusal(400, "billing_hard_limit_reached"), "Ausgabenlimit", 0),
        (refusal(403, "model_not_found"), "Modell gpt-image-2.5-flare", 0),
        (refusal(401, "invalid_api_key", f"Incorrect API key: {KEY}"), "ungültig", 0),
        (refusal(500, None), "gestört", 0),
        (Answer({"created": 1, "data": []}, is_cut=True), "nicht vollständig", 0),
        (refusal(400, "moderation_blocked"), "Moderation", 1),
        (Answer({"created": 1, "data": None}), "kein Bild", 1),
        (painted(b"no picture"), "kein brauchbares Bild", 1),
    ],
)
def test_a_failure_is_told_in_words_and_never_retried_unasked(openai, admin_client, things, answer, words, made):
    openai.will(answer)
    page = unescape(admin_client.get(paint(admin_client, *things)).text)
    assert words in page
    assert KEY not in page
    assert f"{made} von 2 fertig" in page
    assert len(openai.requests) == made + 1


@pytest.mark.parametrize(("name", "value"), [("OPENAI_API_KEY", ""), ("OPENAI_IMAGE_QUALITY", "prima")])
def test_the_question_says_what_is_missing(openai, admin_client, things, monkeypatch, name, value):
    answers = answers_to(ask(admin_client, "paint", *things))
    monkeypatch.setenv(name, value)
    assert name in ask(admin_client, "paint", *things, **answers).text
    assert not MediaJob.objects.exists()


def test_ordering_and_accepting_need_both_permissions(openai, admin_client, things):
    answers = answers_to(ask(admin_client, "paint", *things))
    halves = staff("change_item"), staff("view_item", "order_pictures")
    for browser in halves:
        ask(browser, "paint", *things, **answers)
        assert browser.post(f"/admin/cases/item/{things[0].pk}/paint/", answers).status_code == 403
    assert not MediaJob.objects.exists()
    painter = staff("change_item", "order_pictures")
    page = paint(painter, things[0])
    assert [browser.post(page, {"accept": "0"}).status_code for browser in (*halves, painter)] == [403, 403, 302]


@pytest.mark.parametrize("service", ["openai", "elevenlabs"])
def test_a_pasted_key_is_tested_for_free_and_never_shown(admin_client, monkeypatch, request, service):
    fake, variable = request.getfixturevalue(service), f"{service.upper()}_API_KEY"
    monkeypatch.delenv(variable)

    def paste(key):
        return admin_client.post(KEY_PAGE, {"service": service, "key": key, "save": "1"}, follow=True).text

    assert "Nicht gespeichert" in paste("wrong")
    assert not ProviderKey.objects.exists()
    page = paste(fake.environment[variable])
    assert "Eingeschaltet" in page
    assert fake.environment[variable] not in page
    assert fake.requests == []
    assert "Eingeschaltet" not in admin_client.post(KEY_PAGE, {"service": service, "remove": "1"}, follow=True).text
