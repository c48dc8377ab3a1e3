"""The three scenes in the page. Frames are drawn on demand, because a test machine has no GPU."""

import json

import pytest
from playwright.sync_api import expect

from games.detective.rules.shows import Scene
from tests.browser.graphics import HIDE_TAB, LOSE_GRAPHICS, NO_PAINT, WITHOUT_WEBGL
from tests.browser.phones import button, press, sees
from tests.browser.playhouse import begin, put_on, recording
from tests.browser.scenes import card, in_phase, pass_chase, pass_drive, pass_fight
from tests.browser.screens import check_screen

MOST_CALLS, MOST_TRIANGLES = 150, 150_000
STATEMENT, LAST_WORDS = "Ich war nur <b>Brötchen</b> holen.", "Wir sehen uns wieder!"
STAGE = f"""
import json
from cases.staging.scenes import *
from cases.logic.world import Character
from games.detective.sagas import action_scenes
cast = {{"Wimpy": "Bushbaby", "Nala": "Katze", "Bodo": "Elefant"}}
wimpy, nala, bodo = (Character(name=name, species=species) for name, species in cast.items())
crew = dict(driver=wimpy, passenger=nala, car=None)
chase = Chase(statement={STATEMENT!r}, dare=True)
scenes = [
    action_scenes.chase(chase, **crew, fugitive=bodo, maturity="erwachsen", seed=1),
    action_scenes.fight(Fight(level="hart", last_words={LAST_WORDS!r}), hero=wimpy, opponent=bodo, seed=1),
    action_scenes.drive(Credits(kind="drive", song="tune:credits", text="Danke fürs Mitraten"), **crew),
]
print(json.dumps({{scene.spec["kind"]: scene.spec for scene in scenes}}))
"""
NO_FRAMES = "window.requestAnimationFrame = () => 0"
RUN = """async (spec) => {
  const { runScene } = await import("/static/detective/scenes/run.js");
  const element = document.createElement("main");
  document.body.replaceChildren(element);
  Object.assign(element.style, { position: "fixed", inset: 0, zIndex: 9 });
  const onResult = (result) => { window.result = { ...result }; };
  window.scene = runScene(element, spec, { result: window.result, onResult });
}"""
# Whether each run gave its graphics back, and what the page holds afterwards.
RESTART = """async ([spec, times]) => {
  const { runScene } = await import("/static/detective/scenes/run.js");
  const [element, left] = [document.querySelector(".act").parentElement, []];
  for (let time = 0; time < times; time++) {
    const graphics = element.querySelector("canvas").getContext("webgl2");
    scene.stop();
    left.push([graphics.isContextLost(), document.querySelectorAll("*").length]);
    window.scene = runScene(element, spec);
    while (!element.querySelector(".live")) await new Promise((resolve) => setTimeout(resolve));
  }
  return left;
}"""
# Plays until the phase changes, and gives the cost of a frame every so many seconds.
PLAY_ON = """async (every) => {
  const phase = () => document.querySelector(".act").dataset.phase;
  const [first, costs] = [phase(), []];
  for (let tenths = 1; phase() === first && tenths < 1200; tenths++) {
    scene.forward(0.099);
    for (let turns = 0; turns < 20; turns++) await null;
    if (every && tenths % (every * 10) === 0) costs.push(scene.stats());
  }
  return costs;
}"""


@pytest.fixture(scope="module")
def specs(server):
    done = server.run("shell", "-c", STAGE)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def phone(phones, script=NO_PAINT + NO_FRAMES, width=360, height=640):
    page = phones.new(width, height)
    page.add_init_script(script)
    return page


def run(phones, spec, **size):
    page = phone(phones, **size)
    page.goto("/detective/")
    page.evaluate(RUN, spec)
    page.locator(".act.live").wait_for(timeout=60_000)
    return page


def take_up_again(page, spec):
    """With the result so far, as after a reload."""
    page.evaluate("scene.stop()")
    page.evaluate(RUN, spec)


def check_scene(page, name):
    page.evaluate("scene.forward(0.01), scene.stats()")
    check_screen(page, f"scene-{name}")


def play_on(page, every=0):
    return page.evaluate(PLAY_ON, every)


def fight_to_the_card(page, every=0):
    return play_on(page, every) + play_on(page)


def within_budget(costs):
    return all(0 < cost["calls"] <= MOST_CALLS and cost["triangles"] <= MOST_TRIANGLES for cost in costs) and costs


def held(page):
    cost = page.evaluate("scene.stats()")
    return cost["geometries"], cost["textures"], cost["programs"], page.locator(".act *:not(.act-word)").count()


def restarts_cleanly(page, spec):
    first, second = page.evaluate(RESTART, [spec, 2])
    return first[0] and first == second


def life(page, name):
    return int(page.get_by_role("meter", name=f"Leben von {name}").get_attribute("aria-valuenow"))


def test_without_webgl_every_scene_still_tells_its_words_and_goes_on(phones, specs):
    page = phone(phones, WITHOUT_WEBGL)
    begin(page)
    put_on(
        page,
        Scene(specs["chase"]),
        Scene(specs["fight"]),
        Scene(specs["drive"] | {"song": recording(page, 1)}),
    )
    sees(page, "Zwei Flaschen Cognac")
    check_screen(page, "scene-dare")
    assert f"Bodo: {STATEMENT}" in pass_chase(page)
    assert LAST_WORDS in pass_fight(page)
    expect(card(page, "Ende")).to_be_visible()
    check_screen(page, "scene-end")
    card(page, "Ende").get_by_role("button").click()
    sees(page, "Vorhang")


