"""The television at each game's smallest and largest table. A mock socket brings it frames made by the real rules."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import save_picture
from tests.browser.television import faults_of
from tests.server import eventually

# The page neither turns pages by itself nor misses the server's heartbeat.
STOPPED_CLOCK = """const after = setTimeout;
window.ticks = [];
setInterval = (tick) => ticks.push(tick);
setTimeout = (run, delay) => (delay > 5000 ? 0 : after(run, delay));"""
# A frame's phase says that it has arrived.
ARRIVED = """(name) => document.querySelector("#regions").dataset.phase === name
  && [...document.querySelectorAll("#regions link")].every((link) => link.sheet)"""


class Television:
    def __init__(self, phones, server, game):
        script = f"from tests.browser.television_scenes import print_frames; print_frames({game!r}, {server.origin!r})"
        played = server.run_python(script)
        assert played.returncode == 0, played.stderr
        room = json.loads(played.stdout)
        self.frames, self.sockets, self.page = room["frames"], [], phones.new(1280, 720)
        self.page.add_init_script(STOPPED_CLOCK)
        self.page.route_web_socket("**/socket", lambda socket: self.sockets.append(socket))
        self.page.goto(f"/r/{room['code']}/tv/")
        eventually(lambda: self.page.evaluate("true") and self.sockets)

    def show(self, name):
        self.sockets[-1].send(json.dumps(json.loads(self.frames[name]) | {"phase": name}))
        self.page.wait_for_function(ARRIVED, arg=name)

    def faults_in(self, name):
        self.show(name)
        faults = faults_of(self.page)
        save_picture(self.page, name)
        return [f"{name}: {fault}" for fault in faults]

    def wait(self, seconds):
        self.page.evaluate("(seconds) => { while (seconds--) for (const tick of ticks) tick(); }", seconds)


@pytest.mark.parametrize("game", ["cards", "werewolf", "arcade", "masquerade", "together"])
def test_every_screen_reads_from_a_sofa(phones, server, game):
    tv = Television(phones, server, game)
    faults = [fault for name in tv.frames for fault in tv.faults_in(name)]
    tv.page.set_viewport_size({"width": 1920, "height": 1080})
    faults += [fault for name in list(tv.frames)[-2:] for fault in tv.faults_in(name)]
    assert faults == []


def test_a_tally_that_is_too_long_shows_everyone_in_turn(phones, server):
    tv = Television(phones, server, "arcade")
    tv.show("tv-arcade-20-tally")
    shown = tv.page.locator(".tally bdi").locator("visible=true")
    pages = len(tv.page.locator(".tally").get_attribute("data-pages"))
    first = shown.all_inner_texts()
    tv.wait(8)
    # An update does not turn the page, nor start its time again.
    tv.show("tv-arcade-20-over")
    expect(shown).to_have_text(first)
    names = []
    for seconds in [1] + [9] * (pages - 1):
        tv.wait(seconds)
        names += shown.all_inner_texts()
    assert (len(names), len(set(names)), names[-len(first) :]) == (20, 20, first)
