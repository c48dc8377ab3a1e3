import pytest
from playwright.sync_api import expect

from tests.browser.cards_table import Table, add_name, cards, open_lobby
from tests.browser.phones import button, code_of, connected, for_person, open_menu, press, sees
from tests.browser.screens import check_screen
from tests.browser.television import check_television

COUNT_TONES = """() => {
  window.tones = [];
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = (when) => tones.push(when);
}"""


@pytest.fixture
def table(phones):
    """Three phones at the start of round one; Alex judges."""
    alex = open_lobby(phones.new())
    ben, cem = phones.guest(code_of(alex), "Ben", width=360, height=640), phones.guest(code_of(alex), "Cem 🦊")
    press(alex, "Spiel starten")
    table = Table(**{"Alex": alex, "Ben": ben, "Cem 🦊": cem})
    table.begin(1)
    return table


def raised(page):
    return cards(page).and_(page.locator("[aria-pressed=true]"))


def test_three_devices_play_five_rounds_through_a_killed_server_and_again(table, server):
    alex, ben, cem = table.pages
    assert ben.evaluate("isSecureContext") is False
    check_screen(alex, "cards-judge-waits")
    check_screen(ben, "cards-hand")
    table.play_round(1)
    table.begin(2)
    played = {"Alex": table.answer("Alex")}
    check_screen(alex, "cards-played")
    hand = cards(cem).all_inner_texts()
    cards(cem).nth(3).click()
    server.kill()
    sees(ben, "Verbindung wird wiederhergestellt")
    press(cem, "Karte verdeckt ablegen")
    server.start()
    for page in table.pages:
        connected(page)
    table.decide(2, {"Cem 🦊": hand[3], **played}, look=check_screen)
    for number in range(3, 6):
        table.play_round(number)
        assert ben.evaluate("document.documentElement.scrollWidth") == 360
    table.check_end()
    sees(ben, "1 Sieg")
    check_screen(alex, "cards-winner")
    press(alex, "Neue Runde")
    table.begin(1)


def test_one_device_plays_five_rounds_through_the_name_tabs(phones):
    page = phones.new(1440, 900, reduced_motion="no-preference")
    page.goto("/cards/")
    expect(page.get_by_label("Dein Name").first).to_have_value("Alex")
    page.get_by_label("Raumcode").fill("AC")
    press(page, "Beitreten")
    sees(page, "Bitte einen 4-stelligen Code eingeben.")
    check_screen(page, "cards-start")
    open_lobby(page)
    add_name(page, "Ben")
    expect(button(page, "Spiel starten")).to_be_disabled()
    add_name(page, "Cem")
    sees(page, "Cem ist dabei.")
    sees(page, "3/6 Spieler sind dabei.")
    press(page, "Spiel starten")
    table = Table(Alex=page, Ben=page, Cem=page)
    table.begin(1)
    check_screen(page, "cards-name-tabs")
    for number in range(1, 6):
        table.play_round(number)
    table.check_end()


def test_a_mix_of_own_and_shared_devices_with_a_television(phones):
    alex = open_lobby(phones.new())
    code = code_of(alex)
    ben, television = phones.guest(code, "Ben"), phones.new(1280, 720)
    add_name(ben, "Mia")
    add_name(alex, "Oma")
    cem = phones.guest(code, "Cem")
    television.goto(f"/r/{code}/tv/")
    connected(television)
    check_television(television, "room-tv-waiting")
    press(alex, "Spiel starten")
    table = Table(Alex=alex, Ben=ben, Mia=ben, Oma=alex, Cem=cem)
    table.pages.append(television)
    for number in range(1, 6):
        table.play_round(number)
        expect(cards(television)).to_have_count(0)
    table.check_end()
    expect(television.get_by_role("img", name="QR-Code")).to_be_in_viewport()
    expect(television.locator(".tally")).to_be_in_viewport(ratio=1)
    check_television(television, "cards-tv-winner")


def test_the_selected_card_outlasts_an_update_a_reload_lost_wifi_and_a_second_tab(table):
    _, ben, _ = table.pages
    hand = cards(ben).all_inner_texts()
    cards(ben).nth(2).click()
    table.answer("Cem 🦊")
    expect(ben.get_by_role("img", name="hat abgelegt")).to_be_visible()
    expect(raised(ben)).to_be_focused()
    ben.context.set_offline(True)
    sees(ben, "Verbindung wird wiederhergestellt")
    ben.context.set_offline(False)
    connected(ben)
    expect(raised(ben)).to_have_text(hand[2])
    ben.reload()
    second = ben.context.new_page()
    second.goto(ben.url)
    for tab in (ben, second):
        expect(cards(tab)).to_have_text(hand)
        expect(raised(tab)).to_have_text(hand[2])
    button(second, "Karte verdeckt ablegen").dblclick()
    sees(ben, "Alle Antworten sind anonym.")
    expect(button(table.pages[0], "Aufdecken")).to_have_count(2)


