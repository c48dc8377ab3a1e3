from playwright.sync_api import expect

from cases.logic.variety import playable_kinds
from tests.browser.phones import button, press, sees
from tests.browser.screens import check_screen


def test_a_kind_moves_the_number_of_suspects_into_its_range(phones):
    page, smallest = phones.new(360, 640), min(playable_kinds().values(), key=lambda kind: kind.sizes[-1])
    page.goto("/detective/")
    expect(page.get_by_label("Überrasch mich")).to_be_checked()
    expect(button(page, "Neuen Fall starten")).to_be_in_viewport(ratio=1)
    (eight := page.get_by_label("8", exact=True)).check()
    page.get_by_label(smallest.title).check()
    sees(page, smallest.blurb)
    expect(eight).to_be_disabled()
    expect(page.get_by_label(str(smallest.sizes[-1]), exact=True)).to_be_checked()
    check_screen(page, "detective-kinds")
    page.get_by_label("Überrasch mich").check()
    expect(eight).to_be_enabled()
    page.get_by_label(smallest.title).check()
    press(page, "Neuen Fall starten")
    expect(button(page, "Überspringen")).to_be_visible()
    page.goto("/detective/")
    expect(page.get_by_role("link", name="Weiterspielen")).to_contain_text(smallest.title)
