"""Both of the detective's room games, on three phones and a shared screen."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.detective_desk import close
from tests.browser.phones import Phones, button, code_of, connected, press, sees
from tests.browser.screens import check_screen
from tests.browser.television import check_television
from tests.cases.providers.fake_anthropic import FLOURISH, FakeAnthropic, Reply
from tests.server import eventually

TOGETHER, MASQUERADE = "/detective/gemeinsam/", "/detective/dahinter/"


def open_alone(phones, path, screen=""):
    anna = phones.new()
    anna.goto(path)
    if screen:
        check_screen(anna, screen)
    anna.get_by_label("Dein Name").first.fill("Anna")
    press(anna, "Raum eröffnen")
    connected(anna)
    return anna


def open_room(phones, path, screen):
    anna = open_alone(phones, path, screen)
    code = code_of(anna)
    ben, cem = phones.guest(code, "Ben"), phones.guest(code, "Cem", width=360, height=640)
    tv = phones.new(1280, 720)
    tv.goto(f"/r/{code}/tv/")
    connected(tv)
    return anna, ben, cem, tv


def crash(server, *pages):
    server.kill()
    for page in pages:
        sees(page, "Verbindung wird wiederhergestellt")
    server.start()
    for page in pages:
        connected(page)


def move(page, target):
    before = page.locator("[data-move]").get_attribute("data-move")
    target.click()
    expect(page.locator("[data-move]")).not_to_have_attribute("data-move", before)


def travel(page, stop):
    press(page, "Reisen")
    move(page, stop)


def find_something(page):
    for stop in page.locator(".stops .go").all():
        travel(page, stop)
        for prop in page.get_by_role("group", name="Umsehen").get_by_role("button").all():
            move(page, prop)
            if not page.locator(".joke").inner_text():
                thing = page.locator(".find .title").inner_text()
                page.locator(".find").click()
                return thing
    raise AssertionError("every case has finds")


def propose(page, suspect):
    press(page, "Anklagen")
    sheet = page.get_by_role("dialog")
    sheet.get_by_role("radio", name=suspect, exact=True).check()
    sheet.get_by_role("checkbox").first.check()
    press(page, "Anklage erheben")


def test_three_phones_investigate_together_through_a_reconnect_and_a_server_kill(phones, server):
    anna, ben, cem, tv = open_room(phones, TOGETHER, "together-start")
    press(anna, "3")
    sees(ben, "3 Verdächtige")
    check_screen(anna, "together-lobby")
    press(anna, "Spiel starten")
    for page in (anna, ben, cem):
        press(page, "Überspringen")
        expect(button(page, "Reisen")).to_be_visible()

    thing = find_something(ben)
    place = ben.locator("h1.whereabouts").inner_text().splitlines()[0]
    expect(anna.get_by_role("list", name="Wo die anderen sind")).to_contain_text(f"Ben {place}")
    expect(tv.get_by_role("list", name="Funde")).to_contain_text(re.compile(f"{re.escape(thing)}.*von Ben", re.S))
    check_screen(anna, "together-place")
    latecomer = phones.guest(code_of(anna), "Dora", width=360, height=640)
    assert latecomer.locator(".pinboard").evaluate("board => board.scrollWidth <= board.clientWidth")
    latecomer.close()

    travel(cem, cem.locator(".stop:has(.head) .go").first)
    move(cem, cem.get_by_role("group", name="Tiere").get_by_role("button").first)
    press(cem, "Karte zeigen")
    move(cem, cem.locator("#show button", has_text="von Ben"))
    sees(cem, f"Schau mal: {thing}")
    cem.get_by_label("Eigene Frage").fill("Wo warst du denn?")
    move(anna, anna.get_by_role("group", name="Umsehen").get_by_role("button").first)
    anna.reload()
    connected(anna)
    move(cem, button(cem, "Fragen"))
    sees(cem, "Wo warst du denn?")
    move(cem, button(cem, "Was weißt du?"))
    check_television(tv, "together-board")

    suspects = tv.locator(".mugshot h3").all_inner_texts()
    press(anna, "Notizbuch")
    propose(ben, suspects[0])
    sees(tv, f"Ben will {suspects[0]} anklagen")
    notebook = anna.get_by_role("dialog")
    expect(notebook.get_by_role("timer")).to_be_in_viewport()
    check_screen(anna, "together-ballot-in-notebook")
    press(notebook, "Dagegen")
    close(anna)
    sees(cem, "Warten auf Cem")
    check_screen(cem, "together-ballot")
    crash(server, anna, ben, cem, tv)
    expect(button(anna, "Dagegen")).to_have_attribute("aria-pressed", "true")
    press(cem, "Notizbuch")
    expect(cem.locator("#notebook .cards li", has_text=thing).first).to_contain_text("von Ben")
    close(cem)
    press(cem, "Dafür")
    sees(tv, "Du warst es!")
    press(anna, "Zum Urteil")
    expect(tv.locator("[data-step=cleared], [data-step=over]")).to_be_visible()
    if tv.locator("[data-step=cleared]").count():
        sees(cem, "Du hast noch 1 Versuch.")
        press(cem, "Weiter ermitteln")
        propose(anna, suspects[1])
        press(ben, "Dafür")
        press(ben, "Zum Urteil")

    for page in (anna, ben, cem, tv):
        sees(page, "So ist es passiert")
    check_screen(cem, "together-end")
    check_television(tv, "together-tv-end")
    pay = re.search(r"(\d+) Taler Lohn|$", anna.locator("main").inner_text())[1] or "0"
    assert (pay != "0") == bool(anna.get_by_text("Fall gelöst!").count())
    cem.goto("/detective/laden/")
    expect(cem.locator(".coins").first).to_have_text(f"{pay} Taler")


def animal_of(page):
    return page.locator(".role summary bdi").inner_text()


def answer(page, words):
    page.get_by_label("Deine Worte").fill(words)
    button(page, "Senden").dblclick()


def test_three_phones_take_turns_as_wimpy_through_a_reconnect(phones):
    anna, ben, cem, tv = open_room(phones, MASQUERADE, "masquerade-start")
    pages = {"Anna": anna, "Ben": ben, "Cem": cem}
    press(anna, "90")
    check_screen(anna, "masquerade-lobby")
    press(anna, "Spiel starten")
    for number, (name, wimpy) in enumerate(pages.items(), 1):
        (found_name, found), (hidden_name, hidden) = (item for item in pages.items() if item[0] != name)
        check = check_screen if number == 1 else lambda page, name: None
        for page in pages.values():
            sees(page, f"Runde {number} von 3")
        check(wimpy, "masquerade-questions")
        check(hidden, "masquerade-role")
        masks = animal_of(found), animal_of(hidden)
        expect(wimpy.locator(".role")).to_have_count(0)
        wimpy.locator(".choosing button").first.click()
        # No question has this as its example, which would be refused.
        answer(found, "Limonahde für 2,50 €!!!")
        sees(found, "So erscheint deine Antwort")
        if number == 1:
            found.reload()
            connected(found)
            assert animal_of(found) == masks[0]
            expect(found.locator(".desk .answer")).to_contain_text("limonade für 2,50 €")
        check(found, "masquerade-desk")
        expect(tv.locator(".parade .answer")).to_have_count(0)
        answer(hidden, "Meerrettich in Maßen")

        for page in (wimpy, tv):
            expect(page.locator(".parade .answer")).to_have_count(5)
            expect(page.locator(".parade > li", has_text="meerrettich").locator(".tag")).to_have_text(masks[1])
        assert "MEERRETTICH IN MAßEN" in " ".join(tv.locator(".parade").inner_text().split())
        decoy = next(animal for animal in tv.locator(".parade .tag").all_inner_texts() if animal not in masks)
        press(wimpy, f"{masks[0]} verdächtigen")
        press(wimpy, f"{decoy} verdächtigen")
        expect(button(wimpy, "Entlarven!")).to_be_in_viewport()
        check(wimpy, "masquerade-answers")
        if number == 1:
            check_television(tv, "masquerade-tv-answers")
        press(wimpy, "Entlarven!")
        expect(tv.locator(".unmasked .found h3")).to_have_text(f"{masks[0]} war {found_name}")
        expect(tv.locator(".unmasked .hidden h3")).to_have_text(f"{masks[1]} war {hidden_name}")
        sees(tv, f"{decoy} war ein echtes Tier!")
        check(hidden, "masquerade-reveal")
        for page, rated in ((wimpy, found_name), (wimpy, hidden_name), (found, hidden_name), (hidden, found_name)):
            page.get_by_role("group", name=f"{rated} bewerten").get_by_label("2 Sterne").click()
        if number < 3:
            press(list(pages.values())[number], "Weiter: Jetzt fragst du")

    # Each had 3 as Wimpy, and 2 stars twice. Cem went unnoticed twice and Ben once.
    sees(tv, "Cem gewinnt!")
    expect(tv.locator(".standings b")).to_have_text(["13 Punkte", "10 Punkte", "7 Punkte"])
    check_screen(cem, "masquerade-end")


def test_claude_plays_the_other_animals_and_a_call_that_a_server_kill_cuts_off_is_repeated(browser, new_server):
    with (
        FakeAnthropic() as fake,
        new_server(**fake.environment) as server,
        closing(Phones(browser, server)) as phones,
    ):
        anna = open_alone(phones, MASQUERADE)
        ben = phones.guest(code_of(anna), "Ben")
        press(anna, "90")
        press(anna, "Spiel starten")
        fake.will(Reply("{|}", gate=fake.gate()))
        anna.get_by_label("Eigene Frage").fill("Magst du <Käse>?")
        press(anna, "Fragen")
        sees(ben, "Magst du <Käse>?")
        ben.get_by_label("Deine Antwort").fill("Und WIE!!!")
        press(ben, "Senden")
        sees(ben, "So erscheint deine Antwort")
        eventually(lambda: fake.requests, seconds=90)
        crash(server, anna, ben)

        expect(anna.locator(".parade .answer", has_text="mag sein.")).to_have_count(3, timeout=90_000)
        anna.locator(".parade > li", has_text="und wie!").get_by_role("button").click()
        press(anna, "Entlarven!")
        sees(ben, FLOURISH)
        expect(ben.locator(".standings b")).to_have_text(["5 Punkte", "3 Punkte"])
        assert fake.requests[0] == fake.requests[1]
        assert phones.errors == []
