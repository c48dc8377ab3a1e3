"""Browsers as people use them: each phone has its own cookies, and speaks plain http."""

import os
import re
from random import Random

from playwright.sync_api import expect

from tests import seeds
from tests.browser.voices import ANNA, with_voices
from tests.server import HOST, OTHER_HOST

expect.set_options(timeout=20_000)
# For pages that no test listens to: sound at full quality takes a sixth of these tests' CPU time.
COARSE_SOUND = """window.AudioContext = class extends AudioContext {
  constructor(options) { super({ ...options, sampleRate: 8000, latencyHint: "playback" }); }
};"""

SEEDED = "{ let state = %d; Math.random = () => (state = (state * 48271) %% 2147483647) / 2147483647; }"


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM"),
        args=[
            "--audio-buffer-size=4096",
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1, "
            "MAP * ~NOTFOUND, EXCLUDE localhost",
            "--no-proxy-server",
        ],
    )


class Phones:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts = []
        self.errors = []

    def new(self, width=390, height=844, *, is_listened_to=False, **options):
        options = {"has_touch": width < 800, "reduced_motion": "reduce", "locale": "de-DE", **options}
        context = self.browser.new_context(
            base_url=self.server.origin, viewport={"width": width, "height": height}, **options
        )
        context.set_default_timeout(20_000)
        context.add_init_script(with_voices(ANNA))
        context.add_init_script(SEEDED % Random(f"{seeds.OF_THIS_RUN}/{len(self.contexts)}").randrange(1, 2**31 - 1))
        if not is_listened_to:
            context.add_init_script(COARSE_SOUND)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)
        self.contexts.append(context)
        return context.new_page()

    def _note(self, message):
        # Tests cut connections and ask for missing pages on purpose, and htmx logs a request that it has replaced.
        harmless = r"WebSocket connection|net::ERR_|status of 4|^htmx:(afterRequest|sendAbort),"
        if message.type == "error" and not re.search(harmless, message.text):
            self.errors.append(message.text)
        elif "status of 404" in message.text and "/static/" in message.location["url"]:
            self.errors.append(f"Missing: {message.location['url']}")

    def guest(self, code, name, **options):
        page = self.new(**options)
        page.goto(f"/r/{code}/")
        page.get_by_label("Dein Name").fill(name)
        press(page, "Beitreten")
        connected(page)
        return page

    def admin(self, width=1440, height=900):
        page = self.new(width, height)
        page.goto(re.search(r"/admin/setup/\S+", self.server.run("reset_admin").stdout)[0])
        page.get_by_label("Benutzername").fill("oma")
        for field in page.get_by_label("Passwort").all():
            field.fill("sieben schlaue Eulen")
        press(page, "Konto speichern")
        page.wait_for_url("**/admin/")
        return page

    def close(self):
        for context in self.contexts:
            context.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    control = button(page, name)
    # A page shows its buttons before its scripts have run.
    control.page.wait_for_load_state("domcontentloaded")
    control.click()


def connected(page):
    expect(page.locator("body")).to_have_attribute("data-connection", "online")


def code_of(page):
    return re.search(r"/r/(\w{4})/", page.url)[1]


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def for_person(page, name, choice):
    page.get_by_label(f"Optionen für {name}").click()
    press(page, choice)


def open_menu(page):
    page.get_by_role("button", name="Spieler und Einladung").click()
