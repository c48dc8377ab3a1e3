"""With reading aloud on, a case's buttons and questions are spoken."""

from playwright.sync_api import expect

from tests.browser.detective_desk import UNSHIELD, begin_case, close, collect_everything, open_sheet, settled, tap
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.screens import check_screen
from tests.browser.test_detective_rooms import TOGETHER, move, open_alone
from tests.browser.voices import Ear

AGAIN = "Wenn du das willst, tippe noch einmal."


def listen(page):
    press(page, "Vorlesen")
    ear = Ear(page)
    ear.until("dann hörst du, was darauf steht.")
    return ear


def approach_someone(page, ear):
    open_sheet(page, "Reisen")
    page.locator(".residents button").first.press("Enter")
    expect(page.locator(".bubble.theirs")).to_be_visible()
    return ear.until(reply(page))


def reply(page):
    return page.locator(".bubble.theirs").inner_text()


def tap_again(page, target):
    """A second tap counts only if it is no double tap."""
    page.wait_for_timeout(750)
    target.click()


def test_buttons_and_questions_are_said_before_what_they_bring_and_cut_off_no_reply(phones):
    page = phones.new()
    begin_case(page, "Leicht", 3)
    ear = listen(page)
    open_sheet(page, "Notizbuch")
    assert ear.until("Notizbuch") == "Notizbuch"
    close(page)
    assert ear.until("Schließen") == "Schließen"
    open_sheet(page, "Reisen")
    city = page.locator("#map-title").inner_text()
    assert ear.until(city) == f"Reisen {city}"
    close(page)
    assert "Zu " in approach_someone(page, ear)

    for _ in range(2):
        page.get_by_label("Eigene Frage").fill("Wie alt bist du?")
        tap(page, button(page, "Fragen"))
        assert ear.until(reply(page)) == f"Wie alt bist du? {reply(page)}"

    page.evaluate("speechSynthesis.isSlow = true")
    tap(page, button(page, "Was weißt du?"))
    assert ear.until("Was weißt du?") == "Was weißt du?"
    page.evaluate("speechSynthesis.speaking = false")
    assert "cancel" not in ear.until(reply(page))
    open_sheet(page, "Reisen")
    assert ear.so_far() == ""
    page.evaluate("speechSynthesis.isSlow = speechSynthesis.speaking = false")
    assert "cancel" not in ear.until(city)

    close(page)
    ear.until("Schließen")
    page.route("**/act", lambda route: route.abort())
    tap(page, button(page, "Gespräch beenden"))
    assert ear.until("noch einmal.").startswith("Gespräch beenden Keine Verbindung.")


def test_holding_or_tabbing_to_a_button_says_it_without_pressing_it(phones):
    page = phones.new()
    begin_case(page, "Leicht", 3)
    ear = listen(page)
    page.evaluate(UNSHIELD)
    button(page, "Tipp").hover()
    page.mouse.down()
    assert ear.until("Tipp") == "Tipp"
    page.mouse.up()
    button(page, "Tipp").focus()
    page.keyboard.press("Tab")
    assert ear.until("Anklagen") == "Anklagen"
    expect(page.locator("#hint")).to_have_count(0)
    tap(page, button(page, "Tipp"))
    hint = page.locator("#hint").inner_text()
    assert ear.until(hint) == f"Tipp {hint}"

    press(page, "Ton aus")
    open_sheet(page, "Reisen")
    assert ear.so_far() == ""


def test_a_tap_that_costs_something_is_said_first_and_only_a_second_one_pays(phones):
    page = phones.new(360, 640)
    begin_case(page, "Leicht", 3)
    collect_everything(page)
    ear = listen(page)
    tap(page, button(page, "Tipp"))
    ear.until("kostet aber einen Stern.")
    tap(page, button(page, "Tipp"))
    assert ear.until(AGAIN) == f"Tipp. Das kann einen Stern kosten. {AGAIN}"
    expect(page.locator("#hint")).to_contain_text("kostet aber einen Stern.")
    tap_again(page, button(page, "Tipp"))
    ear.until("Was folgt daraus?")
    tap(page, button(page, "Tipp"))
    ear.until("Daraus folgt")

    open_sheet(page, "Anklagen")
    ear.until("Wer war es?")
    accuse = button(page, "Anklage erheben")
    accuse.press("Enter")
    ear.until("Wähle zuerst aus, wen du meinst.")
    portrait = page.locator("#accusation .lineup label").first
    name = portrait.inner_text().strip()
    portrait.click()
    assert ear.until(name) == name
    accuse.dblclick()
    assert ear.until(AGAIN) == f"Anklage erheben: {name}. Das kostet einen Versuch. {AGAIN}"
    check_screen(page, "detective-spoken-warning")
    settled(page)
    tap_again(page, accuse)
    sees(page, "Du warst es!")


def test_in_a_room_each_phone_says_its_own_question_once_and_warns_before_a_vote(phones):
    anna = open_alone(phones, TOGETHER)
    ben = phones.guest(code_of(anna), "Ben")
    press(anna, "Spiel starten")
    for page in (anna, ben):
        press(page, "Überspringen")
        expect(button(page, "Reisen")).to_be_visible()
    connected(anna)
    ear = listen(anna)
    press(anna, "Reisen")
    move(anna, anna.locator(".residents button").first)
    ear.until(reply(anna))
    move(anna, button(anna, "Was weißt du?"))
    assert ear.until(reply(anna)).startswith("Was weißt du? ")

    press(ben, "Anklagen")
    name = ben.locator("#accusation .lineup label").first.inner_text().strip()
    ben.get_by_role("radio", name=name, exact=True).check()
    press(ben, "Anklage erheben")
    assert ear.until("anklagen") == f"Ben will {name} anklagen"
    press(anna, "Dafür")
    assert ear.until(AGAIN).startswith("Dafür. Die Anklage kostet")
    expect(button(anna, "Dafür")).to_have_attribute("aria-pressed", "false")
    tap_again(anna, button(anna, "Dafür"))
    sees(ben, "Du warst es!")
    assert Ear(ben).so_far() == ""
