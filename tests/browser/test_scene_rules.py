"""The showdown and the chase as simulations: no canvas, no GPU."""

import random
from itertools import pairwise
from pathlib import Path
from statistics import mean

import pytest

from cases.staging.scenes import STANDARD_ARENA
from cases.staging.towns import is_arena
from tests.browser.phones import Phones

WIND_UPS = {"sanft": 1.15, "mittel": 0.9, "hart": 0.72}
SEEDS = range(5)
STEP = 1 / 60


@pytest.fixture(scope="module")
def page(browser, server):
    phones = Phones(browser, server)
    page = phones.new()
    page.route("**/players.js", lambda route: route.fulfill(path=Path(__file__).with_name("scene_players.js")))
    page.goto("/healthz")
    yield page
    phones.close()


def play(page, game, **setup):
    return page.evaluate("async ([game, setup]) => (await import('/players.js'))[game](setup)", [game, setup])


def fight(page, player, level, seed=0, rows=STANDARD_ARENA, **more):
    return play(page, "fight", player=player, level=level, seed=seed, rows=rows, **more)


def times(result, kind):
    return [event["time"] for event in result["events"] if event["type"] == kind]


def mazes(count):
    dice = random.Random(6)
    while count:
        rows = ["".join(dice.choice("...HH") for _ in range(6)) for _ in range(5)]
        if is_arena(rows):
            count -= 1
            yield rows


@pytest.mark.parametrize(
    ("player", "level", "wins"),
    [
        *((masher, "sanft", True) for masher in ("rooted", "masher", "flailer")),
        *((masher, "hart", False) for masher in ("rooted", "masher", "flailer")),
        ("dodger", "hart", True),
        ("statue", "sanft", False),
    ],
)
def test_mashing_wins_the_gentle_fight_and_only_dodging_the_hard_one(page, player, level, wins):
    assert {fight(page, player, level, seed)["won"] for seed in SEEDS} == {wins}


@pytest.mark.parametrize("level", WIND_UPS)
def test_no_hit_comes_unannounced_and_nothing_passes_through_a_house(page, level):
    kinds, bursts = set(), 0
    for seed, rows in enumerate(mazes(6)):
        for player in ("wanderer", "flailer"):
            result = fight(page, player, level, seed, rows, size=(0.6, 1.3, 2.5)[seed % 3], seconds=70)
            assert result["faults"] == []
            announced = {event["attack"]["id"]: event for event in result["events"] if event["type"] == "windUp"}
            for hit in (event for event in result["events"] if event["type"] == "hurt"):
                assert hit["time"] - announced[hit["attack"]["id"]]["time"] >= WIND_UPS[level] - 1e-6
                assert hit["sees"] or hit["attack"]["kind"] != "strike"
                kinds.add(hit["attack"]["kind"])
            bursts += len(times(result, "burst"))
    assert kinds >= {"strike", "volley"}
    assert bursts > 0


def test_round_the_corner_a_player_is_gone_for_a_while_but_not_for_good(page):
    results = [
        fight(page, "hider", "hart", seed, rows, size=(0.6, 2.5)[seed % 2]) for seed, rows in enumerate(mazes(8))
    ]
    assert [(result["won"], result["faults"]) for result in results] == [(False, [])] * 8
    assert any(times(result, "lost") for result in results)


def test_at_half_his_life_the_opponent_staggers_and_then_fires_threefold_and_stomps(page):
    calm, enraged = set(), set()
    for player in ("dodger", "rooted"):
        events = fight(page, player, "mittel")["events"]
        [rage] = [event for event in events if event["type"] == "rage"]
        assert 165 < rage["foeLife"] <= 200
        for event in (event for event in events if event["type"] == "windUp"):
            since = event["time"] - rage["time"]
            assert not 0 < since < 1
            (enraged if since > 0 else calm).add((event["attack"]["kind"], len(event["attack"]["aims"])))
    assert calm == {("strike", 0), ("volley", 1)}
    assert enraged == {("strike", 0), ("volley", 3), ("stomp", 0)}


def test_a_roll_protects_for_four_tenths_of_a_second_every_second_and_a_half(page):
    result = fight(page, "roller", "hart", rows=["..."] * 3)
    rolls = times(result, "roll")
    assert {round(later - earlier, 3) for earlier, later in pairwise(rolls)} == {1.5}
    dodges, hits = (
        [time - max(roll for roll in rolls if roll <= time) for time in times(result, kind)]
        for kind in ("dodge", "hurt")
    )
    assert max(dodges) < 0.4 < min(hits) + STEP / 2


@pytest.mark.parametrize("level", ["sanft", "hart"])
def test_the_loser_falls_then_the_winner_cheers_then_the_card_comes(page, level):
    fall, cheer, card = fight(page, "masher", level)["events"][-3:]
    assert [fall["type"], cheer["type"], card["type"]] == ["fall", "cheer", "card"]
    assert 0.9 < cheer["time"] - fall["time"] < 1
    assert 2 < card["time"] - fall["time"] < 2.4


def test_the_frame_rate_changes_nothing_and_the_seed_does(page):
    slow, fast = (fight(page, "flailer", "mittel", fps=fps) for fps in (30, 120))
    assert slow == fast != fight(page, "flailer", "mittel", seed=1)
    slow, fast = (play(page, "race", player="racer", seed=0, speed=4, fps=fps) for fps in (30, 120))
    assert slow == fast != play(page, "race", player="racer", seed=1, speed=4)


def races(page, player, speed):
    return [play(page, "race", player=player, seed=seed, speed=speed) for seed in SEEDS]


def test_a_faster_car_steering_and_the_turbo_each_catch_him_sooner(page):
    def seconds(player, speed):
        return mean(race["time"] for race in races(page, player, speed))

    assert seconds("racer", 10) + 5 < seconds("racer", 4) < seconds("racer", 1) - 5
    assert seconds("racer", 4) + 5 < seconds("careful", 4) < seconds("asleep", 4) - 5


def test_there_is_always_a_way_through_and_the_worst_driver_still_makes_the_arrest(page):
    assert {(race["crashes"], race["getawayHits"]) for race in races(page, "racer", 10)} == {(0, 0)}
    for race in races(page, "reckless", 1):
        assert race["crashes"] > 20
        assert (race["events"][-1], race["time"] < 75, race["widest"] < 36) == ("caught", True, True)


def test_a_near_miss_charges_the_turbo_and_a_wide_berth_does_not(page):
    grazing, careful = (
        play(page, "race", player=player, seed=0, speed=4)["events"] for player in ("grazer", "careful")
    )
    assert "near" in grazing[: grazing.index("ready")]
    assert "crash" not in grazing
    assert "near" not in careful


def test_cheers_charge_the_turbo_and_heal_a_hero_who_still_stands(page):
    script = """async () => {
      const chase = await import("/static/detective/chase/race.js");
      const fight = await import("/static/detective/fight/duel.js");
      const race = chase.newRace({ seed: 1, speed: 4 });
      const charges = [10, 15].map((cheers) => (chase.cheerOn(race, cheers), race.car.charge));
      const lives = [[50, null], [118, null], [0, { isWon: false }]].map(([life, ending]) => {
        const duel = { hero: { life }, rules: { life: 120 }, ending };
        fight.cheerOn(duel, 5);
        return duel.hero.life;
      });
      return [charges, lives];
    }"""
    assert page.evaluate(script) == [[0.5, 1], [55, 120, 0]]