def test_a_socket_that_looks_open_and_is_dead_is_replaced(phones):
    alex = open_lobby(phones.new())
    lines = []

    def wiretap(route):
        lines.append(route)
        upstream = route.connect_to_server()
        upstream.on_message(lambda text: route.send(text) if route not in dead else None)

    dead = []
    alex.route_web_socket("**/socket", wiretap)
    alex.reload()
    connected(alex)
    dead += lines
    phones.guest(code_of(alex), "Ben")
    sees(alex, "Ben ist dabei.")
    assert len(lines) > len(dead)


def test_below_three_the_game_pauses_a_bot_steps_in_and_cards_sound_until_muted(table):
    alex, ben, cem = table.pages
    table.play_round(1)
    press(cem, "Lobby verlassen")
    check_screen(cem, "room-question")
    press(cem, "Ja")
    sees(cem, "Neue Lobby")
    sees(ben, "Eure Punkte bleiben erhalten")
    check_screen(alex, "cards-pause")
    press(alex, "Bot einwechseln")
    table.answer("Alex")
    expect(button(ben, "Aufdecken")).to_have_count(2)
    expect(ben.locator(".scores li", has_text="Ben")).to_contain_text("1 Punkt")

    ben.evaluate(COUNT_TONES)
    for left in (1, 0):
        button(ben, "Aufdecken").first.click()
        expect(button(ben, "Aufdecken")).to_have_count(left)
        assert bool(ben.evaluate("tones.splice(0).length")) == bool(left)
        press(ben, "Ton aus")


def test_no_hand_lies_open_when_names_come_and_go_on_a_shared_phone(phones):
    alex = open_lobby(phones.new())
    ben = phones.guest(code_of(alex), "Ben", width=360, height=640)
    sisters = ["Anna-Katharina M.", "Anna-Katharina W.", "Mia"]
    for name in sisters:
        add_name(ben, name)
    press(alex, "Spiel starten")
    expect(ben.get_by_role("tab")).to_have_count(4)
    assert ben.locator(".name-tabs bdi").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    ben.get_by_role("tab", name="Mia").dblclick()
    hand = cards(ben).all_inner_texts()
    assert len(hand) == 5
    check_screen(ben, "cards-four-tabs")
    press(ben, "Karten verdecken")
    expect(cards(ben)).to_have_count(0)

    mia = phones.new()
    mia.goto("/cards/")
    expect(mia.get_by_role("link", name="Zurück zu Raum")).to_have_count(0)
    mia.get_by_role("form", name="Lobby beitreten").get_by_label("Dein Name").fill("Mia")
    mia.get_by_label("Raumcode").fill(code_of(alex))
    press(mia, "Beitreten")
    check_screen(mia, "room-join-from-a-shared-phone")
    open_menu(ben)
    for_person(ben, "Mia", "Auf ein anderes Gerät umziehen")
    mia.get_by_label("Platz-Code").fill(ben.locator(".seat-code b").inner_text())
    button(mia, "Platz übernehmen").dblclick()
    expect(cards(mia)).to_have_text(hand)
    press(ben, "Schließen")

    press(ben, "Lobby verlassen")
    sees(ben, f"verlassen Ben, {sisters[0]} und {sisters[1]} den Raum")
    press(ben, "Ja")
    sees(alex, "Eure Punkte bleiben erhalten")
    sees(ben, "Neue Lobby")
    ben.goto(f"/r/{code_of(alex)}/")
    sees(ben, "kommen zusammen zurück")
    press(ben, "Beitreten")
    connected(ben)
    ben.wait_for_load_state()
    expect(ben.get_by_role("tab")).to_have_count(3)

    ben.get_by_role("tab", name="Ben").click()
    expect(cards(ben)).to_have_count(5)
    open_menu(alex)
    for left, name in enumerate(sisters[:2]):
        for_person(alex, name, "Entfernen")
        press(alex, "Ja")
        expect(ben.get_by_role("tab")).to_have_count(2 - left)
        expect(cards(ben)).to_have_count(0)
    ben.get_by_role("tab", name="Ben").click()
    expect(cards(ben)).to_have_count(5)

    open_menu(ben)
    for_person(ben, "Ben", "Auf ein anderes Gerät umziehen")
    mia.goto(f"/r/{code_of(alex)}/?platz")
    mia.get_by_label("Platz-Code").fill(ben.locator(".seat-code b").inner_text())
    press(mia, "Platz übernehmen")
    expect(mia.get_by_role("tab")).to_have_count(2)
    expect(cards(mia)).to_have_count(0)
