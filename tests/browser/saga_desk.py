"""Sagas on the test server, and the way through them in a browser."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from cases.models.arcs import Arc
from cases.sagas.logic.arc import ArcPlan
from cases.sagas.logic.plan import Assembly, Chapter, Finale
from cases.staging.scenes import Credits
from tests.browser.detective_desk import accuse, settled, tap
from tests.browser.phones import button
from tests.cases.sagas.made import SMALL, saga
from tests.games.detective.traveller import Traveller


def stock(server):
    """In a process that has the server's database."""
    done = server.run("shell", "-c", "from tests.browser.saga_desk import make_stock; make_stock()")
    assert done.returncode == 0, done.stderr


def make_stock():
    if Arc.objects.filter(name="Der kurze Bogen").exists():
        return
    chapters = (Chapter(culprit="Fenja", assembly=Assembly(guests=("Quirin",))), SMALL.chapters[1])
    credits = Credits(kind="drive", song="tune:credits")
    saga(SMALL.but(chapters=chapters, finale=Finale(kind="flucht"), credits=credits), "Die große Flucht")
    arc = Arc(name="Der kurze Bogen")
    arc.plan = ArcPlan(finale="credits", credits=Credits(kind="roll", song="tune:credits"))
    arc.save()
    arc.stations.create(position=1, saga=saga(name="Der einzige Teil", is_active=False))


def step(page):
    settled(page)
    name = page.locator(".screen").get_attribute("data-step")
    return name.split("/")[1] if "/" in name else name


def pass_show(page):
    if step(page) == "intro":
        tap(page, button(page, "Überspringen"))
        return
    screen = page.locator(".screen").element_handle()
    onward = page.locator("[data-onward], #onward").first
    if onward.is_hidden():
        # The show may uncover itself meanwhile, which hides this button.
        page.locator("[data-reveal]").dispatch_event("click")
    onward.click()
    # The last screen of a journey leaves the page, and its handle with it.
    with suppress(Error):
        screen.wait_for_element_state("hidden")


def on_to(page, wanted):
    while step(page) != wanted:
        pass_show(page)


def guess(page, culprit):
    on_to(page, "investigating")
    accuse(page, culprit)
    tap(page, button(page, "Zum Urteil"))
    expect(page.get_by_role("heading", name="Fall gelöst!")).to_be_visible()


def hurry(page, *culprits, until):
    """Solves chapters by guessing, without drawing their screens."""
    traveller = reader(page)
    for name in culprits:
        traveller.on_to("investigating")
        traveller.accuse(name)
    traveller.on_to(until)
    page.reload()


def reader(page):
    """The page as a Traveller, who does the legwork through the same requests without drawing each answer."""
    token = page.locator("#case").get_attribute("data-csrf")
    send = (
        "([body, token]) => fetch('act', {method: 'POST', body, headers: {'X-CSRFToken': token}}).then(r => r.json())"
    )
    return Traveller(
        lambda action: page.evaluate(send, [json.dumps(action), token]), page.locator("#case").inner_html()
    )
