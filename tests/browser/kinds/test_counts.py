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
from tests.cases.kinds.counts_reader import Reader


def test_two_maps_are_filled_from_what_the_screens_show(phones):
    page = phones.new(360, 640)
    begin_case(page, "knifflig", 5, "counts")
    collect_everything(page)
    open_sheet(page, "Notizbuch")
    board = page.locator(".counts-board")
    names = board.locator("bdi").all_text_contents()
    reader = Reader(page.locator("#the-case").text_content(), names)
    cards = cards_in_notebook(page)
    told = [(reader.read(card.text), card.source) for card in cards if not card.is_find or "gezählt" in card.text]
    clues = [card.text for card in cards if card.source.startswith(("Skizze vom", "Eingerissen"))]
    [world] = (world for world in reader.worlds() if all(is_true(world, who) for is_true, who in told))
    [culprit] = (name for name in names if all(reader.read(clue)(world, name) for clue in clues))

    def note(name, time, place, denial=""):
        label = f"{name} war {reader.whens[time]} {denial}{reader.wheres[place]}"
        tap(page, board.get_by_role("button", name=label, exact=True))

    for name, way in zip(names, world, strict=True):
        board.get_by_role("radio", name=name, exact=True).check()
        if name == culprit:
            # A token that was put down wrongly moves on, and a cross stays.
            note(name, 0, way[0] - 1)
            note(name, 0, way[0] - 2, "nicht ")
        for time, place in enumerate(way):
            note(name, time, place)
    expect(board.locator(".here")).to_have_count(2 * len(names))
    expect(board.get_by_role("img", name=f"nicht {culprit}", exact=True)).to_be_visible()
    page.locator("#notebook .card-text").last.scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=1)
    check_screen(page, "counts-notebook")
    close(page)

    open_sheet(page, "Anklagen")
    expect(page.locator(".counts-summary .here")).to_have_count(2 * len(names))
    check_screen(page, "counts-accusation")
    close(page)
    accuse(page, culprit, clues)
    press(page, "Zum Urteil")
    sees(page, "Fall gelöst!")
    expect(page.get_by_role("img", name="3 von 3 Sternen")).to_be_visible()
    check_screen(page, "counts-resolution")
