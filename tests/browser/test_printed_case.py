import json
import re

from playwright.sync_api import expect

from tests.browser.phones import press
from tests.browser.screens import check_screen


def test_a_case_is_printed_accused_on_a_phone_and_reset(phones):
    case = json.loads(phones.server.run("make_case", "--kind", "pairs", "--suspects", "5", "--save").stdout)
    adult = phones.admin()
    adult.goto("/admin/cases/campaign/")
    adult.get_by_role("link", name=case["title"]).last.click()
    adult.get_by_role("link", name="Fall zum Ausdrucken").click()
    press(adult, "Seiten zum Drucken öffnen")
    address = adult.locator(".address").inner_text()
    check_screen(adult, "paper-set")

    def pages():
        return len(re.findall(rb"/Type /Page\b", adult.pdf(prefer_css_page_size=True)))

    whole = pages()
    adult.get_by_label("Urkunden").first.uncheck()
    assert whole - pages() == 4

    child = phones.new(360, 640)
    child.goto(address[address.index("/f/") :])
    check_screen(child, "paper-accusing")
    innocent = next(name for name in case["suspects"] if name != case["culprit"])
    child.get_by_label(innocent).check()
    press(child, "Anklagen")
    expect(child.get_by_role("status")).to_contain_text(f"{innocent} war es nicht.")
    check_screen(child, "paper-wrong")
    child.get_by_label(case["culprit"]).check()
    press(child, "Anklagen")
    expect(child.get_by_text(case["motive"])).to_be_visible()
    child.locator(".mended img").scroll_into_view_if_needed()
    check_screen(child, "paper-solved")

    adult.get_by_role("link", name="Zurück").click()
    press(adult, "Anklagen zurücksetzen")
    expect(adult.get_by_text("Noch keine Anklage.")).to_be_visible()
    check_screen(adult, "paper-overview")
    child.reload()
    expect(child.get_by_label(innocent)).to_be_enabled()
