"""A case played as a 3D chapter."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.detective_desk import choose, settled, tap
from tests.browser.graphics import FILM, HASTY, LOSE_GRAPHICS, NO_PAINT, WITHOUT_WEBGL
from tests.browser.phones import Phones, button, press, sees
from tests.browser.screens import check_screen
from tests.browser.town_walk import begin_chapter, is_at, trials

FLAT, TOWN = "2D: flache Ansicht", "3D: durch die Stadt laufen"
BLOCKS = ["".join("." if row % 3 == 1 or column % 3 == 1 else "H" for column in range(14)) for row in range(14)]


@pytest.fixture(scope="module")
def chapter(browser, server):
    phones = Phones(browser, server)
    page = phones.new()
    begin_chapter(page, server)
    saved = page.url, page.context.storage_state()
    phones.close()
    return saved


def visit(phones, chapter, script=NO_PAINT + HASTY):
    url, cookies = chapter
    page = phones.new(360, 640, storage_state=cookies)
    page.add_init_script(script)
    page.goto(url)
    return page


def plan_of(page):
    return json.loads(page.locator(".town").get_attribute("data-plan"))


def go_to(page, name):
    press(page, "Stadtplan: Wohin?")
    page.get_by_role("group", name="Orte").get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(name, timeout=60_000)
    settled(page)


def test_the_detective_drives_to_a_place_talks_searches_and_walks_off(phones, chapter):
    page = visit(phones, chapter)
    is_at(page, "place")
    check_screen(page, "town-place")
    places = plan_of(page)["places"]
    place = next(place for place in places[1:] if place["animals"])
    press(page, "Auto")
    is_at(page, "street")
    go_to(page, place["name"])
    name = place["animals"][0]["name"]
    button(page, f"Mit {name} sprechen").press("Enter")
    tap(page, button(page, "Was weißt du?"))
    tap(page, button(page, "Gespräch beenden"))
    button(page, "Reden").tap()
    # From the conversation, the map leads straight to an animal at another place.
    far = next(other for other in places[1:] if other["animals"] and other != place)
    choose(page, "Reisen", page.get_by_role("button", name=f"Zu {far['animals'][0]['name']}"))
    tap(page, button(page, "Gespräch beenden"))
    expect(button(page, f"Mit {far['animals'][0]['name']} sprechen")).to_be_in_viewport()

    page.keyboard.down("ArrowDown")
    is_at(page, "street")
    page.keyboard.up("ArrowDown")
    sees(page, "Unterwegs")
    press(page, "Stadtplan: Wohin?")
    check_screen(page, "town-street")
    press(page, "Reisen")
    tap(page, page.locator(".stops .go").first)
    is_at(page, "place")
    prop = page.get_by_role("button", name=f"{places[0]['props'][0]['label']} durchsuchen")
    prop.click()
    expect(prop).to_contain_class("searched")
    assert page.evaluate("contexts.length") == 1
    page.reload()
    expect(prop).to_contain_class("searched", timeout=60_000)

    page.mouse.move(70, 480)
    page.mouse.down()
    page.mouse.move(70, 540)
    is_at(page, "street")


def test_a_trip_without_network_is_taken_back(phones, chapter):
    page = visit(phones, chapter)
    is_at(page, "place")
    here = json.loads(page.locator("#town-progress").get_attribute("data-progress"))["here"]
    page.context.set_offline(True)
    press(page, "Reisen")
    tap(page, page.locator(".stops .go:not([aria-current])").first)
    sees(page, "Keine Verbindung")
    page.context.set_offline(False)
    # He would otherwise stand at the other place, where its things are at hand and these are out of sight.
    prop = plan_of(page)["places"][here]["props"][0]
    expect(page.get_by_role("button", name=f"{prop['label']} durchsuchen")).to_be_in_viewport()
    page.keyboard.down("ArrowDown")
    is_at(page, "street")
    assert json.loads(page.locator("#town-progress").get_attribute("data-progress"))["here"] == here


def test_the_flat_view_frees_the_graphics_is_remembered_and_loads_no_three(phones, chapter):
    page = visit(phones, chapter)
    is_at(page, "place")
    press(page, FLAT)
    expect(page.get_by_role("group", name="Umsehen").get_by_role("button").first).to_be_visible()
    assert page.evaluate("contexts.map((context) => context.isContextLost())") == [True]
    page.reload()
    expect(page.locator("#case")).not_to_have_attribute("inert", "")
    expect(button(page, TOWN)).to_be_visible()
    assert not page.evaluate("performance.getEntriesByType('resource').some(({name}) => name.includes('/three/'))")
    press(page, TOWN)
    is_at(page, "place")

    page.evaluate(LOSE_GRAPHICS)
    sees(page, "3D-Grafik ausgefallen")
    expect(page.get_by_role("group", name="Umsehen").get_by_role("button").first).to_be_visible()
    expect(page.locator(".town > *")).to_have_count(0)


def test_without_webgl_the_case_goes_on_flat(phones, chapter):
    page = visit(phones, chapter, WITHOUT_WEBGL)
    sees(page, "Dieses Gerät kann kein 3D zeigen.")
    prop = page.get_by_role("group", name="Umsehen").get_by_role("button").last
    tap(page, prop)
    expect(prop).to_contain_class("searched")


def test_neither_a_hidden_tab_nor_a_phone_that_was_put_down_gets_frames(phones):
    page = phones.new()
    page.add_init_script(FILM + NO_PAINT)
    trials(page, "town_viewports.js")
    counts = page.evaluate("""async () => {
      const viewport = (await import("/town_viewports.js")).open({surface: "sand", daytime: "tag", sky: "klar"});
      const counts = [];
      film.hold();
      viewport.run(() => (counts[counts.length - 1]++, false));
      const hide = (value) => {
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
      };
      const tap = () => document.body.click();
      for (const change of [() => hide(true), () => hide(false), () => viewport.restWhile(() => true), () => {}, tap]) {
        counts.push(0);
        change();
        film.run(100, 250);
      }
      viewport.dispose();
      return counts;
    }""")
    assert counts == [0, 100, 100, 21, 100]


def test_the_largest_town_with_eight_places_and_animals_keeps_the_budget(phones, chapter, record_testsuite_property):
    page = visit(phones, chapter, NO_PAINT + "localStorage.setItem('wimpy-view', 'flat');")
    plan = plan_of(page)
    animals = [animal for place in plan["places"] for animal in place["animals"]]
    plan["places"] = [plan["places"][0] | {"animals": [animals[number % len(animals)]]} for number in range(8)]
    plan["town"] = {"rows": BLOCKS, "world": {"surface": "asphalt", "daytime": "nacht", "sky": "regen"}}
    cost = trials(page, "town_viewports.js")("chapterCost", plan)
    record_testsuite_property("chapter", cost)
    assert 20 < cost["calls"] <= 150
    assert 30_000 < cost["triangles"] <= 150_000
