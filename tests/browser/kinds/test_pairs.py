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
from tests.cases.kinds.pairs_reader import Reader

OF_THE_CULPRIT = re.compile("gesuchte Tier|Da steht: „")


def test_the_grid_is_filled_from_what_the_screens_show(phones):
    page = phones.new(360, 640)
    begin_case(page, "knifflig", 5, "pairs")
    collect_everything(page)
    open_sheet(page, "Notizbuch")
    board = page.locator(".pairs-board")
    names = board.get_by_role("table").locator("bdi").all_text_contents()
    reader, cards = Reader(page.locator("#the-case").text_content(), names), cards_in_notebook(page)
    told = [reader.statement(card.text, card.source) for card in cards if not card.is_find]
    clues = [card.text for card in cards if card.is_find and OF_THE_CULPRIT.search(card.text)]
    [world] = (world for world in reader.worlds() if all(holds(world) for holds in told))
    [culprit] = (name for name, row in zip(names, world, strict=True) if all(reader.find(c)(row) for c in clues))

    def cell(row, column, state):
        return board.get_by_role("button", name=f"{row}, {column}: {state}", exact=True)

    def tick(row, column):
        tap(page, cell(row, column, "offen"))
        tap(page, cell(row, column, "nein"))

    # The last suspect's spot and thing are those that are left.
    for title, side in zip(("Wer war wo?", "Wer hatte was?"), reader.sides, strict=True):
        board.get_by_role("radio", name=title).check()
        for name, row in zip(names[:-1], world, strict=False):
            tick(name, *row.intersection(side))
        expect(board.get_by_role("button", name=re.compile(": offen$"))).to_have_count(1)
    page.locator("#notebook .card-text").last.scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=1)
    check_screen(page, "pairs-notebook")
    board.get_by_role("radio", name="Was war wo?").check()
    tick(*(word for side in reader.sides for word in world[0].intersection(side)))
    check_screen(page, "pairs-links")
    close(page)

    open_sheet(page, "Anklagen")
    expect(page.locator(".pairs-summary b")).to_have_count(2 * (len(names) - 1))
    check_screen(page, "pairs-accusation")
    close(page)
    accuse(page, culprit, clues)
    press(page, "Zum Urteil")
    sees(page, "Fall gelöst!")
    expect(page.get_by_role("img", name="3 von 3 Sternen")).to_be_visible()
    check_screen(page, "pairs-resolution")
