"""Gets a test through the chase, the showdown and the drive, as a player in a hurry would."""

from playwright.sync_api import expect

from tests.browser.phones import press


def card(page, title):
    return page.get_by_role("dialog", name=title, exact=True)


def in_phase(page, phase):
    expect(page.locator(".act")).to_have_attribute("data-phase", phase, timeout=60_000)


def _has_graphics(page):
    """Waits until the scene has found out."""
    page.locator(".act.live, .act[data-phase=told]").wait_for(timeout=60_000)
    return page.locator(".act.live").count() == 1


def _go_on(page, title):
    words = card(page, title).inner_text()
    scene = page.locator(".act").element_handle()
    card(page, title).get_by_role("button").click()
    scene.wait_for_element_state("hidden")
    return words


def pass_chase(page):
    """Each of these returns the text of the scene's last card, once the next screen has come."""
    page.locator(".act[data-phase], .act-comic").first.wait_for()
    while card(page, "Mutprobe!").count():
        card(page, "Mutprobe!").get_by_role("button").click()
    if _has_graphics(page):
        press(page, "Überspringen")
    return _go_on(page, "Erwischt!")


def pass_fight(page):
    if _has_graphics(page):
        press(page, "Los geht’s")
        press(page, "Pause")
        press(page, "Ohne Kampf weiter")
    return _go_on(page, "Das letzte Wort")


def pass_drive(page):
    """Stops at "Ende", whose button is the test's to press."""
    in_phase(page, "drive")
    press(page, "Überspringen")
    expect(card(page, "Ende")).to_be_visible()