def test_each_scene_can_be_skipped_and_leaves_no_canvas_behind(phones, specs):
    page = phone(phones)
    begin(page)
    put_on(page, *(Scene(specs[kind]) for kind in ("chase", "fight", "drive")))
    assert STATEMENT in pass_chase(page)
    assert LAST_WORDS in pass_fight(page)
    sees(page, "Danke fürs Mitraten")
    expect(page.locator("canvas")).to_have_count(1)
    pass_drive(page)
    expect(page.locator("canvas")).to_have_count(0)


def test_a_hidden_tab_pauses_and_the_story_survives_a_lost_context_and_a_lost_tap(phones, specs):
    page = phone(phones)
    begin(page)
    put_on(page, Scene(specs["fight"]))
    page.locator(".act.live").wait_for(timeout=60_000)
    press(page, "Los geht’s")
    page.evaluate(HIDE_TAB)
    expect(card(page, "Pause")).to_be_visible()
    check_screen(page, "scene-pause")
    page.evaluate(LOSE_GRAPHICS)
    sees(page, LAST_WORDS)
    check_screen(page, "scene-told")
    page.route("**/act", lambda route: route.abort(), times=1)
    press(page, "Weiter")
    sees(page, "Keine Verbindung")
    press(page, "Weiter")
    sees(page, "Vorhang")


def test_ten_defeats_cost_nothing_and_a_gentler_fight_is_won_with_the_space_bar(phones, specs):
    page = run(phones, specs["fight"])
    check_scene(page, "versus")
    press(page, "Los geht’s")
    button(page, "Zauber").tap()
    page.evaluate("scene.forward(1)")
    assert page.locator(".act-word").all_inner_texts() == ["5"]
    check_scene(page, "fight")
    page.keyboard.down("Space")
    assert within_budget(fight_to_the_card(page, every=3))
    expect(card(page, "Im Staub!").get_by_role("button")).to_have_text(["Noch einmal", "Weitergehen"])
    check_scene(page, "defeat")
    holdings = []
    press(page, "Ton aus")
    for _ in range(10):
        press(page, "Noch einmal")
        page.evaluate("scene.forward(0.1)")
        assert (life(page, "Wimpy"), life(page, "Bodo")) == (100, 100)
        holdings.append(held(page))
        fight_to_the_card(page)
    assert len(set(holdings)) == 1
    take_up_again(page, specs["fight"])
    press(page, "Noch einmal, aber sanfter")
    fight_to_the_card(page)
    press(page, "Noch einmal, aber sanfter")
    page.keyboard.down("Space")
    page.evaluate("scene.forward(0.1)")
    sees(page, "sanft")
    assert within_budget(fight_to_the_card(page, every=6))
    page.keyboard.up("Space")
    expect(card(page, "GEWONNEN!")).to_contain_text(LAST_WORDS)
    check_scene(page, "victory")
    assert page.evaluate("result") == {"outcome": "won", "defeats": 12, "level": "sanft"}
    page.evaluate("scene.stop()")
    expect(page.locator(".act")).to_have_count(0)
    carried_on = """async (winner) =>
      (await import("/static/cases/music/jukebox.js")).playSong(winner, { carriesOn: true }).elapsed()"""
    assert page.evaluate(carried_on, specs["fight"]["winner"]) > 0.001
    take_up_again(page, specs["fight"])
    expect(card(page, "GEWONNEN!")).to_contain_text(LAST_WORDS)


def test_the_chase_is_steered_to_the_arrest_within_budget(phones, specs):
    costliest = {"surface": "gras", "daytime": "nacht", "sky": "schneefall"}
    spec = specs["chase"] | {"dare": [], "world": specs["chase"]["world"] | costliest}
    page = run(phones, spec, width=640, height=296)
    costs = [page.evaluate("scene.forward(2), scene.stats()")]
    page.touchscreen.tap(320, 150)
    in_phase(page, "race")
    check_scene(page, "chase")
    page.keyboard.down("ArrowLeft")
    costs += play_on(page, every=15)
    in_phase(page, "arrest")
    expect(page.locator(".act").get_by_text("Bodo")).to_have_count(0)
    costs += play_on(page, every=2)
    expect(card(page, "Erwischt!")).to_contain_text(STATEMENT)
    check_scene(page, "arrest")
    assert within_budget(costs)
    assert restarts_cleanly(page, spec)
    take_up_again(page, spec)
    expect(card(page, "Erwischt!")).to_contain_text(STATEMENT)


def test_the_drive_holds_no_more_after_ten_rounds_of_its_camera(phones, specs):
    # A recording that never loads is a clock all the same.
    spec = specs["drive"] | {"song": {"url": "/missing.mp3", "seconds": 3600}}
    page = run(phones, spec, width=640, height=296)
    in_phase(page, "drive")
    sees(page, "Danke fürs Mitraten")
    assert within_budget([page.evaluate("scene.forward(9), scene.stats()") for _ in range(4)])
    check_scene(page, "drive")
    before = held(page)
    page.evaluate("scene.forward(360)")
    assert held(page) == before
    assert restarts_cleanly(page, spec)
