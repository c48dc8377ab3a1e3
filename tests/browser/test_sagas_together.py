"""A family plays a saga on three phones and a television, and goes on a week later under another host name."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import scenes, table_desk
from tests.browser.graphics import NO_PAINT, WITHOUT_WEBGL
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.returning import a_week_passes, ask_to_return, card_of, host_page, invite_link, let_in
from tests.browser.saga_desk import stock
from tests.browser.screens import check_screen
from tests.browser.test_detective_rooms import TOGETHER, find_something, open_room
from tests.server import OTHER_HOST

SAGA = "Die große Flucht"
EARNED = re.compile(r"[123] Stern.*(30|60|100) Taler", re.DOTALL)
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


@pytest.fixture(scope="module")
def server(new_server):
    """Its own, since it moves."""
    with new_server() as server:
        stock(server)
        yield server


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


def charge(page, suspect, seconder, evidence=()):
    press(page, "Anklagen")
    page.get_by_role("dialog").get_by_role("radio", name=suspect, exact=True).check()
    for card in evidence:
        page.locator(f'[name=evidence][value="{card}"]').press("Space")
    press(page, "Anklage erheben")
    press(seconder, "Dafür")


def first_evening(server, anna, ben, cem, tv):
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
    proof = table_desk.run(server, f"do_the_legwork({code_of(anna)!r})")
    expect(anna.locator(f'[name=evidence][value="{proof[-1]}"]')).to_be_attached()
    charge(anna, "Fenja", cem, proof)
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


def keep_the_table(anna, tv):
    press(anna, "Als Stammtisch behalten")
    anna.get_by_label("Wie soll er heißen?").fill("Die Spürnasen")
    press(anna, "Behalten")
    press(tv, "Anklopfen")
    press(anna, "Hereinlassen")
    connected(tv)


def come_back(phones):
    """With no cookie anywhere. The laptop lets Anna in and becomes the television, and she lets in the others."""
    laptop, anna, ben, cem = host_page(phones, 1280, 720), phones.new(), phones.new(), phones.new(360, 640)
    ben.add_init_script(NO_PAINT)
    anna.add_init_script(WITHOUT_WEBGL)
    cem.add_init_script(WITHOUT_WEBGL)
    table = invite_link(laptop)
    ask_to_return(anna, table, "Anna")
    expect(card_of(laptop, anna)).to_contain_text(EARNED)
    check_screen(laptop, "saga-return")
    let_in(laptop, anna)
    connected(anna)
    laptop.goto(laptop.get_by_role("link", name="TV-Ansicht").get_attribute("href"))
    connected(laptop)
    for page, name in ((ben, "Ben"), (cem, "Cem")):
        ask_to_return(page, table, name)
        expect(card_of(anna, page)).to_contain_text(EARNED)
        let_in(anna, page)
        connected(page)
    sees(cem, "Weiter: Kapitel 2")
    for page in (anna, cem, laptop):
        check_screen(page, "saga-a-week-later")
    return anna, ben, cem, laptop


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
    for page in phones:
        # Whoever made the last find is shown it for its reading time, which can outlast a test's patience.
        find = page.locator("button.find")
        page.add_locator_handler(find, lambda shown: shown.evaluate_all("all => all.forEach(one => one.remove())"))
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


def test_a_family_plays_a_chapter_comes_back_on_another_network_and_wins_in_court(phones, server):
    pages = anna, ben, cem, tv = open_room(phones, TOGETHER, "")
    keep_the_table(anna, tv)
    first_evening(server, *pages)

    phones.close()
    server.stop()
    a_week_passes(server)
    server.move_to(OTHER_HOST).start()

    pages = anna, ben, cem, tv = come_back(phones)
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
    anna.goto(f"/r/{code_of(anna)}/chronik/")
    expect(anna.locator(".standings").first).to_contain_text("3 Siege")
    anna.locator(".evenings a").first.click()
    check_screen(anna, "saga-chronicle")
    ben.goto("/detective/album/")
    expect(ben.locator(".photos li:not(.vacant)")).to_have_count(3)
