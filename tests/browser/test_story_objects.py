"""What a story is about, from the curator's choice to the album."""

import re

from playwright.sync_api import expect

from tests.browser.detective_desk import accuse, tap
from tests.browser.phones import button
from tests.browser.screens import check_screen
from tests.browser.test_weight import first_visit

LIMIT_OF_A_CASE = 200_000
MAKE = "from tests.browser.test_story_objects import make_campaign; make_campaign()"
# Takes the boards out of the show's hands, which would go on to the next.
HOLD = "show => show.replaceWith(show.cloneNode(true))"
SHOW_BOARD = "board => document.querySelectorAll('.board').forEach(one => one.hidden = one !== board)"


def make_campaign():
    """In a process that has the server's database. As large as a case gets."""
    from cases.jobs import campaigns
    from cases.models import Animal, Campaign
    from tests.cases.sagas.made import make

    cast = list(Animal.objects.filter(part="suspect", is_active=True)[:8])
    campaign = Campaign(name="Die Uhr", kind="alibi", difficulty="leicht", drawing="mooing-clock")
    campaigns.seal_choices(campaign, campaigns.SecretChoices(culprit=cast[0].name))
    campaign.save()
    campaign.cast.set(cast)
    print(make(campaign) and cast[0].name)


def test_the_object_is_shown_spoilt_and_put_right_and_the_first_screen_is_light(phones, server):
    made = server.run("shell", "-v0", "-c", MAKE)
    assert made.returncode == 0, made.stderr
    page = phones.new(360, 640)
    page.goto("/detective/")
    page.get_by_role("button", name="Die Uhr").click()
    page.locator("#case:not([inert]) .staged").evaluate(HOLD)
    for state in ("before", "after"):
        board = page.locator(f".exhibit-board:has([src$='mooing-clock/{state}.svg'])")
        board.evaluate(SHOW_BOARD)
        expect(board.locator("[data-words]")).to_be_in_viewport(ratio=1)
        check_screen(page, f"object-{state}")

    loaded = first_visit(phones, page.url, page.context.cookies(), lambda new: new.wait_for_selector(".board"))
    total = sum(size for _, size in loaded)
    print(f"A case's first screen: {total / 1000:.0f} KB in {len(loaded)} files")
    assert any("/art/objects/" in url for url, _ in loaded)
    assert total < LIMIT_OF_A_CASE, sorted(loaded, key=lambda entry: -entry[1])[:10]

    page.goto("/detective/")
    expect(page.locator(".open-case .exhibit")).to_have_attribute("src", re.compile("mooing-clock/after"))
    check_screen(page, "object-start")
    page.locator(".open-case .entry").click()
    tap(page, button(page, "Überspringen"))
    accuse(page, made.stdout.strip())
    tap(page, button(page, "Zum Urteil"))
    spoilt, mended = page.locator(".mending .spoilt"), page.locator(".mending .mended")
    expect(mended).to_have_css("opacity", "0")
    mended.scroll_into_view_if_needed()
    expect(mended).to_have_css("opacity", "1")
    expect(spoilt).to_have_css("opacity", "0")
    check_screen(page, "object-mended")
    page.get_by_role("link", name="Zum Album").click()
    expect(page.locator(".photos .exhibit")).to_have_attribute("src", re.compile("mooing-clock/mended"))
    check_screen(page, "object-album")
