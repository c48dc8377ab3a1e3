"""Takes the screens of the two phones on Whowolf's start page: `python -m tests.browser.werewolf_pictures`."""

import io
import tempfile

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.phones import Phones, button, launch, press
from tests.browser.werewolf_table import add_bots, get_ready, invite, open_village, role_of, set_rule
from tests.server import ROOT, Server

# The shape of the pictures in templates/werewolf/start/theatre.html.
SCREEN = {"width": 340, "height": 640}


def take(page, name):
    page.wait_for_function("[...document.images].every((img) => img.complete)")
    Image.open(io.BytesIO(page.screenshot())).save(ROOT / "static" / "werewolf" / "start" / f"{name}.webp", quality=75)


def take_both(phones):
    host = open_village(phones.new(**SCREEN))
    # The host's screen has buttons that the others lack.
    guest = invite(phones, host, "Mia", **SCREEN)
    add_bots(host, 5)
    set_rule(host, "Zeit je Nachtschritt", "1 Minute")
    press(host, "Spiel starten")
    press(host, "Ich kenne meine Rolle")
    role_of(guest)
    take(guest, "screen-role")
    press(guest, "Ich kenne meine Rolle")
    get_ready([guest, host])
    expect(button(guest, "Weißes Schaf").first).to_be_visible()
    take(guest, "screen-night")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        take_both(Phones(launch(playwright), server))
