"""What a first visit downloads. With `-s`, this prints the figures of docs/performance.md."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from lobby.rules.game import GAMES
from tests.browser.graphics import NO_PAINT
from tests.browser.phones import button, connected, press
from tests.server import eventually

LIMIT = 150_000
# With Sober Santa and three.js, which a tournament fetches when a player starts.
LIMIT_OF_A_RUN = 330_000
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def first_visit(phones, url, cookies=(), is_ready=connected):
    """Addresses and their bytes on the wire, headers included, with an empty cache."""
    page, pending, finished = phones.new(), set(), []
    page.context.add_cookies(cookies)
    page.add_init_script(NO_PAINT)
    page.on("request", lambda request: pending.add(request))
    page.on("requestfailed", lambda request: pending.discard(request))
    page.on("requestfinished", lambda request: (finished.append(request), pending.discard(request)))
    page.goto(url, timeout=90_000)
    is_ready(page)
    # Two frames let the page ask for what it has just laid out.
    eventually(lambda: page.evaluate(TWO_FRAMES) and not pending, seconds=90)
    sizes = [(r.url, r.sizes()) for r in finished if r.resource_type != "font" and r.url.startswith("http")]
    page.close()
    return [(url, size["responseHeadersSize"] + size["responseBodySize"]) for url, size in sizes]


def start_a_run(page):
    connected(page)
    press(page, "Los geht’s")
    press(page, "Pause")


def weigh(phones, host, label, limit=LIMIT, is_ready=connected):
    loaded = first_visit(phones, host.url, host.context.cookies(), is_ready)
    total = sum(size for _, size in loaded)
    print(f"{label}: {total / 1000:.0f} KB in {len(loaded)} files")
    assert any(url.endswith("/lobby/room.js") for url, _ in loaded)
    # A case is drawn by chance, and its scenes with it.
    by_chance = sum(size for url, size in loaded if "/art/scenery/" in url)
    assert total - by_chance < limit, sorted(loaded, key=lambda entry: -entry[1])[:10]


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"toy"}))
def test_the_page_of_a_full_room_is_light(phones, game):
    host = phones.new()
    host.goto(reverse(game), timeout=90_000)
    name = host.locator("form:has([name=form][value=create])").get_by_label("Dein Name")
    name.fill("Anna")
    name.press("Enter")
    connected(host)
    people, more = host.get_by_role("list", name="Spieler").get_by_role("listitem"), button(host, "Bot dazuholen")
    while more.is_enabled():
        seated = people.count()
        more.dispatch_event("click")
        expect(people).to_have_count(seated + 1)
    weigh(phones, host, f"{game}, waiting room of {people.count()}")
    press(host, "Spiel starten")
    expect(button(host, "Spiel starten")).to_have_count(0)
    weigh(phones, host, f"{game}, first screen of the match")
    if game == "arcade":
        weigh(phones, host, "arcade, with its first run", LIMIT_OF_A_RUN, start_a_run)
