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
from tests.cases.kinds import order_reader


def test_a_row_of_visits_is_solved_from_what_the_screens_show(phones):
    page = phones.new(360, 640)
    begin_case(page, "knifflig", 5, "order")
    collect_everything(page)
    open_sheet(page, "Notizbuch")
    board = page.locator(".order-board")
    names = board.locator("bdi").all_text_contents()
    [spot] = re.findall("nacheinander (.*?), jedes Tier", page.locator("#the-case").text_content())
    cards = cards_in_notebook(page)
    told = [order_reader.rows_allowed(card.text, card.source, names, spot) for card in cards if not card.is_find]
    clues = [card.text for card in cards if card.is_find and re.search("[Bb]ei der Tat |Wer es war, ", card.text)]
    [row] = set.intersection(*told)
    [visit] = set.intersection(*(order_reader.visits_allowed(clue, len(names)) for clue in clues))

    def cell(label):
        return board.get_by_role("button", name=re.compile(f"^{re.escape(label)}. Besuch"))

    for label in (f"{visit}", *(f"{name}, {number}" for number, name in enumerate(row, 1))):
        tap(page, cell(label))
        tap(page, cell(label))
    # Making a cross and rubbing it out again leaves the portraits where they stand.
    tap(page, cell(f"{row[0]}, 2"))
    tap(page, cell(f"{row[0]}, 2"))
    expect(board.locator("thead .head")).to_have_count(len(names))
    page.locator("#notebook .card-text").last.scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=1)
    check_screen(page, "order-notebook")
    close(page)

    open_sheet(page, "Anklagen")
    expect(page.locator(".order-summary bdi")).to_have_text(list(row))
    check_screen(page, "order-accusation")
    close(page)
    accuse(page, row[visit - 1], clues)
    press(page, "Zum Urteil")
    sees(page, "Fall gelöst!")
    expect(page.get_by_role("img", name="3 von 3 Sternen")).to_be_visible()
    check_screen(page, "order-resolution")
