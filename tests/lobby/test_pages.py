import html
import re
from functools import partial

import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client

from cases.starter.catalogue import load_catalogue
from common import network
from config.server import address
from games.cards.decks.starter import load_starter_deck
from lobby import invitations, limits, models, players, store
from lobby.live.room import Browser, LiveRoom
from lobby.rules.commands import Start
from lobby.rules.regions import Invitation

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def home_network(monkeypatch, settings):
    settings.ALLOWED_HOSTS = ["testserver", "localhost", "192.168.1.5", "10.0.0.7"]
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.7"])
    invitations._origins.cache_clear()


@pytest.fixture
def room(client):
    load_starter_deck()
    client.post("/cards/", {"form": "create", "name": "Anna"})
    return models.Room.objects.get()


def names(room):
    return [member.name for member in store.read(room.pk).evening.room.members]


def test_a_code_is_accepted_in_any_case_and_with_spaces(room):
    typed, path = f" {room.code[:2].lower()} {room.code[2:]} ", f"/r/{room.code}/"
    assert Client().get("/", {"code": typed}).url == path
    assert Client().get(f"/r/{room.code.lower()}/tv/?i=x").url == f"{path}tv/?i=x"
    assert Client().post("/cards/", {"form": "join", "name": "Ben", "code": typed}).url == path
    assert names(room) == ["Anna", "Ben"]


@pytest.mark.parametrize(
    ("code", "reason"), [("AC", "Bitte einen 4-stelligen Code eingeben."), ("0000", "gibt es nicht")]
)
def test_a_wrong_code_says_so_and_keeps_the_name(room, code, reason):
    page = Client().post("/cards/", {"form": "join", "name": "Ben", "code": code}).text
    assert reason in page
    assert 'value="Ben"' in page


def test_a_join_form_sent_twice_seats_one_player_with_a_private_lasting_cookie(room):
    phone = Client()
    cookie = phone.get(f"/r/{room.code}/").cookies[players.COOKIE]
    assert cookie["httponly"]
    assert cookie["max-age"] > 365 * 86400
    assert [phone.post(f"/r/{room.code}/", {"name": "Ben"}).status_code for _ in range(2)] == [302, 302]
    assert names(room) == ["Anna", "Ben"]
    assert cookie.value not in models.Room.objects.get().state
    assert f"Zurück zu Raum {room.code}" in re.sub("<.*?>", "", phone.get("/").text)


def test_a_host_on_localhost_gets_addresses_that_phones_can_reach(client, room):
    page = html.unescape(client.get(f"/r/{room.code}/", HTTP_HOST="localhost:8000").text)
    assert f'data-copy="http://192.168.1.5:8000/r/{room.code}/?i={room.invite_token}"' in page
    assert "http://10.0.0.7:8000" in page
    assert "localhost" not in page
    for origin, status in (("http://192.168.1.5:8000", 200), ("http://evil.test", 404)):
        assert (
            client.get(f"/r/{room.code}/qr.svg", {"origin": origin}, HTTP_HOST="localhost:8000").status_code == status
        )


@pytest.mark.parametrize(("host", "warns"), [("0.0.0.0", False), ("::", False), ("127.0.0.1", True)])
def test_only_a_server_that_phones_cannot_reach_says_so(client, room, settings, host, warns):
    settings.LISTENING_ON = host
    assert ("nur auf diesem Rechner erreichbar" in client.get(f"/r/{room.code}/").text) == warns


def test_addresses_outside_allowed_hosts_are_not_offered(client, room, settings):
    settings.ALLOW_OWN_ADDRESSES, settings.ALLOWED_HOSTS = False, ["testserver"]
    assert "192.168" not in client.get(f"/r/{room.code}/").text


def test_the_code_alone_does_not_reveal_the_invite_token(client, room):
    assert room.invite_token in client.get(f"/r/{room.code}/tv/").text
    assert room.invite_token not in Client().get(f"/r/{room.code}/tv/").text


