"""Takes the pictures of the curator's guide: `python -m tests.browser.guide_pictures`."""

import io
import tempfile

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser import curator
from tests.browser.curator import header, part, section, unfold
from tests.browser.phones import Phones, launch
from tests.server import ROOT, Server


def take(subject, name):
    subject.page.mouse.move(0, 0)
    Image.open(io.BytesIO(subject.screenshot())).save(ROOT / "docs" / "pictures" / f"curator-{name}.webp", quality=80)


def take_all(page):
    editor = page.locator("#content-main")
    curator.plan_saga(page)
    expect(header(section(page, "Finale"))).to_contain_text("anklagen")
    take(section(page, "Besetzung"), "cast")
    take(part(page, 1), "chapter")
    curator.make(page)
    unfold(page.locator("[data-section=chapters]"))
    take(editor, "saga")
    curator.plan_arc(page)
    part(page, 2).get_by_label("Saga dieses Teils").select_option(label="Die stumme Glocke")
    expect(header(part(page, 2))).to_contain_text("Hinweis")
    header(part(page, 3)).click()
    take(section(page, "Stationen"), "arc")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        take_all(Phones(launch(playwright), server).admin(1240, 1500))
