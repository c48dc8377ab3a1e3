"""A family plays a saga on three phones and a television, over two evenings."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes, table_desk
from tests.browser.graphics import NO_PAINT, WITHOUT_WEBGL
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.saga_desk import stock
from tests.browser.screens import check_screen
from tests.browser.test_detective_rooms import TOGETHER, crash, find_something, open_room

SAGA = "Die große Flucht"
# Text that is drawn, and is too small or lies outside the screen.
UNREADABLE = """() => {
  const walker = document.createTreeWalker(document.querySelector(".on-television"), NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const { data, parentElement: holder } = walker.currentNode;
    if (!data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
    if (holder.closest(".visually-hidden")) continue;
    const [size, box] = [parseFloat(getComputedStyle(holder).fontSize), holder.getBoundingClientRect()];
    const scrolls = holder.closest(".told-text, .roll-window, .panel");
    if (size < 18 || (!scrolls && (box.top < -1 || box.bottom > innerHeight + 1))) found.push(`${size}: ${data}`);
  }
  return found;
}"""


@pytest.fixture(scope="module", autouse=True)
def sagas(server):
    stock(server)


def check_stage(tv, name):
    check_screen(tv, f"saga-{name}")
    assert tv.locator(".on-television").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert tv.evaluate(UNREADABLE) == []


def go_on(page, *others):
    regions = page.locator("#regions")
    phase = regions.get_attribute("data-phase")
    page.locator("#onward, [data-onward]").first.click()
    for one in (page, *others):
        expect(one.locator("#regions")).not_to_have_attribute("data-phase", phase)


def charge(page, suspect, seconder):
    press(page, "Anklagen")
    page.get_by_role("dialog").get_by_role("radio", name=suspect, exact=True).check()
    press(page, "Anklage erheben")
    press(seconder, "Dafür")


def first_evening(anna, ben, cem, tv):
    anna.get_by_text("Sagas und Arcs ansehen").click()
    check_screen(anna, "saga-choice")
    anna.get_by_role("button", name=SAGA).click()
    sees(tv, "2 Kapitel und Finale")
    press(anna, "Spiel starten")
    sees(cem, "Schaut auf den Fernseher!")
    check_screen(cem, "saga-remote")
    check_stage(tv, "titles")
    assert ben.locator("[data-sound], [data-music]").count() == 0
    while not tv.locator(".show-telling").count():
        go_on(ben, tv)
    check_stage(tv, "opening")
    press(cem, "Auch hier zeigen")
    expect(cem.get_by_role("region", name="Erzählung")).to_be_visible()
    check_screen(cem, "saga-opening")
    press(cem, "Nur am Fernseher")
    while not button(ben, "Reisen").count():
        go_on(ben)
    find_something(ben)
    charge(anna, "Fenja", cem)
    press(ben, "Zum Urteil")
    sees(tv, "Fenja war es")
    check_stage(tv, "unmasking")
    check_screen(cem, "saga-resolution")
    go_on(cem, tv)
    sees(tv, "Kapitel 1 geschafft!")
    check_stage(tv, "rest")
    check_screen(anna, "saga-rest")
    press(anna, "Für heute aufhören")
    sees(ben, "Weiter: Kapitel 2")


def assembly(anna, ben, cem, tv):
    cem.get_by_label("Eigene Worte").fill("Momo, wie geht es dir?")
    press(cem, "Sagen")
    sees(tv, "Cem: Momo, wie geht es dir?")
    press(ben, "Streng sein")
    sees(tv, "Runde 2")
    check_stage(tv, "assembly")
    check_screen(cem, "saga-assembly")


def court(cards, anna, ben, cem, tv):
    phones = (anna, ben, cem)
    charge(ben, "Rocco", anna)
    sees(tv, "Das hohe Gericht zieht ein")
    check_stage(tv, "court-entry")
    go_on(anna, ben, cem, tv)
    assert all(page.locator(".hand .cards button").count() for page in phones)
    check_screen(cem, "saga-hand")
    for number, card in enumerate(cards):
        [holder] = [page for page in phones if page.locator(f"#held-{card}").count()]
        holder.locator(f"#held-{card}").click()
        seconder = cem if holder is not cem else anna
        sees(tv, "will das hier vorlegen")
        if not number:
            check_stage(tv, "hearing")
            check_screen(seconder, "saga-ballot")
        press(seconder, "Dafür")
        for page in (*phones, tv):
            expect(page.locator(".ballot")).to_have_count(0)
        if tv.locator(".verdict").count():
            break
    sees(tv, "Schuldig!")
    check_stage(tv, "verdict")
    check_screen(cem, "saga-verdict")


def test_a_family_plays_a_chapter_comes_back_and_wins_in_court(phones, server):
    pages = anna, ben, cem, tv = open_room(phones, TOGETHER, "")
    first_evening(*pages)

    ben.add_init_script(NO_PAINT)
    anna.add_init_script(WITHOUT_WEBGL)
    cem.add_init_script(WITHOUT_WEBGL)
    crash(server, *pages)
    for page in (anna, ben, cem):
        page.reload()
        connected(page)
    press(anna, "Spiel starten")
    sees(tv, "Was bisher geschah")
    sees(tv, "Fenja war es.")
    check_stage(tv, "recap")
    while not tv.locator(".assembly").count():
        go_on(anna, ben, cem, tv)
    assembly(*pages)
    court(table_desk.run(server, f"prepare_the_charge({code_of(anna)!r})"), *pages)

    go_on(anna, *pages)
    press(ben, "Ich fahre!")
    scenes.in_phase(ben, "opening")
    ben.keyboard.press("Space")
    press(anna, "Anfeuern!")
    sees(tv, "1-mal angefeuert")
    expect(ben.locator("[data-cheers]")).to_have_attribute("data-cheers", "1")
    check_stage(tv, "chase")
    check_screen(anna, "saga-chase")
    press(anna, "Überspringen")
    sees(tv, "Erwischt!")
    check_stage(tv, "caught")
    go_on(anna, *pages)
    check_stage(tv, "fight")
    press(cem, "Ich kämpfe!")
    scenes.pass_fight(cem)
    sees(tv, "Epilog")

    tv.close()
    expect(cem.get_by_role("region", name="Erzählung")).to_be_visible(timeout=40_000)
    go_on(cem)
    scenes.pass_drive(cem)
    press(cem, "Weiter ›")
    sees(anna, "Saga gelöst!")
    ben.goto("/detective/album/")
    expect(ben.locator(".photos li:not(.vacant)")).to_have_count(3)
