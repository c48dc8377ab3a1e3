"""A key is pasted at the server itself, and a missing price is entered."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Phones, press, sees
from tests.browser.screens import check_screen
from tests.cases.providers.fake_anthropic import KEY, FakeAnthropic


def test_the_advice_on_an_open_line_leads_to_a_page_that_takes_the_key(browser, new_server):
    with FakeAnthropic() as fake:
        environment = fake.environment | {"ANTHROPIC_API_KEY": "", "ANTHROPIC_MODEL": "claude-sonnet-4-5"}
        with new_server(**environment) as server:
            phones = Phones(browser, server)
            page = phones.admin(390, 844)
            # Every test's browser is on the server's machine, so this one comes as through a plain proxy.
            page.set_extra_http_headers({"X-Forwarded-For": "192.0.2.7"})
            page.goto("/admin/cases/providerkey/")
            expect(page.get_by_label("Neuer Schlüssel")).to_have_count(0)
            check_screen(page, "admin-keys-open-line")

            page.set_extra_http_headers({})
            page.goto(re.search(r"http://localhost[^\s,]+", page.locator("#content").inner_text())[0])
            page.get_by_label("Benutzername").fill("oma")
            page.get_by_label("Passwort").fill("sieben schlaue Eulen")
            press(page, "Anmelden")
            page.get_by_label("Neuer Schlüssel").first.fill(KEY)
            page.keyboard.press("Enter")
            sees(page, "Der Schlüssel ist gespeichert.")

            page.get_by_role("link", name="Preis eintragen").click()
            page.get_by_label("Eingabe").fill("3")
            page.get_by_label("Ausgabe").fill("15")
            page.keyboard.press("Enter")
            expect(page.locator("#result_list")).to_contain_text("claude-sonnet-4-5")
            expect(page.get_by_role("link", name="Preis eintragen")).to_have_count(0)
            check_screen(page, "admin-prices")
            phones.close()
    assert phones.errors == []
