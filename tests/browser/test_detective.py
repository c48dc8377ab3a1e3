import json
import re
from threading import Event

from playwright.sync_api import expect

from tests.browser.detective_desk import (
    accuse,
    begin_case,
    cards_in_notebook,
    close,
    collect_everything,
    open_sheet,
    places,
    settled,
    tap,
)
from tests.browser.phones import Phones, button, press, sees
from tests.browser.screens import check_screen
from tests.cases.kinds.alibi_reader import Reader, nouns_behind
from tests.cases.providers.fake_anthropic import FLOURISH, TITLE, Error, FakeAnthropic, Reply, kit_for
from tests.server import eventually


def look_at_sheet(page, opener, name):
    open_sheet(page, opener)
    check_screen(page, f"detective-{name}")
    close(page)


def deduce(page):
    """Writes the traits and the alibis into the notebook, and gives the culprit with the finds that prove it."""
    cards = [(None if card.is_find else card.source, card.text) for card in cards_in_notebook(page)]
    board = page.locator(".alibi-board")
    columns = board.locator(".heading").all_text_contents()
    names, nouns = board.locator("bdi").all_text_contents(), nouns_behind([text for _, text in cards])
    drawn = {picture.get_attribute("alt") for picture in board.locator(".seen img").all()}
    worn = [(n, a, v) for n in names for a in nouns.axes for v in a.values if f"{n}, {a.name}: {v.label}" in drawn]
    reader = Reader(names, columns, nouns, [*cards, *((None, f"{name} {value.has}.") for name, _, value in worn)])
    [(culprit, time)] = reader.possible()

    def write(row, column, entry):
        cell = board.get_by_role("button", name=f"{row}, {column}: ")
        while f": {entry}" not in cell.get_attribute("aria-label"):
            tap(page, cell)

    write("Die Tat", time.name, "Tatzeit")
    for name in reader.alibis(time):
        write(name, time.name, "gestrichen")
    for axis in set(reader.axes) - {axis for _, axis, _ in worn}:
        [look] = reader.looks(axis)
        for name in set(reader.suspects) - reader.alibis(time):
            write(name, axis.name, look[name].label)
    return culprit, reader.finds()


def test_the_hardest_kind_of_case_is_solved_from_what_the_screens_show(phones):
    page = phones.new(360, 640)
    begin_case(page, "knifflig", 5)
    check_screen(page, "detective-scene")
    # Skipping the intro took one tap, and accusing takes eight.
    assert 1 + collect_everything(page) + 8 < 70
    open_sheet(page, "Notizbuch")
    expect(page.get_by_role("dialog").get_by_text("Dinge lügen nie, und")).to_be_in_viewport()
    culprit, evidence = deduce(page)
    tap(page, tick := page.get_by_role("button", name="Abhaken").last)
    expect(tick).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".alibi-board")).to_be_in_viewport(ratio=1)
    check_screen(page, "detective-notebook")
    close(page)
    for opener, name in {"Reisen": "map", "Tasche": "bag", "Anklagen": "accusation"}.items():
        look_at_sheet(page, opener, name)
    approach_someone(page)
    tap(page, button(page, "Was weißt du?"))
    check_screen(page, "detective-talk")
    look_at_sheet(page, "Karte zeigen", "showing")
    tap(page, button(page, "Gespräch beenden"))
    accuse(page, culprit, evidence)
    sees(page, "Du warst es!")
    check_screen(page, "detective-accused")
    press(page, "Zum Urteil")
    sees(page, "Fall gelöst!")
    expect(page.get_by_role("img", name="3 von 3 Sternen")).to_be_visible()
    check_screen(page, "detective-resolution")
    page.get_by_role("link", name="Zum Album").click()
    sees(page, "Dein Rang: Lupenlehrling")
    check_screen(page, "detective-album")
    page.goto("/detective/profile/")
    check_screen(page, "detective-profiles")
    page.goto("/detective/")
    check_screen(page, "detective-start")


def approach_someone(page):
    animals = page.get_by_role("group", name="Tiere").get_by_role("button").filter(has_not_text="Zeuge")
    next(True for _ in places(page) if animals.count())
    tap(page, animals.first)


def ask(page, words):
    page.get_by_label("Eigene Frage").fill(words)
    press(page, "Fragen")
    settled(page)


