"""The check that a television's screen has to pass: it reads from a sofa, holds everything, and is filled."""

from pathlib import Path

from tests.browser.screens import SETTLE, check_screen

MEASURE = (Path(__file__).parent / "television_measures.js").read_text(encoding="utf-8")
# Of 720 lines. A larger screen shows the same, larger.
SMALLEST_TYPE = 18
# Of the screen's 16 × 9 squares, how many hold text or a picture. Panels and painted grounds do not count.
LEAST_FILLED = 0.4


def faults_of(tv):
    """What is wrong on any of the pages that the screen turns through."""
    tv.evaluate(SETTLE)
    seen = tv.evaluate(MEASURE)
    least = SMALLEST_TYPE * tv.viewport_size["height"] / 720
    faults = [f"{size:.1f} px: {text}" for text, size in seen["sizes"].items() if size < least - 0.05]
    if seen["filled"] < LEAST_FILLED:
        faults.append(f"only {seen['filled']:.0%} filled")
    return faults + seen["faults"]


def check_television(tv, name):
    check_screen(tv, name)
    assert faults_of(tv) == [], name
