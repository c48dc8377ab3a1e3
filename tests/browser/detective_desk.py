"""A detective who knows nothing but what the screens show."""

import re
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.phones import button, press

# What an animal that holds back asks for, and the button that gives it.
WISHES = {"„Reden“": "Schön, dich zu sehen!", "„Beschuldigen“": "Raus mit der Sprache!", "": "Schau mal, ein Fund!"}
# One look at the screen, so that each move costs few round trips.
LOOK = """() => {
    const has = (selector) => Boolean(document.querySelector(selector));
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    return {
        partner: text(".talk h1 bdi"),
        reply: text(".bubble.theirs"),
        asks: text("[data-manner=ask]").includes("Was weißt du?"),
        has_more: has(`.stop:has([aria-current]) .news[aria-label^="Zu ${CSS.escape(text(".talk h1 bdi"))},"]`),
        can_confront: has(".news[data-opens=show]"),
        to_search: has(".top .finds-left"),
        has_finds: has("#bag .cards .card-text"),
        news_here: has(".stop:has([aria-current]) .news"),
        news: has(".stop .news"),
        finds: has(".stop .finds-left"),
    };
}"""
# The shields against double taps would make each quick tap wait.
UNSHIELD = """() => {
    for (const shield of document.querySelectorAll(".shield")) shield.remove();
    for (const one of document.getAnimations()) if (one.effect.getComputedTiming().endTime < 1000) one.finish();
}"""


class Noted(NamedTuple):
    # Who said it, or the name of the thing.
    source: str
    text: str
    is_find: bool


def settled(page):
    expect(page.locator("#case")).not_to_have_attribute("aria-busy", "true")


def tap(page, target):
    page.evaluate(UNSHIELD)
    target.click()
    settled(page)


def open_sheet(page, opener):
    """Its button may show a count, and a thing in the scene may have a like name."""
    tap(page, page.get_by_role("button", name=re.compile(rf"^{opener}\b(?!.*durchsuchen)")))


def choose(page, opener, target):
    """In a sheet. From the keyboard, as a tap on the spot of the opening one would count as a double tap."""
    open_sheet(page, opener)
    target.press("Enter")
    settled(page)


def close(page):
    button(page.get_by_role("dialog"), "Schließen").press("Enter")


def begin_case(page, difficulty, suspects, kind="alibi"):
    page.goto("/detective/")
    if (kinds := page.locator(f"[name=kind][value={kind}]")).count():
        kinds.check()
    page.get_by_label(difficulty).check()
    page.get_by_label(str(suspects), exact=True).check()
    press(page, "Neuen Fall starten")
    tap(page, button(page, "Überspringen"))


def places(page):
    """Travels to each place in turn."""
    for stop in page.locator(".stops .go").all():
        choose(page, "Reisen", stop)
        yield


def collect_everything(page):
    """Follows the counts of finds and the yellow dots, and ends outside any conversation. Returns the taps."""
    taps = 0
    while made := _move(page, page.evaluate(LOOK)):
        taps += made
        assert taps < 200
    return taps


def _move(page, seen):
    if seen["can_confront"]:
        denial = re.compile(rf"{re.escape(seen['partner'])} war .* nicht ")
        choose(page, "Karte zeigen", page.locator("#show .cards button", has_text=denial).first)
        return 2
    if seen["partner"] and seen["has_more"]:
        words = "Was weißt du?" if seen["asks"] else next(WISHES[wish] for wish in WISHES if wish in seen["reply"])
        tap(page, button(page.locator("[data-manner=ask]"), words))
        return 1
    if seen["to_search"]:
        tap(page, page.locator(".props .peeking").first)
        if not (find := page.locator(".find")).count():
            return 1
        find.press("Enter")
        return 2
    if seen["news_here"] and seen["has_finds"] and not seen["partner"]:
        tap(page, page.locator(".animals button:has(.news)").first)
        return 1
    if seen["finds"] and not (seen["news_here"] and seen["has_finds"]):
        choose(page, "Reisen", page.locator(".go:has(.finds-left)").first)
        return 2
    if seen["news"]:
        where = ".stop:has([aria-current])" if seen["news_here"] else ".stop"
        choose(page, "Reisen", page.locator(f"{where} .news").first)
        return 2
    if seen["partner"]:
        tap(page, button(page, "Gespräch beenden"))
        return 1
    return 0


def cards_in_notebook(page):
    """Whether the notebook is open or not. On mittel, a find's text ends with what follows from it."""
    rows = page.locator("#notebook .cards > li:has(.card-text)").evaluate_all(
        """cards => cards.map(card => [
            card.querySelector("b").textContent,
            [...card.querySelectorAll(".card-text, .follows p")].map(part => part.textContent).join(" "),
            Boolean(card.querySelector(".thing")),
        ])"""
    )
    return [
        Noted(source if is_find else source.removesuffix(" sagt:"), text, is_find) for source, text, is_find in rows
    ]


def accuse(page, name, evidence=None):
    """`evidence` has the texts of the cards to cite, or parts of them. By default, the clues of an easy alibi."""
    open_sheet(page, "Anklagen")
    sheet = page.get_by_role("dialog")
    sheet.get_by_role("radio", name=name, exact=True).press("Space")
    wanted = ("Die Tat geschah also nicht", "Wer es war, ") if evidence is None else evidence
    for label in sheet.locator("label:has([name=evidence])").all():
        shown = label.locator(".card-text").inner_text()
        if any(text in shown or shown in text for text in wanted):
            label.get_by_role("checkbox").press("Space")
    tap(page, button(page, "Anklage erheben"))