def test_the_intro_runs_by_itself_and_progress_survives_a_killed_server_and_a_double_tap(phones, server):
    page = phones.new()
    page.clock.install()
    page.goto("/detective/")
    press(page, "Neuen Fall starten")
    expect(page.locator("#case")).not_to_have_attribute("inert", "")
    sees(page, "Eine Stadt voller Tiere.")
    expect(button(page, "Ton an")).to_be_hidden()
    page.clock.fast_forward(150_000)
    expect(page.locator(".prologue-board:visible")).to_have_count(0)
    page.clock.fast_forward(150_000)
    sees(page, "Wo guckt etwas hervor?")
    approach_someone(page)
    ask(page, "<b>wo warst du</b>")
    expect(page.locator(".bubble.mine")).to_have_text("<b>wo warst du</b>")
    first_reply = page.locator(".bubble.theirs").inner_text()
    assert "Ich war " in first_reply
    press(page, "Frag nach …")
    check_screen(page, "detective-asking-by-tapping")
    tap(page, page.locator(".subjects button").first)
    expect(page.locator(".bubble.mine")).to_contain_text("Was weißt du über ")
    ask(page, "blubberdiblubb")
    check_screen(page, "detective-readings")
    tap(page, page.locator(".readings").get_by_role("button", name="Wo warst du?"))
    expect(page.locator(".bubble.mine")).to_have_text("Wo warst du?")
    expect(page.locator(".bubble.theirs")).to_be_in_viewport()
    oldest = page.locator(".bubble.answered").first
    expect(oldest).not_to_be_in_viewport()
    oldest.scroll_into_view_if_needed()
    expect(oldest).to_have_text(first_reply)
    check_screen(page, "detective-chat-history")
    reply = page.locator(".bubble.theirs").inner_text()
    server.kill()
    press(page, "Was weißt du?")
    sees(page, "Dein Fall ist gespeichert")
    server.start()
    page.goto("/detective/")
    page.context.set_offline(True)
    page.get_by_role("button", name="Fall des Tages").click()
    expect(page.get_by_text("Keine Verbindung")).to_be_in_viewport()
    page.context.set_offline(False)

    # On a slow line, both halves of a double tap come before the answer.
    held = []
    page.route("**/fall/*/", lambda route: held.append(route))
    page.get_by_role("link", name="Weiterspielen").dblclick()
    expect(page.locator("main")).to_have_attribute("aria-busy", "true")
    [request] = eventually(lambda: page.evaluate("0") or held)
    request.continue_()
    page.unroute("**/fall/*/")
    expect(page.locator(".bubble.theirs")).to_have_text(reply)

    # On a quick one, the second comes after it.
    button(page, "Notizbuch").dblclick()
    cell = page.locator(".grid td button").first
    tap(page, cell)
    expect(cell).to_have_accessible_name(re.compile("gestrichen"))
    close(page)

    # A double tap must not skip the accused's words.
    tap(page, button(page, "Gespräch beenden"))
    press(page, "Anklagen")
    page.get_by_role("dialog").get_by_role("radio").first.check()
    button(page, "Anklage erheben").dblclick()
    settled(page)
    page.reload()
    expect(button(page, "Zum Urteil")).to_be_visible()


def test_with_a_key_the_story_and_the_words_are_fresh_and_a_failure_falls_back(browser, new_server):
    with FakeAnthropic() as fake, new_server(**fake.environment) as server:
        phones = Phones(browser, server)
        page = phones.new()
        begin_case(page, "mittel", 4)
        expect(page).to_have_title(f"{TITLE} · Detective Wimpy")
        approach_someone(page)
        ask(page, "Wo warst du?")
        expect(page.locator(".bubble.theirs[data-read]")).to_contain_text(FLOURISH)
        fake.will(Error(401))
        ask(page, "Wo warst du?")
        expect(page.locator(".bubble.theirs[data-read]")).not_to_contain_text(FLOURISH)
        expect(page.locator(".bubble.theirs")).to_contain_text("Ich war ")

        fake.will(Reply("|Das kommt zu spät.", gate=Event()))
        ask(page, "Wo warst du?")
        check_screen(page, "detective-waiting-for-words")
        tap(page, button(page, "Nicht warten"))
        expect(page.locator(".bubble.theirs[data-read]")).to_contain_text("Ich war ")

        asked = len(fake.requests)
        fake.will(Reply("|{}", gate=Event()))
        page.goto("/detective/")
        press(page, "Neuen Fall starten")
        eventually(lambda: page.title() and len(fake.requests) > asked)
        expect(button(page, "Lieber gleich einen fertigen Fall")).to_be_enabled()
        check_screen(page, "detective-waiting-for-a-story")
        button(page, "Lieber gleich einen fertigen Fall").dblclick()
        expect(button(page, "Überspringen")).to_be_visible()
        assert len(fake.requests) == asked + 1

        page.goto("/detective/")
        expect(page.get_by_role("link", name="Weiterspielen")).to_have_count(2)
        page.get_by_role("link", name=f"Weglegen: {TITLE}").click()
        check_screen(page, "detective-discard")
        press(page, "Ja, Fall löschen")
        expect(page.get_by_role("link", name="Weiterspielen")).to_have_count(1)

        fake.will(Reply(f"|{json.dumps(kit_for(4))}", gate=(written := Event())))
        press(page, "Neuen Fall starten")
        eventually(lambda: page.title() and len(fake.requests) > asked + 1)
        page.reload()
        written.set()
        eventually(lambda: page.reload() and page.get_by_role("link", name=f"Weglegen: {TITLE}").count())

        page.goto("/detective/profile/")
        page.get_by_text("Profil löschen").click()
        check_screen(page, "detective-delete-profile")
        press(page, "Ja, Spürnase löschen")
        expect(page.get_by_text("Spürnase")).to_have_count(0)
        phones.close()
    assert phones.errors == []
