import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.detective_desk import accuse, settled, tap
from tests.browser.graphics import WITHOUT_WEBGL
from tests.browser.phones import button, press, sees
from tests.browser.saga_desk import guess, hurry, on_to, pass_show, reader, step, stock
from tests.browser.screens import check_screen

MANNERS = ("Nett plaudern", "Funde zeigen", "Streng sein")


@pytest.fixture(scope="module", autouse=True)
def sagas(server):
    stock(server)


def hold_assembly(page):
    """Each animal says what it wants, and one who listens needs few tries."""
    for seat in page.locator(".seat:not(.chair) input").all():
        for manner in MANNERS:
            if step(page) == "open" and "happy" not in seat.locator("+ img").get_attribute("src"):
                seat.check()
                tap(page, button(page, manner))
    while step(page) == "open":
        page.get_by_label("Eigene Worte").fill("Hallo, schön dich zu sehen!")
        tap(page, button(page, "Sagen"))


def charge(page, name):
    press(page, "Anklagen")
    page.get_by_role("dialog").get_by_role("radio", name=name, exact=True).check()
    tap(page, button(page, "Anklage erheben"))
    on_to(page, "hearing")


def present(page, card):
    press(page, "Einspruch!")
    tap(page, page.locator(f"#evidence button[data-act*='\"{card}\"']"))


def test_court_and_escape_with_a_lost_and_a_repeated_hearing(phones):
    page = phones.new(360, 640)
    # Drawing the chase, the fight and the drive has tests of its own.
    page.add_init_script(WITHOUT_WEBGL)
    page.goto("/detective/")
    page.get_by_role("button", name="Die große Flucht").click()
    on_to(page, "investigating")
    left_behind = page.context.new_page()
    left_behind.goto(page.url)
    guess(page, "Fenja")
    on_to(page, "open")
    check_screen(page, "detective-assembly")
    tap(page, button(page, "Nett plaudern"))
    expect(page.locator(".latest .mine")).to_have_text("Schön, euch zu sehen!")
    page.get_by_label("Eigene Worte").fill("Momo, wie geht es dir?")
    tap(page, button(page, "Sagen"))
    expect(page.get_by_role("radio", name="Momo")).to_be_checked()
    expect(page.locator(".latest .mine")).to_be_in_viewport()
    hold_assembly(page)
    sees(page, "Zum großen Fall steht da")
    hurry(page, "Momo", until="investigating")
    accuse(left_behind, "Momo")
    sees(left_behind, "kommt vor Gericht")
    expect(left_behind.locator("#refusal")).to_be_empty()
    left_behind.close()
    reader(page).investigate()
    page.reload()
    press(page, "Anklagen")
    check_screen(page, "detective-charge")
    page.keyboard.press("Escape")

    for name, way_on in (("Fenja", "Weiter ermitteln"), ("Momo", "Noch einmal verhandeln ›")):
        charge(page, name)
        press(page, "Einspruch!")
        tap(page, button(page, "Anklage zurückziehen"))
        expect(button(page, "Genug für heute – zum Epilog ›")).to_have_count(int(name == "Momo"))
        tap(page, button(page, way_on))
    charge(page, "Rocco")
    press(page, "Befragen")
    tap(page, button(page, "Warst du es?"))
    page.get_by_label("Eigene Worte").fill("Rocco lügt, das kann ich beweisen!")
    tap(page, button(page, "Sagen"))
    expect(page.locator(".latest .said").last).to_contain_text("Karte")
    expect(page.locator(".latest .said").last).to_be_in_viewport()
    check_screen(page, "detective-hearing")
    press(page, "Karte vorlegen")
    sees(page, "Davon hast du gesprochen")
    page.keyboard.press("Escape")
    press(page, "Befragen")
    tap(page, button(page, "Hohes Gericht, was muss ich beweisen?"))
    press(page, "Einspruch!")
    check_screen(page, "detective-evidence")
    page.keyboard.press("Escape")
    while step(page) == "hearing":
        present(page, reader(page).good_card()["card"])
    sees(page, "Schuldig!")
    check_screen(page, "detective-verdict")
    tap(page, button(page, "Ihm nach ›"))

    scenes.pass_chase(page)
    page.reload()
    assert "Rocco" in scenes.pass_fight(page)
    assert step(page) == "epilogue"
    pass_show(page)
    scenes.pass_drive(page)
    settled(page)
    page.reload()
    scenes.in_phase(page, "end")
    press(page, "Zum Hauptmenü")
    expect(page.get_by_role("button", name="Die große Flucht").get_by_label("durchgespielt")).to_be_visible()


def test_an_arc_is_paused_and_played_to_its_credits(phones):
    page = phones.new()
    page.goto("/detective/")
    page.get_by_role("link", name="Der kurze Bogen").click()
    press(page, "Starten")
    pass_show(page)
    page.get_by_role("link", name="Zurück").click()
    sees(page, "Noch verschlossen")
    check_screen(page, "detective-arc")
    press(page, "Weiterspielen")
    hurry(page, "Fenja", "Momo", "Rocco", until="epilogue")
    pass_show(page)
    press(page, "Starten")
    on_to(page, "credits")
    press(page, "Zum Ende")
    press(page, "Zur Übersicht")
    expect(page.get_by_text("Geschafft")).to_have_count(2)
