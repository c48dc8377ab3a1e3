"""A family comes back under another host name, with no cookie."""

from playwright.sync_api import expect

from tests.browser.cards_table import open_lobby
from tests.browser.phones import Phones, code_of, connected, press, sees
from tests.browser.returning import a_week_passes, ask_to_return, card_of, host_page, invite_link, let_in
from tests.browser.screens import check_screen
from tests.server import OTHER_HOST


def first_evening(phones):
    papa = phones.new()
    open_lobby(papa, "Papa")
    mia = phones.guest(code_of(papa), "Mia")
    press(papa, "Als Stammtisch behalten")
    papa.get_by_label("Wie soll er heißen?").fill("Sonntagsrunde")
    with mia.expect_request("**/wieder-da/anfragen/"):
        press(papa, "Behalten")
    sees(mia, "Euer Stammtisch")
    mia.goto("/detective/")
    press(mia, "Neuen Fall starten")
    mia.wait_for_url("**/fall/**")
    return mia.url.removeprefix(phones.server.origin)


def test_two_people_come_back_to_their_table_and_a_stranger_does_not(browser, new_server):
    with new_server(SPIELEABEND_LOG="info") as server:
        phones = Phones(browser, server)
        mias_case = first_evening(phones)
        phones.close()
        server.stop()
        a_week_passes(server)
        server.move_to(OTHER_HOST).start()

        laptop = host_page(phones)
        assert laptop.url == f"{server.origin}/gastgeber/"
        check_screen(laptop, "host-page")
        table = invite_link(laptop)
        papa, mia, stranger = phones.new(), phones.new(360, 640), phones.new()
        mia.goto(table)
        check_screen(mia, "join-as-returner")
        ask_to_return(stranger, table.partition("?")[0], "Mia")
        ask_to_return(papa, table, "Papa")
        ask_to_return(mia, table, "mia")
        check_screen(mia, "return-waiting")
        expect(card_of(laptop, mia)).to_contain_text("1 angefangener Fall")
        check_screen(laptop, "host-page-asked")

        let_in(laptop, papa)
        connected(papa)
        expect(card_of(papa, mia)).to_contain_text("Mehrere fragen unter diesem Namen")
        check_screen(papa, "room-asked")
        let_in(papa, mia)
        connected(mia)
        expect(papa.locator(".person .name")).to_have_text(["Papa", "Mia"])
        card_of(papa, stranger).get_by_role("button", name="Abweisen").click()
        sees(stranger, "Deine Anfrage wurde abgewiesen")
        check_screen(stranger, "return-refused")

        press(papa, "Bot dazuholen")
        press(papa, "Spiel starten")
        expect(papa.locator("#regions")).to_have_attribute("data-scene", "match")
        press(stranger, "Noch einmal fragen")
        expect(papa.locator(".return-card:not([open])")).to_be_visible()
        check_screen(papa, "match-asked")
        press(stranger, "Abbrechen")
        expect(papa.locator(".return-card")).to_have_count(0)
        assert (mia.goto(mias_case).status, stranger.goto(mias_case).status) == (200, 404)

        # The home-screen app has cookies of its own, and the browser beside it nods.
        app = phones.new()
        for url, name in (("/", "hub"), ("/detective/", "detective"), ("/wieder-da/", "return")):
            app.goto(url)
            check_screen(app, f"{name}-unknown")
        ask_to_return(app, "/detective/", "Mia")
        card_of(laptop, app).get_by_role("link", name="Anderes Profil suchen").click()
        check_screen(laptop, "host-search")
        mia.goto("/")
        expect(card_of(mia, app)).to_be_visible()
        check_screen(mia, "hub-asked")
        let_in(mia, app)
        sees(app, "Alles ist wieder da: 1 angefangener Fall")
        check_screen(app, "return-welcome")
        app.get_by_role("link", name="Weiter").click()
        expect(app.locator(f'a[href="{mias_case}"]')).to_be_visible()
        phones.close()

    assert phones.errors == []
    assert "Traceback" not in server.output
    key = (server.data / "secrets" / "host-link").read_text()
    assert "POST /gastgeber/anmelden/ 302" in server.output
    assert [line.startswith("http") for line in server.output.splitlines() if key in line] == [True, True]
