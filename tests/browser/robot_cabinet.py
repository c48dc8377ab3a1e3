"""Plays the robot platformer in its page, frame by frame, so that a busy machine changes nothing."""

from itertools import groupby
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.graphics import FILM, NO_PAINT

ROUTES = {
    path.stem: path.read_text().split() for path in sorted(Path(__file__).with_name("robot_routes").glob("*.txt"))
}
HOLD_TICKS = 10
ARROWS = {"L": "ArrowLeft", "R": "ArrowRight", "J": "ArrowUp"}
WASD = {"L": "KeyA", "R": "KeyD", "J": "KeyW"}


class Keys:
    def __init__(self, page, layout=ARROWS):
        self.page, self.layout = page, layout

    def change(self, held, wanted):
        for letter in held - wanted:
            self.page.keyboard.up(self.layout[letter])
        for letter in wanted - held:
            self.page.keyboard.down(self.layout[letter])


class Thumbs:
    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)
        self.fingers = {}

    def finger(self, letter):
        box = self.page.get_by_role("img", name={"L": "Links", "R": "Rechts", "J": "Springen"}[letter]).bounding_box()
        return {"id": "LRJ".index(letter), "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def change(self, held, wanted):
        if held - wanted:
            self.touch("touchEnd", [self.fingers.pop(letter) for letter in held - wanted])
        if wanted - held:
            self.fingers |= {letter: self.finger(letter) for letter in wanted - held}
            self.touch("touchStart", list(self.fingers.values()))

    def touch(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Gamepad:
    def __init__(self, page):
        self.page = page

    def change(self, _held, wanted):
        pad = {"axes": [("R" in wanted) - ("L" in wanted), 0], "buttons": [{"pressed": "J" in wanted}]}
        self.page.evaluate("(pad) => { navigator.getGamepads = () => [null, pad]; }", pad)


class Robot:
    def __init__(self, page, hands=Keys):
        self.page, self.held = page, set()
        page.add_init_script(FILM + NO_PAINT)
        page.goto("/arcade/robot/")
        self.hands = hands(page)
        self.is_in("title")
        page.evaluate("film.hold()")

    def is_in(self, state):
        expect(self.page.locator(".cabinet")).to_have_attribute("data-state", state)

    def begins(self):
        self.is_in("playing")
        # Sets the clock back, so that the first frame takes no time.
        self.page.evaluate("film.hold(), film.run(1, 0)")

    def hold(self, keys, times=1, hertz=6):
        wanted = set(keys) - {"-"}
        self.hands.change(self.held, wanted)
        self.held = wanted
        frames = times * HOLD_TICKS * hertz // 60
        self.page.evaluate("([frames, ms]) => film.run(frames, ms)", [frames, 1000 / hertz])

    def finish(self, level, hertz=6):
        for keys, same in groupby(ROUTES[level]):
            self.hold(keys, len(list(same)), hertz)
        self.hold("-", 0)

    def shown(self, name):
        return self.page.locator(f'[data-shows="{name}"]')

    def wait_for_what_follows(self):
        """Tick by tick, since a route counts from its level's first."""
        self.page.evaluate("""() => {
          const tally = document.querySelector('[data-shows="lines"]'), cabinet = document.querySelector(".cabinet");
          for (let tick = 0; tick < 600 && tally.textContent && cabinet.dataset.state === "playing"; tick++) {
            film.run(1, 1000 / 60);
          }
        }""")
