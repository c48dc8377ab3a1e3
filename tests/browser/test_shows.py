import json
from html import escape

import pytest
from playwright.sync_api import expect

from cases.logic.world import Character
from cases.staging.entrances import STYLES
from cases.staging.tunes import TUNES
from games.detective.rules.shows import CourtEntry, Entrance, Gift, Roll, Telling, Titles, Transformation, Video
from tests.browser.phones import Phones, button, sees
from tests.browser.playhouse import NEXT, begin, put_on, recording, tune
from tests.browser.screens import check_screen

NALA = Character(name="<b>Nala</b>", species="Katze")
DEMON = Character(name="Nachtmahr", species="Drache")
# Notes where each recording starts.
LISTEN = """
window.started = [];
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  started.push(this.currentTime);
  window.player = this;
  return play.call(this);
};"""
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
RENDER = """async ([name, from, seconds]) => {
  const { TUNES } = await import("/static/cases/music/tunes/index.js");
  const { orchestra } = await import("/static/cases/music/orchestra.js");
  const context = new OfflineAudioContext(2, seconds * 22050, 22050);
  const play = orchestra(context.destination);
  for (const note of TUNES[name].notes) if (note.at >= from && note.at < from + seconds) play(note, note.at - from);
  const sound = await context.startRendering();
  return Math.max(...[0, 1].map((side) => sound.getChannelData(side).reduce((a, b) => Math.max(a, Math.abs(b)), 0)));
}"""


@pytest.fixture(scope="module")
def house(browser, server):
    """One page for all shows, as in a saga. Its time moves only when a test says so."""
    phones = Phones(browser, server)
    page = phones.new(360, 640)
    page.add_init_script(LISTEN)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    begin(page)
    yield page
    phones.close()
    assert phones.errors == []


@pytest.fixture
def page(house):
    house.evaluate("async () => (await import('/static/common/audio.js')).setMuted(false)")
    house.evaluate("started = []")
    return house


def wait(page, seconds):
    page.clock.fast_forward(round(seconds * 1000))


def check_still(page, name):
    """The check needs running timers, and in a hidden page no show moves on."""
    page.evaluate(HIDE, True)
    page.clock.resume()
    check_screen(page, f"detective-{name}")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.evaluate(HIDE, False)


def go_on(page):
    screen = page.locator(".screen").get_attribute("id")
    button(page, "Weiter").press("Enter")
    expect(page.locator(f"#{screen}")).to_have_count(0)


def loaded(page):
    assert page.evaluate("player.readyState > 2 || new Promise((done) => (player.oncanplay = () => done(true)))")


def test_the_server_knows_each_tune_and_its_length_and_its_fullest_moment_does_not_clip(page):
    module = "import('/static/cases/music/tunes/index.js')"
    tunes = json.loads(page.evaluate(f"async () => JSON.stringify((await {module}).TUNES)"))
    assert {name: t["seconds"] for name, t in tunes.items()} == pytest.approx({n: t.seconds for n, t in TUNES.items()})
    for name, written in tunes.items():
        loudness = dict.fromkeys(range(round(written["seconds"]) + 1), 0)
        for note in written["notes"]:
            loudness[int(note["at"])] += note["volume"]
        assert 0.1 < page.evaluate(RENDER, [name, max(loudness, key=loudness.get), 1]) < 1, name


def test_a_name_comes_last_and_showing_it_at_once_does_not_go_on(page):
    styles = [style for style in STYLES if style != "keiner"]
    put_on(page, Entrance(NALA, sound=tune("newplayer")), *(Entrance(NALA, style, is_return=True) for style in styles))
    sees(page, "Ein neuer Spieler betritt das Feld!")
    wait(page, 6.5)
    page.evaluate(HIDE, True)
    wait(page, 60)
    page.evaluate(HIDE, False)
    expect(page.get_by_text(NALA.name)).to_be_hidden()
    wait(page, 1.5)
    check_still(page, "entrance")
    for _ in styles:
        sees(page, NALA.name)
        go_on(page)
        sees(page, "Zurück auf dem Feld!")
        expect(page.get_by_text(NALA.name)).to_be_hidden()
        button(page, "Sofort zeigen").press("Enter")
        expect(button(page, "Weiter")).to_be_focused()
    go_on(page)
    sees(page, "Vorhang")


