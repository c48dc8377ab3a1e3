import pytest
from playwright.sync_api import expect

from tests.browser.detective_desk import accuse, begin_case, close, collect_everything, open_sheet
from tests.browser.phones import press, sees
from tests.browser.screens import check_screen
from tests.browser.test_detective import deduce


@pytest.mark.parametrize(("width", "height", "suspects"), [(390, 844, 4), (1440, 900, 6)])
def test_a_case_is_solved_by_what_the_suspects_wear(phones, width, height, suspects):
    page = phones.new(width, height)
    for _ in range(20):
        begin_case(page, "leicht", suspects)
        if page.locator(".alibi-board .seen").count():
            break
    expect(page.locator(".alibi-board .seen img")).to_have_count(suspects)
    check_screen(page, f"seen-scene-{width}")
    collect_everything(page)
    open_sheet(page, "Notizbuch")
    culprit, evidence = deduce(page)
    check_screen(page, f"seen-notebook-{width}")
    close(page)
    trace = page.locator("#bag img[src*='/outfits/trace/']").first.get_attribute("src")
    worn = page.locator(f".alibi-board .seen img[alt^='{culprit}, ']").get_attribute("src")
    assert trace.partition("?")[0] == worn.replace("/icon/", "/trace/")
    open_sheet(page, "Anklagen")
    check_screen(page, f"seen-lineup-{width}")
    close(page)
    accuse(page, culprit, evidence)
    check_screen(page, f"seen-accused-{width}")
    press(page, "Zum Urteil")
    sees(page, "Lückenlos bewiesen")
    check_screen(page, f"seen-resolution-{width}")