def test_guessing_codes_is_stopped_but_members_invitees_and_other_addresses_get_in(client, room):
    guesser, path = Client(), f"/r/{room.code}/"
    assert {guesser.get("/r/0000/").status_code for _ in range(limits.WRONG_CODES.times)} == {404}
    assert guesser.get(path).status_code == 429
    assert guesser.get(path, {"i": room.invite_token}).status_code == 200
    assert client.get(path).status_code == 200
    assert Client(REMOTE_ADDR="10.1.1.1").get(path).status_code == 200


def test_opening_rooms_is_limited(client):
    statuses = [
        client.post("/cards/", {"form": "create", "name": "Anna"}).status_code
        for _ in range(limits.NEW_ROOMS.times + 1)
    ]
    assert statuses == [302] * limits.NEW_ROOMS.times + [429]


def test_the_admin_lists_and_closes_rooms_and_shows_no_secret(admin_client, room):
    for name in ("Ben", "Cem"):
        Client().post(f"/r/{room.code}/", {"name": name})
    match = store.write(room.pk, lambda e, _: Start().apply(e, e.room.members[0].device, 0)).evening.match
    secrets = [match.seed, room.invite_token, *match.state.players[1].hand]
    for path in ("/admin/lobby/room/", f"/admin/lobby/room/{room.pk}/change/"):
        page = html.unescape(admin_client.get(path).text)
        assert "Anna, Ben, Cem" in page
        assert not [secret for secret in secrets if secret in page]
    assert admin_client.get("/admin/lobby/room/", {"state__contains": "a"}).status_code == 400

    onlooker, close = Client(), {"action": "close", "_selected_action": room.pk}
    staff = User.objects.create(username="staff", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="view_room"))
    onlooker.force_login(staff)
    onlooker.post("/admin/lobby/room/", close)
    assert Client().get(f"/r/{room.code}/").status_code == 200
    admin_client.post("/admin/lobby/room/", close)
    assert Client().get(f"/r/{room.code}/").status_code == 404


def test_the_form_that_opens_a_room_sent_twice_opens_one_and_every_start_page_leads_back_to_it(client, room):
    assert client.post("/cards/", {"form": "create", "name": "Anna"}).url == room.get_absolute_url()
    load_catalogue()
    for path in ("/cards/", "/werewolf/", "/arcade/", "/detective/", "/detective/gemeinsam/", "/detective/dahinter/"):
        assert f'href="/r/{room.code}/"' in client.get(path).text
        assert "Zurück zu Raum" not in Client().get(path).text
    assert client.post("/werewolf/", {"form": "create", "name": "Anna"}).url != room.get_absolute_url()


def test_a_locked_room_offers_the_seat_code_from_a_start_page_too(room):
    store.write(room.pk, lambda evening, _: evening.in_room(evening.room.but(locked=True)))
    page = Client().post("/cards/", {"form": "join", "name": "Ben", "code": room.code}).text
    assert "abgeschlossen" in page
    assert re.search(r"<details[^>]* open>\s*<summary>Ich habe einen Platz-Code", page)


def test_after_a_change_of_address_the_new_one_is_served_and_open_pages_invite_to_it(
    client, room, settings, monkeypatch
):
    def move_to(address):
        monkeypatch.setattr(network, "lan_addresses", lambda: [address])
        monkeypatch.setattr(network, "own_hosts", lambda: ["localhost", address])

    monkeypatch.setattr(network, "RELIST_SECONDS", 1e-9)
    move_to("192.168.1.5")
    settings.ALLOWED_HOSTS = network.OwnHosts()
    origins = partial(invitations.origins_at, "http", "192.168.1.5:8000")
    live, page = LiveRoom(room.pk), Browser(None, Invitation(room.code, "", origins()), origins, None, None, version=1)
    live.browsers.append(page)
    assert not live._renew_invitations()
    assert client.get("/", HTTP_HOST="10.1.1.9:8000").status_code == 400
    move_to("10.1.1.9")
    assert client.get("/", HTTP_HOST="10.1.1.9:8000").status_code == 200
    assert live._renew_invitations()
    assert (page.invitation.origins, page.version) == (("http://10.1.1.9:8000",), None)
    address.remember("http://192.168.1.5:8000")
    assert address.last_origin() == "http://10.1.1.9:8000"
