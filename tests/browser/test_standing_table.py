"""A family keeps its room, ends the evening with awards, and comes back a week later."""

from playwright.sync_api import expect

from tests.browser.cards_table import Table, open_lobby
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.screens import check_screen

A_WEEK_PASSES = """
from datetime import timedelta
from django.db.models import F
from lobby.models import Room
Room.objects.update(active_at=F("active_at") - timedelta(days=7))
"""
# The smallest type, how much of the screen the awards take, and how many of them are cut off.
MEASURES = """() => {
  const texts = [...document.querySelectorAll(".ceremony :is(h1, h2, h3, bdi, p, small)")];
  const prizes = [...document.querySelectorAll(".prize")];
  const box = document.querySelector(".prizes").getBoundingClientRect();
  const isCut = (prize) =>
    prize.scrollHeight > prize.clientHeight + 1 || prize.getBoundingClientRect().bottom > innerHeight;
  return [
    Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize))),
    (box.width * box.height) / (innerWidth * innerHeight),
    prizes.filter(isCut).length,
  ];
}"""
# Any number of awards, each with a long name and the longest reason.
CROWD = """(count) => {
  const list = document.querySelector(".prizes");
  const prize = list.firstElementChild;
  prize.querySelector("bdi").textContent = "Opa Maximilian Max";
  prize.querySelector("p span").textContent = "schaffte 12.340 Punkte bei Sober Santa";
  prize.querySelector("small").textContent = "Wer steckt dahinter?";
  list.replaceChildren(...Array.from({ length: count }, () => prize.cloneNode(true)));
}"""


def keep(page, name):
    press(page, "Als Stammtisch behalten")
    page.get_by_label("Wie soll er heißen?").fill(name)
    check_screen(page, "table-keeping")
    press(page, "Behalten")
    sees(page, "Euer Stammtisch, Saison 1")


def link(page, name):
    page.get_by_role("link", name=name).click()


def check_television(tv, name):
    sees(tv, "Die Preise des Abends")
    check_screen(tv, name)
    smallest, filled, cut_off = tv.evaluate(MEASURES)
    assert (smallest >= 18, filled > 0.7, cut_off) == (True, True, 0), (smallest, filled)


def test_a_kept_room_gives_awards_and_is_there_a_week_later(phones, server):
    anna = open_lobby(phones.new(), "Anna")
    code = code_of(anna)
    benno, clara, tv = phones.guest(code, "Benno"), phones.guest(code, "Clara"), phones.new(1280, 720)
    tv.goto(f"/r/{code}/tv/")
    connected(tv)
    game = Table(Anna=anna, Benno=benno, Clara=clara)
    press(anna, "Spiel starten")
    for number in range(1, 6):
        game.play_round(number)
    keep(anna, "Die Sonntagsrunde")
    check_screen(anna, "table-kept")

    # The television knew only the code, so it has to ask now.
    press(tv, "Anklopfen")
    sees(tv, "Dieselben Zeichen?")
    sees(anna, "Ein Fernseher klopft an")
    press(anna, "Hereinlassen")
    connected(tv)
    press(anna, "Abend beenden")
    check_television(tv, "table-awards")
    for name in game.seats:
        expect(tv.locator(".prizes")).to_contain_text(name)
    sees(benno, "Pokal des Abends")
    check_screen(anna, "table-awards")
    press(benno, "Bis zum nächsten Mal!")
    sees(benno, "Die Sonntagsrunde")
    check_screen(benno, "table-hub")

    anna.goto("about:blank")
    clara.goto("about:blank")
    server.run_python(A_WEEK_PASSES)
    clara.goto("/")
    tv.reload()
    sees(tv, "Der Tisch ist frei.")
    check_screen(tv, "table-empty")
    press(clara, "Als Clara Platz nehmen")
    expect(button(clara, "Spiel starten")).to_be_visible()
    expect(clara.get_by_role("list", name="Spieler").get_by_role("listitem")).to_have_count(1)
    sees(tv, "Wartezimmer")

    anna.goto("/")
    link(anna, "Chronik")
    expect(anna.locator(".standings").first).to_contain_text("1 Sieg")
    link(anna, "Stammtisch verwalten")
    check_screen(anna, "table-manage")
    link(anna, "Benno entfernen")
    check_screen(anna, "table-removing")
    press(anna, "Endgültig entfernen")
    anna.goto(f"/r/{code}/chronik/abend/1/")
    expect(anna.locator(".quotes li")).to_have_count(5)
    expect(anna.locator("main")).not_to_contain_text("Benno")
    anna.goto(f"/r/{code}/stammtisch/")
    link(anna, "Stammtisch löschen")
    press(anna, "Endgültig löschen")
    sees(clara, "gibt es nicht")


def test_a_long_evening_of_ten_fits_a_television_and_a_small_phone(phones, server):
    anna = open_lobby(phones.new(360, 640), "Anna")
    code = code_of(anna)
    keep(anna, "Familie Müller-Lüdenscheidt XL")
    anna.goto("about:blank")
    games = ["cards", "werewolf", "arcade", "together", "masquerade"]
    played = server.run_python(f"from tests.browser.full_evening import play_at; play_at({code!r}, {games})")
    assert played.returncode == 0, played.stderr
    anna.goto(f"/r/{code}/")
    tv = anna.context.new_page()
    tv.set_viewport_size({"width": 1280, "height": 720})
    tv.goto(f"/r/{code}/tv/")
    press(anna, "Abend beenden")
    check_television(tv, "table-many-awards")
    assert tv.locator(".prize").count() >= 10
    for count in range(1, 13):
        tv.evaluate(CROWD, count)
        assert (count, tv.evaluate(MEASURES)[2]) == (count, 0)
    check_screen(anna, "table-many-awards")
    for page in (anna, tv):
        page.goto(f"/r/{code}/chronik/")
        sees(page, "Rekord bei Sober Santa")
        check_screen(page, "table-season")
        page.locator(".evenings a").click()
        page.get_by_text("So ist es gewesen").click()
        sees(page, "Die Wölfe schlichen zu")
        check_screen(page, "table-evening")
