"""What rooms may store."""

from datetime import timedelta
from itertools import count

import pytest
from django.db.models import Sum
from django.db.models.functions import Length
from django.test import Client, RequestFactory
from django.utils import timezone

from common.limits import Ceiling
from config.jobs import tidy_up
from lobby import closing, limits, models, players, space, store
from lobby.rules import membership, timers
from lobby.rules.base import Refused
from tests.lobby.test_store import ask

pytestmark = pytest.mark.django_db
receipts = (f"anna:{number}" for number in count())


def household(address):
    return players.household(RequestFactory().get("/", REMOTE_ADDR=address))


def open_room(at="here"):
    room = store.create("toy", "anna", "Anna", at)
    join(room, "ben")
    return room


def join(room, device):
    store.write(room.pk, lambda evening, pulse: membership.join(evening, device, device, 0))


def do(room, type, device="anna", to="room", **fields):
    return ask(room, device, next(receipts), to, type=type, **fields)


def fill(room):
    """With requests that change nothing. Gives the refusal."""
    with pytest.raises(Refused) as refusal:
        for _ in range(200):
            do(room, "lock", locked=False)
    return str(refusal.value)


@pytest.fixture(autouse=True)
def small_portions(monkeypatch):
    monkeypatch.setattr(space, "PORTION_BYTES", 1000)


def test_a_full_room_refuses_in_words_but_answers_repeats_keeps_time_and_lets_everyone_go(monkeypatch):
    monkeypatch.setattr(limits, "BYTES_PER_ROOM", 3000)
    room = open_room()
    ask(room, "anna", "first", "room", type="start")
    assert "passen keine Züge mehr" in fill(room)
    assert room.moves.count() <= 3000 / space.MOVE_BYTES
    with pytest.raises(Refused, match="keine Züge mehr"):
        join(room, "cem")
    assert ask(room, "anna", "first", "room", type="start").evening.running
    match = store.write(room.pk, lambda evening, pulse: timers.advance(evening, 61)).evening.match
    assert (match.state.deadlines_passed, store.replayed(room.matches.get())) == (1, match)
    do(room, "to_lobby")
    do(room, "leave", "ben")
    assert do(room, "leave").evening.room.closed


def test_a_households_rooms_share_their_space_and_a_closed_one_gives_it_back(monkeypatch):
    monkeypatch.setattr(limits, "BYTES_PER_HOUSEHOLD", 3000)
    first, second, neighbours = open_room(), open_room(), open_room("next door")
    do(first, "start")
    assert "von eurem Anschluss" in fill(first)
    assert (fill(second), second.moves.count()) == (fill(first), 0)
    do(neighbours, "start")
    closing.close_room(first.pk)
    assert (first.moves.count(), first.matches.count(), models.Room.objects.get(pk=first.pk).household) == (0, 0, "")
    do(second, "start")


def test_all_rooms_together_have_a_ceiling_which_the_log_names(settings, caplog, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE", Ceiling("people", 10**9))
    settings.CAPACITY = 2000 / limits.BYTES_IN_ROOMS.most
    assert fill(open_room()) == fill(open_room("next door")) == limits.SERVER_FULL
    assert models.Move.objects.count() <= 3000 / space.MOVE_BYTES
    assert caplog.text.count("SPIELEABEND_CAPACITY") == 1


def test_a_long_evening_forgets_past_matches_but_no_receipt_and_nothing_of_the_running_one(monkeypatch):
    monkeypatch.setattr(limits, "BYTES_OF_PAST_MATCHES", 3000)
    room = open_room()
    ask(room, "anna", "first", "room", type="start")
    for _ in range(8):
        do(room, "to_lobby")
        do(room, "start")
        latest = do(room, "pick", to="match", number=3)
        assert store.replayed(room.matches.latest("number")) == latest.evening.match
    assert (room.matches.count(), room.moves.count()) == (1, 25)
    assert ask(room, "anna", "first", "room", type="start").version == latest.version
    room.refresh_from_db()
    events = room.moves.exclude(events="[]").aggregate(sum=Sum(Length("events")))["sum"]
    assert room.granted >= room.logged >= 25 * space.MOVE_BYTES + events


def test_a_household_and_the_server_keep_only_so_many_rooms_open(monkeypatch, settings):
    def create(address):
        return Client(REMOTE_ADDR=address).post("/cards/", {"form": "create", "name": "Anna"})

    monkeypatch.setattr(limits, "ROOMS_PER_HOUSEHOLD", 1)
    settings.CAPACITY = 1.5 / limits.OPEN_ROOMS.most
    assert create("10.0.0.1").status_code == 302
    assert "sehr viele Räume offen" in create("10.0.0.1").text
    assert create("10.0.0.2").status_code == 302
    assert limits.SERVER_FULL in create("10.0.0.3").text
    closing.close_room(models.Room.objects.get(household=household("10.0.0.1")).pk)
    assert create("10.0.0.1").status_code == 302


def test_only_the_latest_closed_rooms_and_remembered_names_are_kept(monkeypatch):
    monkeypatch.setattr(limits, "CLOSED_ROOMS_KEPT", 1)
    monkeypatch.setattr(limits, "PLAYERS_KEPT", 2)
    still_open, *closed = (open_room() for _ in range(3))
    for room in closed:
        closing.close_room(room.pk)
    for key in "abc":
        models.Player.objects.create(key=key)
    tidy_up.call()
    assert set(models.Room.objects.all()) == {still_open, closed[-1]}
    assert {player.key for player in models.Player.objects.all()} == {"b", "c"}
    models.Player.objects.filter(key="b").update(named_at=timezone.now() - timedelta(days=401))
    tidy_up.call()
    assert models.Player.objects.get().key == "c"
