"""Sober Santa's rules and sounds, with nothing drawn."""

from pathlib import Path
from statistics import median

import pytest

from games.arcade.rules.santa import most_points
from tests.browser.phones import Phones

LOAD = """async () => {
  const names = ["common/random", "arcade/santa/rules/run", "arcade/santa/rules/roof", "players"];
  window.rules = Object.assign({}, ...(await Promise.all(names.map((name) => import(`/static/${name}.js`)))));
  Object.assign(window, rules);
  // Holds one steering on a roof that has only the given things. Without `sways`, the dice add nothing.
  window.walk = ({steering = 0, seconds = 1, start = {}, sways = false, ...things}) => {
    const stretch = {half: 4.6, obstacles: [], treats: [], ice: [], ...things};
    const run = {...newRun(1), s: 0, roof: () => stretch, ...start}, events = [];
    if (!sways) Object.assign(run, {dice: [0], hiccups: 99});
    let widest = 0;
    for (let n = 0; n < seconds * 60; n++) {
      events.push(...step(run, steering, 1 / 60));
      widest = Math.max(widest, Math.abs(swayOf(run)));
    }
    return {x: run.x, drift: run.drift, fall: run.fall, points: pointsOf(run), rausch: tipsiness(run), events, widest};
  };
}"""
PASSABLE = """([seeds, houses]) => Array.from({length: seeds}, (_, seed) => seed).flatMap((seed) =>
  [0, 1000].filter((bottles) => farthest(rules, {...newRun(seed), bottles}, houses * LENGTH) < houses * LENGTH)
    .map((bottles) => ({seed, bottles})))"""
PLAY = "([skill, runs]) => Array.from({length: runs}, (_, seed) => play(rules, seed, SKILLS[skill]))"

LEVELS = """async () => {
  const names = ["arcade/santa/sound/effects", "arcade/santa/sound/piano", "common/effects"];
  const [{EFFECTS}, {playNote}, {playEffect}] =
    await Promise.all(names.map((name) => import(`/static/${name}.js`)));
  const measure = async (seconds, play) => {
    const context = new OfflineAudioContext(1, Math.ceil(seconds * 22050), 22050);
    play({context, destination: context.destination});
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    return {peak: levels.reduce((most, level) => Math.max(most, level)), end: Math.max(...levels.slice(-40))};
  };
  const levels = {piano: await measure(4.5, (out) => {
    for (let note = 0, when = 0; when < 3; note++) when += playNote(out, note, when, 1);
  })};
  for (const [name, effect] of Object.entries(EFFECTS)) {
    levels[name] = await measure(effect[0] + 0.01, (out) => playEffect(effect, 1, out));
  }
  return levels;
}"""


@pytest.fixture(scope="module")
def ask(browser, server):
    phones = Phones(browser, server)
    page = phones.new()
    page.route("**/players.js", lambda route: route.fulfill(path=Path(__file__).with_name("santa_players.js")))
    page.goto("/healthz")
    page.evaluate(LOAD)
    yield page.evaluate
    phones.close()


@pytest.fixture
def walk(ask):
    return lambda **settings: ask("walk", settings)


def at(kind, x, s=4):
    return {"kind": kind, "x": x, "s": s}


def test_a_bottle_is_ten_points_and_a_drink_and_a_cookie_is_fifty(walk):
    bottle, cookie, missed = (walk(treats=[treat]) for treat in (at("bottle", 0), at("cookie", 0), at("cookie", 1.5)))
    assert (bottle["points"], cookie["points"], missed["points"]) == (10, 50, 0)
    assert bottle["rausch"] > cookie["rausch"] == 0


def test_the_sway_grows_with_the_bottles(walk):
    runs = [walk(seconds=10, sways=True, half=99, start={"bottles": bottles}) for bottles in (0, 1, 20, 80)]
    sways = [run["widest"] for run in runs]
    assert sways == sorted(set(sways))
    assert sways[-1] > 5 * sways[0]
    assert "hiccup" in runs[0]["events"]


def test_steering_gets_through_late_and_later_when_drunk_or_on_ice(walk):
    full = walk(steering=1, half=99)["drift"]
    changes = ({}, {"start": {"bottles": 80}}, {"ice": [{"x": 0, "s": 0, "rx": 9, "rs": 9}]})
    sober, drunk, on_ice = (walk(steering=1, seconds=0.15, **change)["drift"] for change in changes)
    assert 0 < on_ice < drunk < sober < 0.6 * full


@pytest.mark.parametrize("side", [-1, 1])
def test_the_slope_takes_him_over_the_eaves_unless_he_steers(walk, side):
    assert walk(seconds=3, start={"x": side * 3.5})["fall"] == "edge"
    assert walk(seconds=3, start={"x": side * 3.5}, steering=-side * 0.15)["fall"] == ""


@pytest.mark.parametrize(
    ("obstacle", "events", "fall"),
    [
        (at("chimney", 0.3), ["chimney"], "chimney"),
        (at("chimney", 0.8), ["graze"], ""),
        (at("chimney", 1.1), [], ""),
        (at("aerial", 0.2), ["aerial"], ""),
        (at("snowball", 0.2), ["snowball"], ""),
    ],
)
def test_only_a_chimney_met_head_on_ends_the_run(walk, obstacle, events, fall):
    run = walk(obstacles=[obstacle])
    assert (run["events"], run["fall"]) == (events, fall)
    assert (run["x"] < -0.1) == bool(events and not fall)


def test_a_seed_always_gives_the_same_run_and_another_seed_another(ask):
    first, again, other = ask("[7, 7, 8].map((seed) => play(rules, seed, SKILLS.beginner))")
    assert first == again != other


def test_every_stretch_can_be_passed_untouched_sober_or_full(ask):
    assert ask(PASSABLE, [12, 80]) == []


def test_the_search_finds_no_way_through_a_wall(ask):
    wall = {"half": 4.6, "obstacles": [at("chimney", x * 1.5, 30) for x in range(-3, 4)], "treats": [], "ice": []}
    assert 25 < ask("(wall) => farthest(rules, {...newRun(1), roof: () => wall}, 60)", wall) < 30


def test_skill_pays_and_nobody_lasts_for_ever(ask):
    idle, beginner, casual, practised = (
        median(run["seconds"] for run in ask(PLAY, [skill, 11]))
        for skill in ("idle", "beginner", "casual", "practised")
    )
    assert idle < 15 < 30 < beginner < casual < practised < 400


def test_the_server_takes_the_score_of_someone_who_gets_everything(ask):
    riches = """(seed) => {
      let points = 0;
      return Array.from({length: 200}, (_, index) => buildStretch(seed, index).treats).flat()
        .sort((a, b) => a.s - b.s)
        .map((treat) => [(treat.s - 1 - START) / speedAt(treat.s), (points += POINTS[treat.kind])]);
    }"""
    for seed in range(5):
        assert all(points <= most_points(seconds) for seconds, points in ask(riches, seed))


def test_every_sound_is_heard_and_none_clips_or_is_cut_off(ask):
    levels = ask(LEVELS)
    assert {"piano", "crunch", "hiccup", "whoa", "gulp", "crack", "whistle"} <= set(levels)
    assert {name: level for name, level in levels.items() if not 0.04 < level["peak"] < 0.8} == {}
    assert {name: level for name, level in levels.items() if level["end"] > 0.005} == {}
