"""Plays Sober Santa in its page, frame by frame, so that a busy machine changes nothing."""

from playwright.sync_api import expect

from tests.browser.graphics import FILM, NO_PAINT

BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern);"


class Santa:
    def __init__(self, page):
        self.page = page
        self.score, self.metres = page.locator(".santa-score b"), page.locator(".santa-score small")
        page.add_init_script(FILM + NO_PAINT + BUZZES)

    def is_in(self, state):
        expect(self.page.locator(".cabinet")).to_have_attribute("data-state", state)

    def is_ready(self):
        self.is_in("title")
        self.page.evaluate("film.hold()")

    def run(self, seconds, hertz=10):
        self.page.evaluate("([frames, ms]) => film.run(frames, ms)", [round(seconds * hertz), 1000 / hertz])

    def take_the_first_bottles(self):
        """On every roof two of them stand straight ahead."""
        self.is_in("playing")
        self.run(2)
        expect(self.score).to_have_text("20")

    def fall(self):
        """For someone who is steering right, whatever may stand in the way."""
        self.run(8)
        self.is_in("over")

    def fall_by_key(self):
        self.page.keyboard.down("ArrowRight")
        self.fall()
        self.page.keyboard.up("ArrowRight")
