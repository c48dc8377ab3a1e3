import io
import os
import re

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.test import Client
from PIL import Image

from config.admin import one_time_link
from config.server import data_folder
from games.cards.models import Deck

pytestmark = pytest.mark.django_db
PASSWORD = "Käse mit WLAN 7"


def fresh_link():
    output = io.StringIO()
    call_command("reset_admin", stdout=output)
    return re.search(r"/admin/setup/\S+", output.getvalue())[0]


def use(link, password=PASSWORD):
    return Client().post(link, {"username": "oma", "password1": password, "password2": password})


def log_in(password):
    return Client().post("/admin/login/", {"username": "oma", "password": password}).status_code


@pytest.mark.parametrize("path", ["/", "/cards/", "/admin/login/", "/nirgends/"])
def test_pages_are_german_and_need_nothing_that_the_strict_policy_forbids(client, path):
    response = client.get(path)
    policy = {name: sources for name, *sources in map(str.split, response["Content-Security-Policy"].split(";"))}
    assert policy["default-src"] == ["'self'"]
    # This one lets meshopt's decoder compile WebAssembly. It allows neither `eval` nor inline scripts.
    assert policy.pop("script-src") == ["'self'", "'wasm-unsafe-eval'"]
    assert {source for sources in policy.values() for source in sources} <= {"'self'", "'none'", "data:", "blob:"}
    assert 'lang="de"' in response.text
    assert "Spieleabend" in response.text
    assert not re.search(r"<style| style=|<script>|https?://(?!www.w3.org)", response.text)


@pytest.mark.parametrize(
    ("ask", "status", "text"),
    [
        (lambda c: c.get("/nirgends/"), 404, "Seite nicht gefunden"),
        (lambda c: c.post("/cards/"), 403, "Formular ist abgelaufen"),
        (lambda c: c.get("/crash/"), 500, "schiefgegangen"),
        (lambda c: c.get("/", HTTP_HOST="evil.test"), 400, "ALLOWED_HOSTS"),
    ],
)
def test_errors_get_a_styled_page(ask, status, text):
    response = ask(Client(enforce_csrf_checks=True, raise_request_exception=False))
    assert (response.status_code, text in response.text, "message.css" in response.text) == (status, True, True)
    assert "secret detail" not in response.text


def test_the_manifest_names_icons_of_the_stated_sizes(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_a_game_can_have_its_own_home_screen_entry(client):
    starts = [
        client.get("/manifest.webmanifest", {"game": game}).json()["start_url"] for game in ("detective", "//evil")
    ]
    assert starts == ["/detective/", "/"]


def test_the_admin_link_works_once_and_outlasts_a_weak_password():
    link = fresh_link()
    assert "zu kurz" in use(link, "abc").text
    assert not User.objects.exists()
    assert use(link).url == "/admin/"
    assert use(link, "ein anderes Passwort").status_code == 404
    assert log_in(PASSWORD) == 302


def test_a_replaced_or_day_old_link_is_void():
    replaced, current = fresh_link(), fresh_link()
    assert (Client().get(replaced).status_code, Client().get(current).status_code) == (404, 200)
    os.utime(data_folder.secret_path(one_time_link.SECRET), (0, 0))
    assert Client().get(current).status_code == 404


def test_logins_lock_after_five_failures_until_reset_admin():
    use(fresh_link())
    assert [log_in("falsch") for _ in range(5)] == [200] * 4 + [429]
    stored = list(AccessAttempt.objects.values())
    assert log_in(PASSWORD) == 429
    assert list(AccessAttempt.objects.values()) == stored
    link = fresh_link()
    assert log_in(PASSWORD) == 302
    use(link, "ein neues Passwort")
    assert (log_in(PASSWORD), log_in("ein neues Passwort")) == (200, 302)


def test_setup_loads_starter_content_once_and_never_undoes_a_deletion():
    for _ in range(2):
        call_command("setup", verbosity=0)
    assert Deck.objects.count() == 1
    Deck.objects.all().delete()
    call_command("setup", verbosity=0)
    assert not Deck.objects.exists()
