"""Crazy Cards reads the table aloud, and a hand only when its player asks."""

from playwright.sync_api import expect

from games.cards.rules.sentence import SPOKEN_GAP
from tests.browser.cards_table import Table, add_name, cards, open_lobby
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.screens import check_screen
from tests.browser.television import check_television
from tests.browser.voices import GOOGLE, Ear, with_voices

MY_CARDS = "Meine Karten vorlesen"


def question(page):
    return page.get_by_role("region", name="Frage").get_attribute("data-says")


def hand(page):
    return [text.replace("\xad", "") for text in cards(page).all_inner_texts()]


def test_a_television_reads_each_sentence_once_and_a_phone_its_hand_on_request(phones, server):
    alex = open_lobby(phones.new())
    ben, cem = phones.guest(code_of(alex), "Ben", width=360, height=640), phones.guest(code_of(alex), "Cem")
    tv = phones.new(1280, 720)
    tv.goto(f"/r/{code_of(alex)}/tv/")
    press(alex, "Spiel starten")
    table, ear = Table(Alex=alex, Ben=ben, Cem=cem), Ear(tv)
    table.begin(1)
    press(tv, "Vorlesen")
    assert ear.until(question(tv)) == question(tv)
    assert SPOKEN_GAP in question(tv) or question(tv).endswith("?")
    expect(button(tv, MY_CARDS)).to_have_count(0)
    tv.reload()
    connected(tv)
    expect(button(tv, "Vorlesen")).to_have_attribute("aria-pressed", "true")
    check_television(tv, "cards-aloud-tv")

    press(ben, MY_CARDS)
    assert Ear(ben).until(hand(ben)[-1]) == " ".join(hand(ben))
    press(ben, "Vorlesen")
    Ear(ben).until(question(ben))
    table.answer("Ben")
    assert Ear(ben).so_far() == ""
    table.answer("Cem")

    tv.evaluate("speechSynthesis.isSlow = true")
    for left in (2, 1):
        expect(button(alex, "Aufdecken")).to_have_count(left)
        button(alex, "Aufdecken").first.click()
    expect(tv.locator(".combinations p")).to_have_count(2)
    first, second = tv.locator(".combinations p").all_text_contents()
    assert ear.until(first) == first
    tv.evaluate("speechSynthesis.isSlow = speechSynthesis.speaking = false")
    assert ear.until(second) == second
    Ear(ben).until(second)
    ben.locator(".combinations p").first.click()
    assert Ear(ben).until(first) == first

    server.kill()
    sees(tv, "Verbindung wird wiederhergestellt")
    server.start()
    for page in (tv, alex, ben):
        connected(page)
    press(ben, "Ton aus")
    button(alex, "Diese Karte wählen").first.click()
    author = tv.locator(".author bdi").inner_text()
    assert ear.until(first) == f"{author} bekommt einen Punkt für: {first}"
    press(alex, "Nächste Runde")
    sees(tv, "RUNDE 2 / 5")
    assert ear.until(question(tv)) == question(tv)
    assert [Ear(page).so_far() for page in table.pages] == ["", "", ""]


def test_on_a_shared_phone_a_hand_falls_silent_when_it_is_covered(phones):
    page = open_lobby(phones.new())
    for name in ("Ben", "Cem"):
        add_name(page, name)
    press(page, "Spiel starten")
    table, ear = Table(Alex=page, Ben=page, Cem=page), Ear(page)
    press(page, "Vorlesen")
    ear.until(question(page))
    expect(button(page, MY_CARDS)).to_have_count(0)
    page.get_by_role("tab", name="Ben").click()
    first = hand(page)[0]
    page.evaluate("speechSynthesis.isSlow = true")
    press(page, MY_CARDS)
    expect(cards(page).first).to_have_css("outline-style", "solid")
    page.get_by_role("tab", name="Cem").click()
    assert ear.until("cancel") == f"{first} cancel"
    check_screen(page, "cards-aloud-shared")
    page.evaluate("speechSynthesis.isSlow = false")
    press(page, "Karten verdecken")
    table.answer("Ben")
    table.answer("Cem")
    assert ear.until("weiter.") == "Alle Karten liegen. Gib das Gerät an Alex weiter."


def test_a_phone_says_why_it_reads_nothing(phones):
    page = phones.new()
    page.add_init_script(with_voices(GOOGLE))
    open_lobby(page)
    for name in ("Ben", "Cem"):
        add_name(page, name)
    press(page, "Spiel starten")
    press(page, "Vorlesen")
    sees(page, "Dieses Gerät hat keine eigene deutsche Stimme.")
    press(page, "Ton aus")
    page.get_by_role("tab", name="Ben").click()
    press(page, MY_CARDS)
    sees(page, "Der Ton ist aus.")
    assert page.evaluate("speechSynthesis.used") == []
