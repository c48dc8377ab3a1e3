"""A parent writes a story, sets it in their flat with their cuddly toys, and plays it."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from cases.logic.own_stories.words import BLANKS
from tests.browser.detective_desk import accuse, cards_in_notebook, collect_everything, tap
from tests.browser.phones import Phones, button, press, sees
from tests.browser.screens import check_screen
from tests.cases.providers.fake_anthropic import FakeAnthropic, Reply

TOYS = {"Brummi": "Bär", "Hoppel": "Hase", "Frau Flausch": "Schaf", "Schnuffel": ""}
TITLE = "Wer hat Omas Kuchen gegessen?"
CULPRIT = "from games.detective.models import Play; print(Play.objects.get().case.open().culprit)"


def photo():
    Image.radial_gradient("L").convert("RGB").save(file := io.BytesIO(), "JPEG")
    return {"name": "schnuffel.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def write_story(page):
    page.get_by_role("link", name="Eigene Geschichte").click()
    expect(page.locator(".kinds .ready")).to_have_count(0)
    page.get_by_label("Titel").fill(TITLE)
    page.get_by_label("Worum geht es?").fill("omas kuchen 🎂")
    page.get_by_label("Was hat jemand damit gemacht?").fill("Aufgegessen.")
    sees(page, "In der Küche ist es passiert: Jemand hat Omas Kuchen aufgegessen.")
    expect(page.locator(".kinds .ready")).to_have_count(5)
    page.get_by_label("Eigenes Bild").set_input_files(photo())
    expect(page.locator(".kinds .ready")).to_have_count(6)
    page.get_by_label("Eigenes Bild").set_input_files([])
    page.get_by_label("Zeichnung am Tatort").select_option("Aufgegessener Kuchen")
    for label, typed in {"Erste": "Frühstück", "Zweite": "In der Mittagspause", "Dritte": "um 18:30"}.items():
        page.get_by_label(f"{label} Zeit").fill(typed)
    sees(page, "Schreib es ohne „:“")
    page.get_by_label("Dritte Zeit").fill("beim Abendbrot")
    page.get_by_label("Wer hat darauf aufgepasst?").fill("Oma")
    page.get_by_label("Was ist von der Tat übrig?").fill("Ein paar Krümel")
    sees(page, "Es geschah beim Frühstück, in der Mittagspause oder beim Abendbrot.")
    sees(page, "wollte da gerade ein paar Krümel loswerden")
    check_screen(page, "own-story")
    press(page, "Weiter: Zimmer und Kuscheltiere")


def set_at_home(page):
    page.get_by_label("Eure Zimmer").fill("Küche\nWohnzimmer")
    for row, (name, species) in enumerate(TOYS.items(), 1):
        toy = page.get_by_role("group", name=f"Kuscheltier {row}")
        toy.get_by_label("Name").fill(name)
        toy.get_by_label("Tierart").fill(species)
    toy.get_by_label("Foto").set_input_files(photo())
    press(page, "Fall erzeugen")
    sees(page, "„schnuffel.jpg“ ist schon gewählt")
    page.get_by_label("Eure Zimmer").fill("Küche\nWohnzimmer\nKinderzimmer\nFlur\nBad")
    check_screen(page, "own-story-home")
    press(page, "Fall erzeugen")
    expect(page.get_by_text(f"Mit der Geschichte „{TITLE}“.")).to_be_visible(timeout=60_000)
    check_screen(page, "own-story-campaign")


@pytest.mark.parametrize(("width", "height"), [(1440, 900), (360, 640)])
def test_a_parent_writes_a_story_and_plays_it(browser, new_server, width, height):
    with new_server() as server:
        phones = Phones(browser, server)
        page = phones.admin(width, height)
        check_screen(page, "own-story-front")
        write_story(page)
        set_at_home(page)

        with page.context.expect_page() as opened:
            press(page, "Probespielen")
        play = opened.value
        check_screen(play, "own-story-intro")
        tap(play, button(play, "Überspringen"))
        check_screen(play, "own-story-scene")
        collect_everything(play)
        assert any("Die Tat geschah also nicht" in card.text for card in cards_in_notebook(play))
        culprit = server.run("shell", "-v0", "-c", CULPRIT).stdout.strip()
        assert culprit in TOYS
        accuse(play, culprit)
        press(play, "Zum Urteil")
        sees(play, "Fall gelöst!")
        sees(play, f"{culprit} entschuldigt sich")
        check_screen(play, "own-story-solved")

        page.goto("/admin/cases/story/")
        check_screen(page, "own-story-list")
        page.goto("/detective/")
        sees(page, TITLE)
        phones.close()
        assert phones.errors == []


def test_claudes_suggestions_wait_to_be_accepted(browser, new_server):
    offered = {name: "" for name in BLANKS if name != "name"}
    offered |= {"thing": "Omas Kuchen", "done": "aufgegessen", "motives": "{name} hatte Hunger.\n{name} war neugierig."}
    with FakeAnthropic() as fake, new_server(**fake.environment) as server:
        fake.will(Reply(json.dumps(offered)))
        phones = Phones(browser, server)
        page = phones.admin(390, 844)
        page.goto("/admin/cases/story/add/")
        page.get_by_label("Titel").fill(TITLE)
        press(page, "Claude um Vorschläge bitten")
        expect(page.get_by_text("3 Vorschläge stehen")).to_be_visible(timeout=80_000)
        expect(page.get_by_label("Worum geht es?")).to_have_value("")
        check_screen(page, "own-story-suggestions")
        page.locator("#offer-thing button").click()
        page.get_by_label("Was hat jemand damit gemacht?").fill("versteckt")
        press(page, "Alle übernehmen")
        sees(page, "Bo hatte Hunger. Bo wartete, bis niemand hinsah, und hat dann Omas Kuchen versteckt.")
        phones.close()
        assert phones.errors == []
