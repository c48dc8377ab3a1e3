"""The host page's link."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from tests.lobby.family import Family

pytestmark = pytest.mark.django_db


def printed(*flags):
    call_command("host_link", *flags, stdout=(output := StringIO()))
    return output.getvalue().split()[-1]


def signed_in(key, **extra):
    client = Client()
    client.post("/gastgeber/anmelden/", {"key": key}, **extra)
    return client


def test_the_link_lasts_until_it_is_renewed_which_signs_everyone_out():
    family, link = Family("Mia").keep(), printed()
    assert printed() == link
    laptop = signed_in(link.partition("#")[2])
    page = laptop.get("/gastgeber/")
    assert "Sonntagsrunde" in page.text and family.row.invite_token in page.text
    assert "no-store" in page["Cache-Control"]

    new = printed("--new")
    for client in (laptop, signed_in(link), signed_in(""), signed_in("ü#")):
        refused = client.get("/gastgeber/")
        assert refused.status_code == 403 and "Sonntagsrunde" not in refused.text
    laptop = signed_in(new)
    assert laptop.get("/gastgeber/").status_code == 200
    laptop.post("/gastgeber/abmelden/")
    assert laptop.get("/gastgeber/").status_code == 403


def test_the_link_gets_past_the_house_password_and_the_locked_page_does_not(settings):
    family = Family().keep()
    settings.HOUSE_PASSWORD = "Käse mit WLAN"
    settings.MIDDLEWARE = ["config.server.house_password.PageGate", *settings.MIDDLEWARE]
    stranger = signed_in("guessed")
    assert "Geheimer Link" in stranger.get("/gastgeber/").text
    assert [stranger.get(url).status_code for url in ("/", "/wieder-da/", "/gastgeber/anfragen/")] == [403] * 3

    laptop = signed_in(printed(), secure=True)
    assert laptop.cookies["spieleabend_host"]["secure"] and laptop.cookies["spieleabend_host"]["httponly"]
    assert [laptop.get(url).status_code for url in ("/gastgeber/", "/")] == [200, 200]

    asked = Client().post(f"{family.url}wieder-da/?i={family.row.invite_token}", {"name": "Anna"}, follow=True)
    assert "Zeig diese Zeichen" in asked.text
