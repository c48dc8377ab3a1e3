"""A place as a player sees it: what stands there, what peeks out, and what a tap does."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.detective_desk import begin_case, places, settled, tap
from tests.browser.screens import check_screen
from tests.browser.test_weight import first_visit

SIZES = ((360, 640), (390, 844), (640, 360), (844, 390), (768, 1024), (1440, 900))
TARGETS = """() => [...document.querySelectorAll(".screen button, .screen a")]
    .map(one => one.getBoundingClientRect()).filter(box => box.width).map(box => box.toJSON())"""
LIMIT_OF_A_CASE = 200_000


def assert_apart_and_in_reach(page):
    page.mouse.move(0, 0)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(TARGETS)
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44, (width, box)
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, (width, box)
        for a, b in combinations(boxes, 2):
            gaps = a["left"] - b["right"], b["left"] - a["right"], a["top"] - b["bottom"], b["top"] - a["bottom"]
            assert max(gaps) > -1, (width, a, b)


def test_what_peeks_out_is_a_find_the_rest_are_jokes_and_nothing_overlaps(phones):
    page, finds, jokes = phones.new(360, 640), 0, 0
    begin_case(page, "leicht", 8)
    page.reload()
    expect(page.locator(".story-object")).to_be_visible()
    assert_apart_and_in_reach(page)
    for _ in places(page):
        assert_apart_and_in_reach(page)
        for prop in page.get_by_role("group", name="Umsehen").get_by_role("button").all():
            peeks = "da guckt etwas hervor" in prop.get_attribute("aria-label")
            assert prop.locator(".peek").count() == peeks
            prop.press("Enter")
            settled(page)
            if peeks:
                page.locator(".find").press("Enter")
            else:
                expect(page.locator(".joke > span")).to_be_in_viewport(ratio=1)
                expect(prop.locator(".surprise")).to_be_visible()
            expect(prop).to_be_focused()
            expect(prop.locator(".peek")).to_have_count(0)
            finds, jokes = finds + peeks, jokes + (not peeks)
    assert finds >= jokes > 0
    check_screen(page, "detective-searched")


def test_the_object_tells_the_deed_again_and_the_first_screen_is_light(phones):
    page = phones.new()
    begin_case(page, "leicht", 5)
    deed = page.locator("#deed").inner_text()
    loaded = first_visit(phones, page.url, page.context.cookies(), lambda new: new.wait_for_selector(".story-object"))
    print(f"crime scene: {sum(size for _, size in loaded) / 1000:.0f} KB in {len(loaded)} files")
    assert sum(size for _, size in loaded) < LIMIT_OF_A_CASE, sorted(loaded, key=lambda entry: -entry[1])[:10]

    tap(page, page.get_by_role("button", name="Tipp"))
    expect(page.locator("#deed")).to_have_count(0)
    for _ in range(2):
        tap(page, page.get_by_role("button", name="Was ist passiert?"))
        expect(page.locator(".retelling")).to_have_text(deed)
        check_screen(page, "detective-retelling")
        page.keyboard.press("Escape")
        expect(page.locator(".retelling")).to_have_count(0)
