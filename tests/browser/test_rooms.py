import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.cards_table import cards, open_lobby
from tests.browser.phones import button, code_of, connected, for_person, open_menu, press, sees
from tests.browser.screens import check_screen
from tests.server import eventually

FAMILY = "👨\u200d👩\u200d👧"


def test_the_qr_code_and_the_copied_link_lead_in_when_the_host_is_on_localhost(phones, server):
    alex = phones.new(1440, 900)
    alex.goto(f"http://localhost:{server.port}/")
    check_screen(alex, "hub-wide")
    alex.get_by_role("link", name="Crazy Cards").click()
    press(alex, "Lobby erstellen")
    connected(alex)
    qr_code = alex.get_by_role("img", name="QR-Code")
    link = eventually(lambda: zxingcpp.read_barcode(Image.open(io.BytesIO(qr_code.screenshot())))).text
    assert link.startswith(f"{server.origin}/r/{code_of(alex)}/?i=")
    alex.get_by_text("Handy kommt nicht rein?").click()
    sees(alex, "Firewall")

    ben = phones.new()
    ben.goto(link)
    ben.get_by_label("Dein Name").fill("alex")
    press(ben, "Beitreten")
    sees(ben, "„Alex“ ist schon im Raum")
    check_screen(ben, "room-join")
    ben.get_by_label("Dein Name").fill("Ben" + FAMILY * 16)
    press(ben, "Beitreten")
    connected(ben)
    expect(alex.locator(".person .name").last).to_have_text("Ben" + FAMILY * 15)
    press(ben, "Link kopieren")
    sees(ben, "Link kopiert.")
    field = ben.get_by_label("Weitere Person an diesem Gerät")
    field.evaluate("field => field.removeAttribute('data-longest')")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)


def test_the_host_locks_removes_hands_over_and_switches_game(phones):
    alex = open_lobby(phones.new())
    code, field = code_of(alex), alex.get_by_label("Weitere Person an diesem Gerät")
    field.fill("halb getip")
    ben, cem = phones.guest(code, "Ben"), phones.guest(code, "Cem")
    sees(alex, "Cem ist dabei.")
    expect(field).to_have_value("halb getip")
    expect(field).to_be_focused()
    check_screen(alex, "room-waiting")

    press(alex, "Raum abschließen")
    for_person(alex, "Cem", "Entfernen")
    sees(cem, "Der Host hat dich aus dem Raum entfernt.")
    press(cem, "Beitreten")
    expect(cem.get_by_role("alert")).to_contain_text("abgeschlossen")
    for_person(alex, "Ben", "Zum Host machen")
    expect(button(alex, "Spiel starten")).to_have_count(0)
    press(ben, "Anderes Spiel")
    check_screen(ben, "room-other-games")
    press(ben, "Whowolf")
    expect(alex).to_have_title(f"{code} · Whowolf")
    sees(alex, "Als Nächstes spielt ihr „Whowolf“.")
    alex.close()
    connected(ben)
    press(ben, "Raum öffnen")
    expect(button(ben, "Raum abschließen")).to_be_visible()
    press(cem, "Beitreten")
    sees(cem, "Zeig diese Zeichen")
    check_screen(cem, "room-door")


def test_a_dead_phone_is_skipped_and_its_seat_given_to_a_new_device(phones):
    alex = open_lobby(phones.new())
    code = code_of(alex)
    ben, cem = phones.guest(code, "Ben"), phones.guest(code, "Cem")
    press(alex, "Spiel starten")
    expect(cards(ben)).to_have_count(5)
    hand = cards(ben).all_inner_texts()
    ben.close()
    late = phones.guest(code, "Dora")
    sees(late, "Du schaust zu")
    expect(button(alex, "Ben überspringen")).to_be_visible(timeout=40_000)
    press(alex, "Ben überspringen")
    sees(late, "Warten auf Cem …")

    open_menu(alex)
    for_person(alex, "Ben", "Platz an neues Gerät geben")
    expect(alex.locator(".seat-code")).to_be_visible()
    check_screen(alex, "room-menu")
    spare = phones.new()
    spare.goto("/")
    check_screen(spare, "hub")
    spare.get_by_label("Raumcode").fill(f" {code.lower()}")
    press(spare, "Beitreten")
    spare.get_by_label("Platz-Code").fill(alex.locator(".seat-code b").inner_text())
    press(spare, "Platz übernehmen")
    expect(cards(spare)).to_have_text(hand)
    sees(cem, "Ben spielt jetzt auf einem neuen Gerät.")


def test_the_printed_link_makes_an_admin_who_can_close_a_room(phones):
    alex, admin = open_lobby(phones.new()), phones.admin()
    admin.get_by_role("link", name="Räume", exact=True).click()
    admin.get_by_role("row", name=code_of(alex)).get_by_role("checkbox").check()
    admin.get_by_label("Aktion:").select_option("close")
    press(admin, "Ausführen")
    sees(admin, "1 Raum geschlossen.")
    sees(alex, "Hier spielt gerade niemand")
    check_screen(alex, "room-closed")
    alex.goto("/nirgends/")
    check_screen(alex, "error")


def double_tap(page, control):
    """As a thumb does it: the second tap comes after the server's answer, on whatever is there by then."""
    control.click(trial=True)
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    page.wait_for_timeout(120)
    page.mouse.click(*spot)


def test_second_taps_are_silent_and_a_question_goes_away_with_its_reason(phones):
    alex = open_lobby(phones.new())
    ben = phones.guest(code_of(alex), "Ben")
    double_tap(alex, button(alex, "Raum abschließen"))
    double_tap(alex, button(alex, "Bot dazuholen"))
    alex.get_by_label("Weitere Person an diesem Gerät").fill("Mia")
    button(alex, "Hinzufügen").dblclick()
    alex.get_by_label("Optionen für Alex").click()
    alex.get_by_label("Neuer Name für Alex").fill("Alexa")
    check_screen(alex, "room-own-name")
    press(alex, "Umbenennen")
    expect(ben.locator(".person .name")).to_have_text(["Alexa", "Ben", "Blechbert", "Mia"])
    sees(ben, "Abgeschlossen")
    expect(alex.locator("#refusal")).to_be_empty()

    second = alex.context.new_page()
    second.goto("/cards/")
    check_screen(second, "cards-start-with-an-open-room")
    second.get_by_role("link", name="Zurück zu Raum").click()
    connected(second)
    double_tap(ben, button(ben, "Zurück"))
    expect(ben.get_by_role("dialog")).to_be_visible()
    press(second, "Spiel starten")
    expect(cards(ben)).to_have_count(5)
    expect(ben.get_by_role("dialog")).to_have_count(0)
