"""Coming back with „Ich war schon mal hier“."""

import re

from playwright.sync_api import expect

from tests.browser.phones import press
from tests.server import eventually

A_WEEK_PASSES = """
from datetime import timedelta
from django.utils import timezone
from lobby.models import Room
Room.objects.update(active_at=timezone.now() - timedelta(days=7))
"""


def a_week_passes(server):
    done = server.run_python(A_WEEK_PASSES)
    assert done.returncode == 0, done.stderr


def host_page(phones, width=1440, height=900):
    """Opens the link that the server printed last."""
    page = phones.new(width, height)
    page.goto(eventually(lambda: re.findall(r"/gastgeber/#\S+", phones.server.output))[-1])
    expect(page.get_by_role("heading", name="Wer möchte herein?")).to_be_visible()
    return page


def invite_link(host):
    """What the first table's QR code holds."""
    return host.get_by_role("link", name="Hier mitspielen").first.get_attribute("href")


def ask_to_return(page, url, name):
    page.goto(url)
    page.get_by_role("link", name="Ich war schon mal hier").click()
    page.get_by_label("Dein Name von damals").fill(name)
    press(page, "Profil zurückholen")
    expect(page.get_by_role("list", name="Prüfzeichen")).to_be_visible()


def card_of(approver, asker):
    """The request whose symbols are those on the asker's screen."""
    symbols = asker.get_by_role("list", name="Prüfzeichen").inner_text().split()
    return approver.locator(".return-card", has_text=re.compile(r"\s*".join(symbols)))


def let_in(approver, asker):
    card_of(approver, asker).get_by_role("button", name="Ja, das ist").click()
