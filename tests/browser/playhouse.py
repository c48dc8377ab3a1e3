"""Puts screens into the real play page one after the other, so that a show can be tested with no saga around it."""

import io
import json
import wave

from django.template import engines
from playwright.sync_api import expect

from cases.logic.world import Character
from cases.staging.tunes import TUNES
from games.detective.solo import screens
from tests.browser.phones import button, press

WIMPY = Character(name="Wimpy", species="Bushbaby")
SHOW = '<div class="screen show" data-show id="show-{{ number }}">{% include show.template %}</div>'
NEXT = f"<button {screens.does('next')}>Weiter</button>"
END = '<div class="screen" id="end">Vorhang</div>'


def tune(name):
    return {"tune": name, "seconds": TUNES[name].seconds}


def recording(page, seconds):
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes([64] * 10 + [192] * 10) * 400 * seconds)
    page.route("**/told.wav", lambda route: route.fulfill(body=sound.getvalue(), content_type="audio/wav"))
    return {"url": "/told.wav", "seconds": seconds}


def html(show, number=0):
    if isinstance(show, str):
        return show
    context = {"art": screens.ART, "detective": WIMPY, "back_url": "/detective/", "onward_label": "Weiter"}
    template = engines["jinja2"].from_string(SHOW)
    return template.render({**context, "show": show, "number": number, "onward": screens.does("next")})


def begin(page):
    page.goto("/detective/")
    press(page, "Neuen Fall starten")
    page.locator("#case:not([inert])").wait_for(timeout=60_000)
    expect(button(page, "Ton an")).to_be_hidden()


def put_on(page, *shows):
    """From now on each action brings up the next show, or a screen given as HTML."""
    waiting = [END, *(html(show, number) for number, show in enumerate(shows)), END]
    page.route("**/act", lambda route: route.fulfill(body=json.dumps({"screen": waiting.pop(0)})))
    for has_ended in (1, 0):
        expect(page.locator("#case")).not_to_have_attribute("aria-busy", "true")
        page.evaluate("async () => (await import('/static/detective/actions.js')).send({ type: 'next' })")
        expect(page.locator("#end")).to_have_count(has_ended)