def test_ceremonies_and_credits_take_as_long_as_their_music(page):
    shows = [
        (Transformation(NALA, DEMON, tune("transformation")), "Nachtmahr"),
        (CourtEntry(NALA, tune("court")), "Die Verhandlung ist eröffnet."),
        (Gift("Veritaserum", "Wirkt sofort.", "/static/cases/wares/serum.svg"), "Wirkt sofort."),
        (Roll("Stille", "Danke!", [NALA], tune("credits")), "Ende"),
    ]
    put_on(page, *(show for show, _ in shows))
    for show, last_words in shows:
        wait(page, show.seconds * 0.45)
        expect(page.get_by_text(last_words, exact=True)).to_be_hidden()
        wait(page, show.seconds * 0.56)
        expect(page.get_by_text(last_words, exact=True)).to_be_visible()
        check_still(page, type(show).__name__.lower())
        go_on(page)


def test_titles_go_on_with_the_last_note_and_sooner_without_sound(page):
    titles = Titles("saga", "Stille", cast=[NALA], song=tune("saga"))
    put_on(page, titles, titles)
    wait(page, 39.5)
    sees(page, "Die Saga beginnt!")
    check_still(page, "titles")
    button(page, "Ton aus").press("Enter")
    wait(page, 0.6)
    expect(page.locator("#show-1 .name-board")).to_be_visible()
    wait(page, sum(board.needs for board in titles.boards) + 0.1)
    sees(page, "Vorhang")


def test_a_song_that_cannot_be_played_gives_way_to_the_built_in_tune_and_holds_no_board(page):
    titles = Titles("saga", "Stille", cast=[NALA], song={"url": "/fort.mp3", "seconds": 600, "fallback": "saga"})
    put_on(page, titles)
    assert page.evaluate("!!player.error || new Promise((done) => (player.onerror = () => done(true)))")
    wait(page, 0.2)
    for board in titles.boards:
        wait(page, board.needs + 0.1)
    sees(page, "Vorhang")
    assert page.evaluate("started") == [0]


def test_a_telling_follows_its_recording_and_a_missing_one_holds_nothing_up(page):
    text = "Eins, zwei. Drei, vier."
    put_on(page, Telling("Auftakt", text, recording(page, 20)), Telling("", text, {"url": "/fort.mp3", "seconds": 4}))
    second = page.get_by_text("Drei, vier.")
    loaded(page)
    wait(page, 9)
    expect(second).to_have_css("opacity", "0")
    wait(page, 1)
    expect(second).to_have_css("opacity", "1")
    go_on(page)
    wait(page, 8)
    expect(second).to_have_css("opacity", "1")
    check_still(page, "telling")


def test_background_music_waits_under_a_show_and_goes_on_where_it_stopped(page):
    scene = f'<div class="screen" id="scene" data-music="{escape(json.dumps(recording(page, 20)))}">{NEXT}</div>'
    put_on(page, scene, Entrance(NALA), scene)
    loaded(page)
    wait(page, 7)
    go_on(page)
    wait(page, 5)
    assert page.evaluate("player.paused")
    go_on(page)
    assert page.evaluate("started") == pytest.approx([0, 7], abs=0.2)


def test_music_runs_on_into_an_epilogue(page):
    song = recording(page, 20)
    put_on(page, Entrance(NALA, sound=song), Telling("Epilog", "Alles wird gut.", music=song))
    loaded(page)
    wait(page, 6)
    button(page, "Sofort zeigen").press("Enter")
    go_on(page)
    assert page.evaluate("started") == pytest.approx([0, 6], abs=0.2)


def test_a_video_leads_on_when_it_is_over_and_a_broken_one_says_so(page):
    put_on(page, Video(recording(page, 1)["url"]), Video("/fort.mp4"))
    sees(page, "Die Geschichte geht trotzdem weiter.")
    expect(page.locator("#show-1")).to_be_visible()
    check_still(page, "video")
    go_on(page)
