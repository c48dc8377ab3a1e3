"""The check that every screen has to pass once. `SPIELEABEND_GALLERY=FOLDER` also saves a picture of each."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# A colour in the middle of a fade is not the one that people read.
SETTLE = """async () => {
    await document.fonts.ready;
    await Promise.allSettled([...document.images].filter(one => one.loading !== "lazy").map(one => one.decode()));
    const ending = document.getAnimations().filter(a => a.effect.getComputedTiming().endTime < 3000);
    await Promise.allSettled(ending.map(animation => animation.finished));
}"""
OVERHANG = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
AXE = Axe()


def grave_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.axe_script)
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations'], preload: false})).violations")
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def save_picture(page, name):
    if folder := os.environ.get("SPIELEABEND_GALLERY"):
        page.screenshot(path=Path(folder) / f"{name}-{page.viewport_size['width']}.png")


def check_screen(page, name):
    """axe-core finds nothing serious or critical, and nothing scrolls sideways."""
    page.evaluate(SETTLE)
    save_picture(page, name)
    violations = grave_violations(page)
    assert not violations, f"{name}:\n" + "\n".join(violations)
    assert page.evaluate(OVERHANG) <= 0, f"{name} scrolls sideways"
