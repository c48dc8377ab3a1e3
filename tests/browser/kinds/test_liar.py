import re

from playwright.sync_api import expect

from tests.browser.detective_desk import (
    accuse,
    begin_case,
    cards_in_notebook,
    close,
    collect_everything,
    open_sheet,
    tap,
)
from tests.browser.phones import press, sees
from tests.browser.screens import check_screen
from tests.cases.kinds import liar_reader


def test_the_liar_is_found_from_what_the_screens_show(phones):
    page = phones.new(360, 640)
    begin_case(page, "knifflig", 5, "liar")
    collect_everything(page)
    open_sheet(page, "Notizbuch")
    board = page.locator(".liar-board")
    names = board.locator("thead bdi").all_text_contents()
    reader = liar_reader.Reader(page.locator("#the-case p", has_text="Nach der Tat,").text_content(), names)
    cards = cards_in_notebook(page)
    said = {card.source: card.text for card in cards if not card.is_find}
    clues = [card.text for card in cards if card.is_find and card.text.startswith("Jedes Tier")]
    told = {name: reader.statement(text, name) for name, text in said.items()}
    groups, liar = liar_reader.clashes(told, set.intersection(*map(reader.sight, clues)))

    def cell(label):
        return board.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))

    for name in (names[0], names[1], names[1]):
        tap(page, cell(f"{name}, gemerkter Ort"))
    expect(board.locator(".memo .blank")).to_have_count(len(names) - 2)
    for number, group in enumerate(groups, 1):
        for name in group:
            tap(page, cell(f"{name}, Widerspruch {number}"))
    page.locator("#notebook .card-text").last.scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=1)
    check_screen(page, "liar-notebook")
    close(page)

    open_sheet(page, "Anklagen")
    expect(page.locator(".liar-summary li")).to_have_count(len(groups))
    check_screen(page, "liar-accusation")
    close(page)
    accuse(page, liar, [*clues, said[liar]])
    press(page, "Zum Urteil")
    sees(page, "Fall gelöst!")
    expect(page.get_by_role("img", name="3 von 3 Sternen")).to_be_visible()
    check_screen(page, "liar-resolution")
