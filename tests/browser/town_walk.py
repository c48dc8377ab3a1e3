"""Ways into the 3D chapter."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.detective_desk import begin_case

MOVE_TO_TOWN = """
from cases.staging.scenes import Town
from cases.models import SealedCase
from games.detective.models import Play
play = Play.objects.get(pk="{play}")
play.case = SealedCase.keep(play.case.open().model_copy(update={{"town": Town()}}))
play.save()
"""


def begin_chapter(page, server):
    begin_case(page, "leicht", 4)
    done = server.run("shell", "-c", MOVE_TO_TOWN.format(play=page.url.split("/")[-2]))
    assert done.returncode == 0, done.stderr


def is_at(page, where):
    expect(page.locator("html")).to_have_attribute("data-town", where, timeout=60_000)


def trials(page, name):
    """Loads a module of this folder, and gives a function that calls its exports."""
    page.route(f"**/{name}", lambda route: route.fulfill(path=Path(__file__).with_name(name)))
    page.goto("/healthz")
    return lambda export, *arguments: page.evaluate(
        f"async () => (await import('/{name}')).{export}(...{json.dumps(arguments)})"
    )
