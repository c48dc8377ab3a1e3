"""The robot platformer in its page."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.phones import button, press, sees
from tests.browser.robot_cabinet import ROUTES, WASD, Gamepad, Keys, Robot, Thumbs
from tests.browser.screens import check_screen

TO_THE_FIRST_CELL = ROUTES["1-tutorial"][:4]

LOUDEST = """async () => {
  const [{EFFECTS}, {TRACKS, playStep}, {playEffect}] = await Promise.all(
    ["arcade/robot/sounds", "arcade/robot/music", "common/effects"].map((name) => import(`/static/${name}.js`)));
  const peak = async (seconds, play) => {
    const context = new OfflineAudioContext(1, seconds * 22050, 22050);
    play({context, destination: context.destination});
    return (await context.startRendering()).getChannelData(0).reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  };
  const peaks = {};
  for (const [name, effect] of Object.entries(EFFECTS)) {
    peaks[name] = await peak(effect[0], (out) => playEffect(effect, 1, out));
  }
  for (const [index, track] of TRACKS.entries()) {
    peaks[`track ${index}`] = await peak(2, (out) => {
      for (let step = 0; step < 16; step++) playStep(out, track, step, step * track.step, false);
    });
  }
  return peaks;
}"""


def collect_a_cell_and_lose(robot):
    for keys in TO_THE_FIRST_CELL:
        robot.hold(keys)
    expect(robot.shown("cells")).to_have_text("1/3")
    robot.hold("R", 70)
    robot.hold("-")
    robot.is_in("over")
    sees(robot.page, "Game Over")


@pytest.mark.parametrize(
    ("name", "size", "hands"),
    [("Tasten", (800, 600), Keys), ("Daumen", (360, 640), Thumbs)],
)
def test_play_lose_sign_and_restart(phones, name, size, hands):
    page = phones.new(*size)
    robot = Robot(page, hands)
    if hands is Thumbs:
        check_screen(page, "robot-title")
    page.keyboard.press("Enter") if hands is Keys else page.get_by_role("heading", name="Neon-Robo").tap()
    robot.begins()
    picture = page.locator("canvas").bounding_box()
    assert picture["width"] == pytest.approx(min(size[0], size[1] * 4 / 3), abs=1)
    assert page.locator("canvas").evaluate("({width, height}) => [width, height]") == [800, 600]
    collect_a_cell_and_lose(robot)

    points = robot.shown("score").inner_text()
    page.get_by_label("Dein Name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".over-card .scores .mine").first).to_contain_text(f"{name} {points}")

    button(page, "Neustart").press("Enter") if hands is Keys else button(page, "Neustart").tap()
    robot.begins()
    for shown, text in {"score": "0", "lives": "5", "cells": "0/3"}.items():
        expect(robot.shown(shown)).to_have_text(text)
    if hands is Thumbs:
        page.set_viewport_size({"width": 640, "height": 360})
        assert page.locator("canvas").bounding_box()["width"] == pytest.approx(480, abs=1)
        for keys in TO_THE_FIRST_CELL:
            robot.hold(keys)
        expect(robot.shown("cells")).to_have_text("1/3")
        check_screen(page, "robot-level")


@pytest.mark.parametrize(("hands", "hertz"), [(partial(Keys, layout=WASD), 30), (Keys, 144), (Gamepad, 60)])
def test_the_same_presses_finish_level_one_at_any_refresh_rate(phones, hands, hertz):
    robot = Robot(phones.new(800, 600, reduced_motion="no-preference"), hands)
    robot.page.keyboard.press("Space")
    robot.begins()
    robot.finish("1-tutorial", hertz)
    expect(robot.shown("headline")).to_have_text("Level 1 geschafft!")
    expect(robot.shown("score")).to_have_text("1.600")
    if hands is Gamepad:
        check_screen(robot.page, "robot-tally")


def test_a_pause_stops_the_game_and_lets_go_of_the_keys(phones):
    robot = Robot(phones.new(800, 600))
    robot.page.keyboard.press("Enter")
    robot.begins()
    robot.hold("R")
    robot.page.keyboard.press("p")
    robot.hold("R", 30)
    press(robot.page, "Weiter")
    robot.begins()
    robot.hold("R", 30)
    expect(robot.shown("lives")).to_have_text("5")
    robot.hold("-")
    robot.hold("R", 8)
    expect(robot.shown("lives")).to_have_text("4")


def test_the_last_portal_leads_to_the_victory_screen(phones):
    robot = Robot(phones.new(800, 600))
    robot.page.keyboard.press("Enter")
    robot.begins()
    for level in ROUTES:
        robot.finish(level)
        robot.wait_for_what_follows()
    sees(robot.page, "Gewonnen!")
    sees(robot.page, "Deine 9 Leben bringen 1.800 Punkte")
    check_screen(robot.page, "robot-victory")
    assert 0 < robot.page.evaluate("mostDrawCalls") <= 4


def test_every_sound_is_heard_and_none_clips(phones):
    page = phones.new()
    page.goto("/")
    peaks = page.evaluate(LOUDEST)
    assert len(peaks) > 20
    assert {name: peak for name, peak in peaks.items() if not 0.04 < peak < 0.9} == {}
