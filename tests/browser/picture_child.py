"""A child who cannot read. It finds the pictures and looks at their pixels, but at no text, name or address."""

import io
from collections import Counter
from colorsys import rgb_to_hsv

from PIL import Image
from playwright.sync_api import expect

from tests.browser.detective_desk import UNSHIELD

NO_TEXT = "* { color: transparent !important; -webkit-text-stroke: 0 !important; } .icon { color: white !important; }"
HUES = 12


def hide_text(page):
    """The page's policy allows no style element, but a sheet that a script makes."""
    adopting = "document.adoptedStyleSheets = [new CSSStyleSheet()]; document.adoptedStyleSheets[0].replaceSync"
    page.context.add_init_script(f"{adopting}({NO_TEXT!r});")


def colours(picture):
    """The share of each hue among the strong colours inside the picture's frame."""
    picture.evaluate("(one) => one.decode()")
    image = Image.open(io.BytesIO(picture.screenshot(animations="disabled"))).convert("RGB")
    side = image.width
    pixels = image.crop((side // 5, side // 5, side - side // 5, side - side // 5)).tobytes()
    seen = (rgb_to_hsv(*(channel / 255 for channel in pixels[at : at + 3])) for at in range(0, len(pixels), 3))
    hues = Counter(round(hue * HUES) % HUES for hue, strength, light in seen if strength > 0.4 and light > 0.4)
    return [hues[hue] / max(hues.total(), 1) for hue in range(HUES)]


def unlikeness(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def tap(page, target):
    """And waits until the screen has changed."""
    look = "() => [...document.querySelectorAll('.pictures, .picture-find')].map((one) => one.outerHTML).join()"
    before = page.evaluate(look)
    page.evaluate(UNSHIELD)
    target.click()
    page.wait_for_function(f"(before) => ({look})() !== before", arg=before)
    # In a room the first change is only that the button waits for the server.
    expect(page.locator(".pictures [aria-busy]")).to_have_count(0)


def onward(page):
    tap(page, page.locator(".big-button:not(.second):visible"))


def search(page, on_find=lambda: None):
    while left := (peeking := page.locator(".props .peeking")).count():
        tap(page, peeking.first)
        expect(peeking).not_to_have_count(left)
        on_find()
        # On a slow machine the find has gone by itself.
        page.evaluate("document.querySelector('.picture-find')?.click()")


def upright(page):
    return page.locator(".portrait:not(.flipped)")


def ask_everyone(page):
    while (unasked := upright(page).filter(has=page.locator(".question"))).count():
        tap(page, unasked.first)


def by_likeness(page):
    """The upright portraits, from the one whose picture is most like the trace to the one whose is least."""
    trace = colours(page.locator(".brief .trace img"))
    return sorted(upright(page).all(), key=lambda one: unlikeness(trace, colours(one.locator(".sign"))))


def flip_misfits(page, on_round=lambda: None):
    while upright(page).count() > 1:
        ask_everyone(page)
        on_round()
        tap(page, by_likeness(page)[-1])
