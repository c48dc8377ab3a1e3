"""The house password."""

import asyncio
import time

import pytest
from django.test import Client

from config.server import house_password
from lobby import store
from lobby.live.room import GONE

pytestmark = pytest.mark.django_db
PASSWORD = "Käse mit WLAN"


@pytest.fixture(autouse=True)
def locked(settings):
    settings.HOUSE_PASSWORD = PASSWORD
    settings.MIDDLEWARE = ["config.server.house_password.PageGate", *settings.MIDDLEWARE]


@pytest.fixture
def room():
    return store.create("cards", "a-device", "Anna")


def browser(**extra):
    return Client(headers={"Accept": "text/html"}, **extra)


def is_in(client):
    return client.get("/cards/").status_code == 200


def socket_of(client):
    sent = []

    async def room(scope, receive, send):
        sent.append("room")

    async def note(message):
        sent.append(message.get("code"))

    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in client.cookies.items())
    asyncio.run(
        house_password.SocketGate(room)({"headers": [(b"cookie", cookies.encode())]}, lambda: asyncio.sleep(0), note)
    )
    return sent[-1]


def test_a_stranger_gets_the_door_and_the_password_opens_it(room):
    client = browser()
    for path in ("/", "/admin/login/", "/nowhere", f"/r/{room.code}/tv/", "/media/pictures/a.webp"):
        assert client.get(path).url.startswith("/door/?next=")
        assert Client().get(path).status_code == 403
    assert socket_of(client) == GONE
    assert client.get("/healthz").text == "ok\n"

    door = client.get("/cards/?a=1&b=2").url
    assert "Das war es nicht" in client.post(door, {"password": PASSWORD.lower()}).text
    assert not is_in(client)
    assert client.post(door, {"password": "Ka\u0308se mit WLAN "}).url == "/cards/?a=1&b=2"
    assert is_in(client)
    assert socket_of(client) == "room"
    assert "private" in client.get("/media/pictures/a.webp").headers["Cache-Control"]


@pytest.mark.parametrize(
    "target", ["https://elsewhere.example/", "//elsewhere.example", "/\\elsewhere.example", "door"]
)
def test_the_door_leads_only_into_the_house(target):
    assert browser().post("/door/", {"password": PASSWORD}, query_params={"next": target}).url == "/"


def test_an_invite_link_lets_a_guest_in_for_two_days(room, monkeypatch):
    guest, link = browser(), f"/r/{room.code}/?i={room.invite_token}"
    for wrong in (link[:-1], f"/r/{room.code}/?i=", f"/r/%00/?i={room.invite_token}", f"/cards/?i={room.invite_token}"):
        assert guest.get(wrong).url.startswith("/door/")
    assert "Dein Name" in guest.get(link).text
    assert guest.post(link, {"name": "Ben"}).url == f"/r/{room.code}/"
    assert is_in(guest)
    assert socket_of(guest) == "room"

    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3 * house_password.DAY)
    assert not is_in(guest)
    guest.cookies[house_password.COOKIE] = guest.cookies[house_password.COOKIE].value.replace("guest", "resident")
    assert not is_in(guest)


def test_the_link_of_a_closed_room_opens_nothing(room):
    type(room).objects.update(closed_at=room.created_at)
    assert browser().get(f"/r/{room.code}/?i={room.invite_token}").url.startswith("/door/")


def test_a_new_password_voids_every_pass(settings):
    client = browser()
    client.post("/door/", {"password": PASSWORD})
    assert is_in(client)
    settings.HOUSE_PASSWORD = "ein anderes"
    assert not is_in(client)


def test_guessing_is_limited_per_address():
    guesser, neighbour = browser(), browser(REMOTE_ADDR="203.0.113.7")
    for _ in range(house_password.WRONG_PASSWORDS.times):
        assert guesser.post("/door/", {"password": "geraten"}).status_code == 200
    assert guesser.post("/door/", {"password": PASSWORD}).status_code == 429
    neighbour.post("/door/", {"password": PASSWORD})
    assert (is_in(guesser), is_in(neighbour)) == (False, True)
