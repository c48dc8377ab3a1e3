"""The robot platformer's rules, stepped with nothing drawn. A tile is 40 pixels, and a second 60 ticks."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from games.arcade.rules.robot import LEVELS, most_points
from tests.browser.phones import Phones
from tests.browser.robot_cabinet import HOLD_TICKS, ROUTES

FLOOR = ["", "", "", "", "", "", " R", "#" * 40]
LEDGE = ["", "", "", " R", "###", "", "", "", "#" * 12]
SETTLE = ("", 1)


@pytest.fixture(scope="module")
def ask(browser, server):
    phones = Phones(browser, server)
    page = phones.new()
    page.route("**/yard.js", lambda route: route.fulfill(path=Path(__file__).with_name("robot_yard.js")))
    page.goto("/")
    page.evaluate("import('/yard.js').then((module) => void (window.yard = module))")
    # As text, which Playwright hands over many times faster than objects.
    yield lambda code, *values: json.loads(page.evaluate(f"(values) => JSON.stringify(({code})(...values))", values))
    phones.close()


@pytest.fixture
def play(ask):
    return lambda rows, *script: ask("yard.inYard", rows, [SETTLE, *script])


@pytest.fixture(scope="module")
def levels(ask):
    return ask("() => yard.levels")


def events(states):
    return Counter(event for state in states for event in state["events"])


def height(states):
    return states[0]["y"] - min(state["y"] for state in states)


def first(states, event):
    return next(tick for tick, state in enumerate(states) if event in state["events"])


def things(level, *kinds):
    return [thing for thing in level["things"] if thing["kind"] in kinds]


def test_the_longer_the_press_the_higher_the_jump(play):
    tap, short, full = (height(play(FLOOR, ("J", ticks), ("", 60))) for ticks in (1, 8, 40))
    assert 40 < tap < short < 120 < full < 160


def test_a_held_key_jumps_once(play):
    assert events(play(FLOOR, ("J", 200)))["jump"] == 1


@pytest.mark.parametrize(("late", "jumps"), [(5, 1), (6, 0)])
def test_a_jump_just_past_the_edge_still_counts(play, late, jumps):
    airborne = next(tick for tick, state in enumerate(play(LEDGE, ("R", 60))) if not state["isGrounded"])
    assert events(play(LEDGE, ("R", airborne + late), ("RJ", 3)))["jump"] == jumps


@pytest.mark.parametrize(("early", "jumps"), [(6, 1), (7, 0)])
def test_a_press_just_before_landing_is_kept(play, early, jumps):
    landed = first(play(LEDGE, ("R", 90)), "land")
    assert events(play(LEDGE, ("R", landed - early), ("RJ", 20)))["jump"] == jumps


def test_the_robot_stops_within_half_a_tile(play):
    states = play(FLOOR, ("R", 30), ("", 30))
    assert 0 < states[-1]["x"] - states[30]["x"] < 20


def test_walls_and_ceilings_stop_the_robot(play):
    room = ["#####", "", "    #", " R  #", "#####"]
    assert play(room, ("R", 60))[-1]["x"] == 160 - 13
    assert play(room, ("L", 60))[-1]["x"] == 13
    assert height(play(room, ("J", 40))) == 120 - 46


def test_a_girder_is_jumped_through_stood_on_and_dropped_from(play):
    states = play(["", "===", "", " R", "###"], ("J", 60), ("D", 40))
    assert (states[60]["y"], states[-1]["y"]) == (40, 160)


def test_the_double_jump_needs_its_power_up_and_lasts_ten_seconds(play):
    twice = [("J", 22), ("", 1), ("J", 22), ("", 1), ("J", 60)]
    rows = [*FLOOR[:-2], " R2", FLOOR[-1]]
    assert events(play(FLOOR, *twice))["airjump"] == 0
    powered = play(rows, ("R", 40), ("", 450), *twice)
    assert events(powered)["airjump"] == 1
    assert height(powered) > 240
    assert events(play(rows, ("R", 40), ("", 600), *twice))["airjump"] == 0


@pytest.mark.parametrize("danger", ["d", "T", "^", "|"])
def test_dangers_break_the_robot_unless_it_has_the_shield(play, danger):
    assert play([f" R  {danger}", "#" * 12], ("R", 60))[-1]["lives"] == 4
    shielded = play([f" RS {danger}", "#" * 12], ("R", 60))[-1]
    assert shielded["lives"] == 5
    assert shielded["x"] > 280


def test_the_shield_runs_out_and_is_no_help_in_a_fall(play):
    states = play([" RS    ^^^", "#" * 12], ("R", 60), ("", 400))
    assert first(states, "broken") - first(states, "shield") == 7 * 60
    assert play([" RS", "###     "], ("R", 70))[-1]["lives"] == 4


def test_a_stomped_drone_is_gone_and_throws_the_robot_up(play):
    states = play(["", "", "", " R   d", "#" * 12], ("RJ", 90), ("L", 100))
    assert states[first(states, "stomp")]["vy"] < -13
    assert (states[-1]["score"], states[-1]["lives"]) == (50, 5)


def test_a_drone_patrols_its_line(play):
    assert events(play(["D  R", "#" * 9], ("", 300)))["broken"] > 0
    assert events(play(["D     R", "#" * 9], ("", 300)))["broken"] == 0


def test_a_turret_fires_at_a_robot_in_sight_and_walls_give_cover(play):
    assert events(play([" R      T", "#" * 14], ("", 120)))["broken"] == 1
    covered = events(play([" R #    T", "#" * 14], ("", 300)))
    assert (covered["shot"], covered["broken"]) == (2, 0)
    assert events(play([" R          T", "#" * 14], ("", 300)))["shot"] == 0


def test_a_resting_laser_lets_the_robot_pass(play):
    assert play([" R  |", "#" * 12], ("", 70), ("R", 60))[-1]["lives"] == 5


def test_a_lift_carries_the_robot_there_and_back(play):
    states = play(["", "", "  R", "  L       "], ("", 400))
    assert all(state["isGrounded"] for state in states)
    assert (max(state["x"] for state in states), height(states)) == pytest.approx((260, 80), abs=0.5)


def test_a_cracked_slab_gives_way_and_comes_back(play):
    states = play([" R", " ~", "", "###"], ("", 220), ("J", 60))
    assert [states[tick]["y"] for tick in (30, 100, -1)] == [40, 120, 40]


def test_a_spring_throws_the_robot_seven_tiles_high(play):
    assert 280 < height(play([" R s", "#" * 9], ("R", 60))) < 320


def test_a_broken_robot_returns_to_the_checkpoint_and_keeps_its_cells(play):
    states = play([" R C e", "#######      "], ("R", 200))
    assert states[first(states, "respawn")]["x"] == 140
    assert (states[-1]["cells"], states[-1]["score"]) == (1, 100)


def test_five_falls_end_the_game(play):
    states = play([" R", "##      "], ("R", 600))
    assert events(states)["broken"] == 5
    assert states[-1]["ending"] == "lost"


def test_the_portal_pays_for_cells_speed_and_lives(play):
    states = play([" R e  P", "#" * 9], ("R", 240))
    assert states[first(states, "through")]["score"] == 100 + 500 + 500 + 29 * 10
    assert (states[-1]["ending"], states[-1]["score"]) == ("won", 1390 + 5 * 200)
    assert play(["e R   P", "#" * 9], ("R", 60))[-1]["score"] == 500 + 29 * 10


def test_level_one_is_the_tutorial(levels):
    tutorial = levels[0]
    rows = ["".join(tile[:1] or " " for tile in row).split() for row in tutorial["ground"]]
    assert [len(platforms) for platforms in rows if platforms] == [1] * 5
    assert not rows[-1]
    kinds = Counter(thing["kind"] for thing in tutorial["things"] if thing["kind"] != "hint")
    assert kinds == {"start": 1, "drone": 2, "cell": 3, "checkpoint": 1, "portal": 1}
    assert all(drone["width"] for drone in things(tutorial, "drone"))
    assert (tutorial["width"], tutorial["height"]) == (800, 600)
    assert things(tutorial, "checkpoint")[0]["x"] == 400
    assert things(tutorial, "portal")[0]["x"] > 720


def test_a_scripted_run_finishes_every_level_with_all_cells_and_a_score_that_the_server_takes(ask, levels):
    run = ask("yard.throughTheGame", [[(keys, HOLD_TICKS) for keys in route] for route in ROUTES.values()])
    for number, (level, portal) in enumerate(zip(levels, run["portals"], strict=True)):
        assert (portal["outcome"], portal["lives"]) == ("through", 5 + number), level["name"]
        assert portal["cells"] == len(things(level, "cell"))
        assert portal["score"] <= most_points(portal["seconds"])
    assert run["ending"] == "won"
    assert most_points(run["seconds"] / 3) < run["score"] <= most_points(run["seconds"])


def test_no_mashing_of_keys_gets_the_robot_into_a_wall(ask):
    dice = random.Random(7)
    script = [(dice.choice(["R", "RJ", "R", "RJ", "L", "LJ", "J", "D", ""]), dice.randint(1, 25)) for _ in range(100)]
    places = ask("yard.stuckPlaces", script)
    assert places == []


def test_the_server_knows_what_each_level_is_worth(levels):
    for level, known in zip(levels, LEVELS, strict=True):
        assert known.on_the_way == 100 * len(things(level, "cell")) + 50 * len(things(level, "drone", "turret"))
        lives = 200 * (4 + len(levels)) if level is levels[-1] else 0
        assert known.at_the_portal == 1000 + 10 * level["par"] + lives
        start, portal = level["start"], things(level, "portal")[0]
        running, springing = (portal["x"] - start["x"]) / 4.4, (start["y"] - portal["y"]) / 9.3
        assert known.fewest_seconds * 60 < max(running, springing)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("map.layers.pop()", "Die Ebene „things“ fehlt"),
        ("map.layers[1].data = 'eJzt'", "Ebenenformat CSV"),
        ("map.tilewidth = 32", "40 Pixel"),
        ("map.tilesets = [{firstgid: 1, source: 'city.tsx'}]", "eingebettet"),
        ("objects.shift()", "genau ein Objekt der Klasse „start“"),
        ("objects[1].type = 'dragon'", "Objekt 2 hat die unbekannte Klasse „dragon“"),
        ("delete objects[3].polyline", "Objekt 4 muss eine Linie"),
        ("objects[3].properties[0].value = '60'", "„speed“ hat den falschen Typ"),
        ("objects[3].properties[0].value = 0", "Objekt 4 hat ein Tempo"),
        ("for (const object of objects) { object.class = object.type; delete object.type; }", None),
    ],
)
def test_a_level_that_cannot_be_played_says_why(ask, levels, damage, cause):
    outcome = ask(f"""() => {{
      const map = structuredClone(yard.maps[0]), {{objects}} = map.layers[2];
      {damage};
      try {{ return yard.readLevel(map); }} catch (error) {{ return error.message; }}
    }}""")
    assert cause in outcome if cause else outcome == levels[0]
