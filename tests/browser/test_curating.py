"""A parent builds a saga in the admin, has it made and spoken, and puts it into an arc."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import curator
from tests.browser.curator import header, part, section, unfold
from tests.browser.phones import button, press, sees
from tests.cases.providers.fake_elevenlabs import FakeElevenLabs
from tests.server import Server


@pytest.fixture(scope="module")
def elevenlabs():
    with FakeElevenLabs() as fake:
        yield fake


@pytest.fixture(scope="module")
def server(tmp_path_factory, elevenlabs):
    with Server(tmp_path_factory.mktemp("curating"), **elevenlabs.environment) as server:
        yield server


def test_from_an_empty_form_to_a_spoken_saga_in_an_arc(phones, elevenlabs):
    page = phones.admin()
    curator.plan_saga(page)
    expect(header(part(page, 1))).to_contain_text("Venedig · Täter: Momo · mit Motiv · danach Versammlung")
    page.get_by_label("Twist").check()
    expect(header(section(page, "Finale"))).to_contain_text("Passt nicht")
    press(page, "Saga erzeugen")
    sees(page, "Gespeichert, aber nicht erzeugt")
    sees(page, "Twist und Gericht vertragen sich nicht")
    # The first chapter was removed, and the appearances moved up with the others.
    expect(page.locator("[data-animal=Ida]").get_by_label("Dabei ab")).to_have_value("2")
    expect(page.locator("[data-animal=Pius] :checked[type=checkbox]")).to_have_value("2")
    unfold(section(page, "Die Saga")).get_by_label("Twist").uncheck()
    curator.make(page)
    expect(page.get_by_label("Erzähler: Auftakt")).not_to_have_value("")

    with page.expect_popup() as rehearsal:
        press(page, "Kapitel 3")
    sees(rehearsal.value, "Nebel")
    rehearsal.value.close()

    press(page, "Erzählertexte sprechen lassen")
    press(page, "Kostenpflichtig bestellen")
    expect(page.locator("#tally")).to_contain_text("6 von 6 fertig", timeout=90_000)
    assert "Der Nebel hob sich." in [request["text"] for request in elevenlabs.requests]

    curator.plan_arc(page)
    expect(button(page, "Am Entwurf weiterarbeiten")).to_be_visible()
    sees(page, "Noch nicht spielbar")
    part(page, 2).get_by_label("Saga dieses Teils").select_option(label="Die stumme Glocke")
    sees(page, "Diese Saga ist nicht aus der Station entstanden")
    button(page, "Nach oben").nth(1).click()
    press(page, "Teil hinzufügen")
    curator.fold_all(page)
    unfold(section(page, "Stationen"))
    handles = page.locator(".movers h3")
    handles.nth(3).drag_to(handles.nth(1), target_position={"x": 20, "y": 10})
    expect(header(part(page, 3))).to_contain_text(re.compile(r"Teil 3\s+Nebel über Wien"))
    press(page, "Arc speichern")
    sees(page, "Im Spiel")
    gists = ["Die stumme Glocke · fertig", "Noch ohne Saga", "Nebel über Wien · Entwurf", "Noch ohne Saga"]
    expect(page.locator("#parts .gist")).to_have_text(gists)
