from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.detective_desk import tap
from tests.browser.phones import button, press, sees
from tests.browser.saga_desk import guess, on_server, on_to, pass_show, reader, step

MANNERS = ("Nett plaudern", "Funde zeigen", "Streng sein")


def hold_assembly(page):
    """Each animal says what it wants, and one who listens needs few tries."""
    for seat in page.get_by_role("radio").all():
        seat.check()
        for manner in MANNERS:
            if step(page) == "open" and "happy" not in seat.locator("+ img").get_attribute("src"):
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


def test_court_and_escape_with_a_lost_and_a_repeated_hearing(phones, server):
    on_server(server, "stock_the_escape()")
    page = phones.new(360, 640)
    page.goto("/detective/")
    page.get_by_role("button", name="Die große Flucht").click()
    guess(page, "Fenja")
    on_to(page, "open")
    hold_assembly(page)
    sees(page, "Zum großen Fall steht da")
    guess(page, "Momo")
    on_to(page, "investigating")
    reader(page).investigate()
    page.reload()

    for name, way_on in (("Fenja", "Weiter ermitteln"), ("Momo", "Noch einmal verhandeln ›")):
        charge(page, name)
        press(page, "Einspruch!")
        tap(page, button(page, "Anklage zurückziehen"))
        expect(button(page, "Genug für heute – zum Epilog ›")).to_have_count(int(name == "Momo"))
        tap(page, button(page, way_on))
    charge(page, "Rocco")
    while step(page) == "hearing":
        present(page, reader(page).good_card()["card"])
    sees(page, "Schuldig!")
    tap(page, button(page, "Ihm nach ›"))

    scenes.pass_chase(page)
    page.reload()
    assert "Rocco" in scenes.pass_fight(page)
    assert step(page) == "epilogue"
    pass_show(page)
    scenes.pass_drive(page)
    press(page, "Zum Hauptmenü")
    expect(page.get_by_role("button", name="Die große Flucht").get_by_label("durchgespielt")).to_be_visible()


def test_an_arc_grows_while_it_is_played(phones, server):
    on_server(server, "stock_the_arc()")
    page = phones.new()
    page.goto("/detective/")
    page.get_by_role("link", name="Der wachsende Bogen").click()
    press(page, "Starten")
    guess(page, "Fenja")
    pass_show(page)
    page.get_by_role("link", name="Zurück").click()
    press(page, "Weiterspielen")
    guess(page, "Momo", "Rocco")
    on_to(page, "epilogue")
    pass_show(page)
    sees(page, "Wird noch geschrieben")
    expect(button(page, "Starten")).to_have_count(0)

    on_server(server, "grow_the_arc()")
    page.reload()
    press(page, "Starten")
    guess(page, "Fenja", "Momo", "Rocco")
    on_to(page, "epilogue")
    pass_show(page)
    press(page, "Starten")
    on_to(page, "credits")
    press(page, "Zum Ende")
    press(page, "Zur Übersicht")
    expect(page.get_by_text("Geschafft")).to_have_count(3)
