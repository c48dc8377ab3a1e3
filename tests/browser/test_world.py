"""The world kit and the chapter's movement, apart from any case."""

from itertools import cycle, pairwise
from typing import get_args

import pytest

from cases.staging.scenes import Daytime, Sky, Surface
from cases.staging.towns import STANDARD_TOWN
from tests.browser.graphics import NO_PAINT
from tests.browser.town_walk import trials
from tests.cases.glb_files import egg


@pytest.fixture
def simulate(phones):
    return trials(phones.new(), "town_trials.js")


@pytest.fixture
def blind(phones):
    page = phones.new()
    page.add_init_script(NO_PAINT)
    return trials(page, "town_viewports.js")


def test_nobody_walks_or_drives_through_a_house_or_a_fence(simulate):
    seen = simulate("rampage", 40)
    assert seen["metres"] > 2000
    assert (seen["inWalls"], seen["throughFences"]) == ([], [])


def test_in_any_town_every_place_has_a_lot_and_can_be_reached(simulate):
    seen = simulate("errands", 40)
    assert seen["failed"] == []
    assert seen["done"] >= 40 * 3


def test_the_frame_rate_changes_nothing(simulate):
    slow = simulate("atFrameRate", 30)
    assert slow["steps"] == 20 * 60
    assert slow == simulate("atFrameRate", 120) == simulate("atFrameRate", 144)


def test_signposts_point_along_a_shortest_way(simulate):
    seen = simulate("wrongSigns", 15)
    assert seen["arms"] > 100
    assert seen["wrong"] == 0


def test_fireworks_bloom_low_and_ahead_out_of_step_and_never_flash(simulate):
    seen = simulate("fireworks", 60)
    rockets = seen["rockets"]
    assert all(8 <= rocket["z"] <= 60 and 5 <= rocket["y"] <= 9 for rocket in rockets)
    assert sum(abs(rocket["x"]) > 4 for rocket in rockets) == len(rockets) // 2
    assert all(one["colour"] != following["colour"] for one, following in pairwise(rockets))
    assert {size for _, size in seen["salvoes"]} == {1, 2, 3}
    assert len({later - earlier for (earlier, _), (later, _) in pairwise(seen["salvoes"])}) > 10
    assert (seen["brightened"], seen["cutShort"], len(seen["stock"])) == (0, 0, 1)


def test_a_house_ducks_for_the_figure_behind_it(phones):
    hidden, shown = trials(phones.new(), "town_viewports.js")("behindAHouse")
    assert hidden != shown == [255, 0, 0]


def test_the_road_never_ends_and_leaves_room_for_figures_in_every_world(blind, record_testsuite_property):
    for sky, surface, daytime in zip(get_args(Sky), cycle(get_args(Surface)), cycle(get_args(Daytime))):
        cost = blind("roadCost", {"surface": surface, "daytime": daytime, "sky": sky})
        record_testsuite_property(f"{surface}, {sky}", cost)
        assert cost["calls"] <= 25
        assert cost["triangles"] * 0.7 < cost["fewest"] <= cost["triangles"] <= 90_000


def test_ten_towns_on_one_viewport_leave_nothing_behind(blind):
    held = blind("rebuilt", {"rows": STANDARD_TOWN, "world": {"surface": "gras", "daytime": "nacht", "sky": "regen"}})
    assert held == [held[0]] * 10


@pytest.mark.parametrize("kind", ["town", "road"])
def test_uploads_replace_houses_within_an_allowance_and_a_broken_one_leaves_them(phones, kind):
    page = phones.new()
    page.add_init_script(NO_PAINT)
    page.route("**/heavy.glb", lambda route: route.fulfill(body=egg(rings=120).pack()))
    page.route("**/broken.glb", lambda route: route.fulfill(body=b"glTF"))
    run = trials(page, "town_viewports.js")
    broken = run("withUploads", kind, ["/broken.glb"])
    assert broken["after"] == broken["before"]
    heavy = run("withUploads", kind, ["/heavy.glb", "/broken.glb"])
    assert 2 * 120**2 < heavy["after"] < 700_000 + 150_000
    assert heavy["after"] > heavy["before"]
