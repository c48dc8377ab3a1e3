"""A curator has texts spoken and a picture painted, and a child hears the result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.detective_desk import tap
from tests.browser.phones import button, press, sees
from tests.cases.providers.fake_elevenlabs import FakeElevenLabs, refusal
from tests.cases.providers.fake_openai import FakeOpenAI
from tests.cases.sound_files import wav
from tests.server import Server

NARRATION = """
from cases.recordings import narrations
from cases.models.sagas import Saga
row = narrations.write(Saga.objects.create(name="Die Glocke"), "probe", "Es war einmal.", label="Auftakt")
print(f"/admin/cases/narration/{row.pk}/change/")
"""
# Notes what the browser is asked to say, and which recordings really begin to play.
LISTENER = """
window.heard = [];
speechSynthesis.speak = ({text}) => text && heard.push(text);
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  this.addEventListener("playing", () => heard.push(this.src), {once: true});
  return play.call(this);
};"""


@pytest.fixture(scope="module")
def elevenlabs():
    with FakeElevenLabs() as fake:
        yield fake


@pytest.fixture(scope="module")
def server(tmp_path_factory, elevenlabs):
    folder = tmp_path_factory.mktemp("narration")
    with FakeOpenAI() as openai, Server(folder, **elevenlabs.environment | openai.environment) as server:
        yield server


@pytest.fixture
def admin(phones):
    return phones.admin()


def have_spoken(page):
    page.get_by_role("button", name="Sprechen lassen").click()
    page.get_by_role("dialog").get_by_label("Stimme").select_option(label="Käthe")
    press(page, "Kostenpflichtig bestellen")


def test_the_buttons_under_a_text_a_sound_and_an_animal(admin, server, elevenlabs):
    admin.goto(server.run("shell", "-c", NARRATION).stdout.split()[-1])
    admin.locator("textarea").fill("Es war einmal eine Glocke.")
    elevenlabs.will(refusal(401, "quota_exceeded"))
    have_spoken(admin)
    sees(admin, "Das Guthaben bei ElevenLabs ist aufgebraucht.")
    have_spoken(admin)
    expect(admin.locator("audio")).to_have_js_property("readyState", 4)
    assert elevenlabs.requests[-1]["voice"] == "voice3"
    expect(admin.get_by_text("Veraltet:")).to_be_hidden()
    admin.locator("textarea").press_sequentially(" Bim.")
    sees(admin, "Veraltet:")
    admin.get_by_label("Die Aufnahme passt trotzdem").check()
    press(admin, "Sichern")
    sees(admin, "gesprochen, 0:01")

    admin.goto("/admin/cases/gamesettings/")
    admin.get_by_label("Hintergrundmusik").select_option(label="Neue Datei hochladen …")
    song = {"name": "Mein Lied.wav", "mimeType": "audio/wav", "buffer": wav(30)}
    admin.locator(".field-music").get_by_label("Neue Datei").set_input_files(song)
    admin.get_by_label("Auftritt eines neuen Tiers").select_option(label="Ein Satz vom Sprecher …")
    admin.get_by_label("Satz für den Sprecher").fill("Wer kommt denn da?")
    have_spoken(admin)
    sees(admin, "Fertig.")
    press(admin, "Sichern und weiter bearbeiten")
    expect(admin.locator("#id_entrance_sound option:checked")).to_have_text("Sprecher: Wer kommt denn da? (0:01)")
    button(admin, "Anhören").first.click()
    press(admin, "Anhalten")

    admin.goto("/admin/cases/animal/")
    admin.locator(".field-name a").first.click()
    press(admin, "Sichern und Bild erzeugen lassen")
    admin.get_by_label("Wünsche").fill("Mit Hut")
    press(admin, "Kostenpflichtig bestellen")
    press(admin, "Übernehmen")
    admin.locator(".pieces b a").click()
    expect(admin.locator("img.preview").first).to_have_attribute("src", re.compile("^/media/pictures/"))


def test_a_voiced_campaign_is_heard_with_the_browser_speaking_the_rest(admin, phones):
    admin.goto("/admin/cases/campaign/")
    name = admin.locator(".field-name").first.inner_text()
    admin.locator(".action-select").first.check()
    admin.get_by_label("Aktion:").select_option("voice_everything")
    press(admin, "Ausführen")
    press(admin, "Kostenpflichtig bestellen")
    expect(admin.locator("#tally")).to_contain_text(re.compile(r"(\d\d+) von \1 fertig"), timeout=90_000)

    child = phones.new()
    child.add_init_script(LISTENER)
    child.goto("/detective/")
    child.get_by_role("button", name=name).click()
    tap(child, button(child, "Überspringen"))
    press(child, "Vorlesen")
    child.wait_for_function("() => heard.some((what) => what.includes('/aufnahme/'))")
    # A witness has no whereabouts to tell. The notebook lists only suspects.
    suspect = child.locator(".grid th bdi").first.text_content()
    press(child, "Reisen")
    tap(child, child.locator(".stops button", has=child.locator("small", has_text=suspect)))
    tap(child, child.get_by_role("group", name="Tiere").get_by_role("button", name=suspect))
    greeting = child.locator(".bubble.theirs").inner_text()
    child.wait_for_function("(words) => heard.some((what) => what.includes(words))", arg=greeting)
    child.evaluate("heard.length = 0")
    tap(child, button(child, "Wo warst du?"))
    child.wait_for_function("() => heard.some((what) => what.includes('/aufnahme/'))")
    claim = child.locator("#notebook .card-text").first.text_content()
    assert claim in child.locator(".bubble.theirs").inner_text()
    assert claim not in " ".join(child.evaluate("heard"))
