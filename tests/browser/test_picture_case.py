"""The Bilderfall, as a child who cannot read plays it."""

from playwright.sync_api import expect

from cases.logic.kinds.pictures import script
from tests.browser import picture_child as child
from tests.browser.detective_desk import UNSHIELD
from tests.browser.phones import button, code_of, connected, press
from tests.browser.screens import check_screen
from tests.browser.television import check_television
from tests.browser.test_detective_rooms import TOGETHER, open_alone

FIRST_SCREEN_BYTES = 200_000
SHOWN_WORDS = "() => [...document.querySelectorAll('.pictures, .picture-find')].map((one) => one.innerText).join(' ')"


def said(page):
    return [line.removeprefix("Anna: ") for line in page.evaluate("speechSynthesis.log") if line != "cancel"]


def begin(page):
    page.goto("/detective/")
    page.locator("[name=pictures]").click()
    page.locator("#case:not([inert]) .pictures").wait_for()


def to_the_lineup(page):
    child.onward(page)
    child.onward(page)
    child.search(page)


def test_a_child_solves_case_after_case_by_pictures_alone_and_hears_every_word(phones):
    page = phones.new(360, 640)
    child.hide_text(page)
    begin(page)
    for _ in range(2):
        shown = set()

        def look(shown=shown):
            shown.update(page.evaluate(SHOWN_WORDS).split())

        for _ in range(2):
            look()
            child.onward(page)
        look()
        child.search(page, look)
        child.flip_misfits(page, look)
        look()
        child.tap(page, child.upright(page))
        for _ in range(2):
            look()
            child.onward(page)
        look()
        expect(page.locator(".prize .earned")).to_have_count(3)
        page.wait_for_function("(last) => speechSynthesis.last.text === last", arg=script.PRAISE)
        heard = " ".join(said(page)).split()
        assert 60 < len(heard) <= script.MOST_WORDS
        assert {word for word in shown if not word.isdigit()} <= set(heard)
        page.locator("a.big-button:not(.second)").click()
        page.locator(".next-case button").click()
        page.locator("#case:not([inert]) .pictures").wait_for()


def test_a_wrong_pointing_is_explained_and_brings_the_culprit_back(phones):
    page = phones.new(360, 640)
    begin(page)
    check_screen(page, "pictures-1-before")
    child.onward(page)
    check_screen(page, "pictures-2-after")
    child.onward(page)
    check_screen(page, "pictures-3-scene")
    child.search(page, lambda: check_screen(page, "pictures-4-find"))
    check_screen(page, "pictures-5-lineup")
    child.ask_everyone(page)
    # Of three suspects, two fit the first trace. They go, and the one who does not fit is left.
    while child.upright(page).count() > 1:
        child.tap(page, child.by_likeness(page)[0])
    check_screen(page, "pictures-6-last")
    child.tap(page, child.upright(page))
    check_screen(page, "pictures-7-accused")
    child.onward(page)
    expect(page.locator(".misfit img")).to_have_count(3)
    check_screen(page, "pictures-8-misfit")
    child.onward(page)
    check_screen(page, "pictures-9-again")
    child.flip_misfits(page)
    child.tap(page, child.upright(page))
    child.onward(page)
    check_screen(page, "pictures-10-culprit")
    child.onward(page)
    expect(page.locator(".prize .earned")).to_have_count(2)
    check_screen(page, "pictures-11-mended")

    page.get_by_role("link", name="Nächster Fall").click()
    expect(page.get_by_role("link", name="Album: 2 Sterne")).to_be_visible()
    check_screen(page, "pictures-12-start")
    page.get_by_text("Für Erwachsene").click()
    press(page, "Alle Fälle zeigen")
    expect(button(page, "Neuen Fall starten")).to_be_visible()
    check_screen(page, "pictures-13-adults")


def test_a_child_who_only_taps_where_the_hand_points_gets_to_the_end(phones):
    page = phones.new()
    page.clock.install()
    begin(page)
    hand, has_blundered = page.locator(".helping-hand"), False
    for _ in range(40):
        if page.locator(".prize:visible").count():
            break
        page.clock.run_for(10_000)
        if not has_blundered and page.locator(".portrait").count():
            child.ask_everyone(page)
            child.tap(page, child.by_likeness(page)[0])
            has_blundered = True
        page.clock.run_for(30_000)
        x, y = hand.evaluate("(one) => [parseFloat(one.style.left), parseFloat(one.style.top)]")
        page.evaluate(UNSHIELD)
        page.mouse.click(x, y)
        expect(hand).to_have_count(0)
    expect(page.locator(".prize .earned")).to_have_count(3)
    assert "Dreh die Karte zurück!" in said(page)


def test_the_first_screen_is_small_also_with_nothing_cached(phones):
    page = phones.new()
    begin(page)
    fresh = phones.new(storage_state=page.context.storage_state())
    fresh.goto(page.url, wait_until="networkidle")
    sizes = fresh.evaluate("performance.getEntries().filter((one) => one.transferSize).map((one) => one.transferSize)")
    assert 20_000 < sum(sizes) < FIRST_SCREEN_BYTES


def test_two_phones_solve_one_together_beside_a_television(phones):
    anna = open_alone(phones, TOGETHER)
    ben, tv = phones.guest(code_of(anna), "Ben", width=360, height=640), phones.new(1280, 720)
    tv.goto(f"/r/{code_of(anna)}/tv/")
    connected(tv)
    press(anna, "Bilderfall")
    expect(button(anna, "Bilderfall")).to_have_attribute("aria-pressed", "true")
    press(anna, "Spiel starten")
    for page in (ben, anna):
        child.onward(page)
        child.onward(page)
    check_television(tv, "pictures-room-tv-scene")
    child.search(anna)
    check_screen(ben, "pictures-room-lineup")
    check_television(tv, "pictures-room-tv-lineup")
    child.flip_misfits(ben)
    child.upright(ben).click()
    expect(button(anna, "Dafür")).to_be_visible()
    check_screen(anna, "pictures-room-vote")
    press(anna, "Dafür")
    anna.locator(".pictures-pointing").wait_for()
    child.onward(anna)
    ben.locator(".pictures-resolution").wait_for()
    child.onward(ben)
    expect(ben.locator(".prize .earned")).to_have_count(3)
    check_screen(ben, "pictures-room-end")
    check_television(tv, "pictures-room-tv-end")
