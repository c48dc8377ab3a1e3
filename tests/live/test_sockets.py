"""Rooms on the real server, over real sockets."""

import time
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from lobby import limits
from lobby.rules.presence import SILENCE_SECONDS
from tests.live.sockets import Device


@pytest.fixture(scope="module")
def server(new_server):
    with new_server() as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def anna(server):
    return Device(server).open_room("toy", "Anna")


@pytest.fixture
def ben(server, anna):
    return Device(server).join(anna.code, "Ben")


def start(host, *others, seconds=600):
    assert host.ask("options", "seconds", seconds=seconds) is None
    assert host.ask("room", "start") is None
    for other in others:
        other.until("Gewählt")


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(1000):
            socket.recv(timeout=20)
    return closed.value.rcvd and closed.value.rcvd.code


@pytest.mark.parametrize(
    "way",
    [
        {"origin": "http://evil.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"origin": None},
        {"host": "evil.test"},
    ],
)
def test_foreign_origins_are_refused(anna, way):
    with pytest.raises(InvalidStatus):
        anna.dial(f"/r/{anna.code}/socket", **way)
    assert "Wartezimmer" in anna.dial(f"/r/{anna.code}/socket").recv(timeout=20)


def test_a_stranger_gets_no_room_and_the_shared_screen_cannot_act(server, anna):
    assert close_code(Device(server).dial(f"/r/{anna.code}/socket")) == 4000
    anna.connect(f"/r/{anna.code}/tv/socket")
    assert "schaut nur zu" in anna.ask("room", "add_bot")


def test_a_secret_move_sends_the_others_nothing(server, anna, ben):
    screen = Device(server).connect(f"/r/{anna.code}/tv/socket")
    start(anna, ben, screen)
    seen = len(ben.views), len(screen.views)
    assert anna.ask("match", "pick", number=7) is None
    assert "Gewählt: 7" in anna.regions["board"]
    ben.catch_up()
    screen.catch_up()
    assert (len(ben.views), len(screen.views)) == seen


def test_twenty_phones_on_one_address_join_and_act_at_once(server, anna):
    phones = [anna, *(Device(server).join(anna.code, f"Gast {n}") for n in range(19))]
    start(*phones)
    for phone in phones:
        phone.send("match", "pick", number=5)
    assert [phone.next("answer")["refusal"] for phone in phones] == [None] * 20


@pytest.mark.parametrize(
    "message",
    ["", "{", "[]", "null", b"\x00\xff", "[" * 5000, '{"type": "request"}', '{"type": "pong", "hidden": "\\ud800"}'],
    ids=lambda message: repr(message)[:20],
)
def test_a_malformed_message_is_refused_and_harms_no_one(anna, message):
    anna.socket.send(message)
    assert "nicht verstanden" in anna.next("answer")["refusal"]
    assert anna.ask("room", "add_bot") is None


def test_another_devices_request_id_blocks_nothing(anna, ben):
    start(anna, ben)
    assert "nicht zu deinem Gerät" in ben.ask("match", "pick", seat=1, number=1)
    assert ben.ask("match", "pick", id="same", number=2) is None
    assert anna.ask("match", "pick", id="same", number=3) is None
    assert "Gewählt: 3" in anna.regions["board"]


@pytest.mark.parametrize("pieces", [1, 4])
def test_an_oversized_message_ends_only_that_socket(anna, ben, pieces):
    # The server may hang up before the last piece is out.
    with suppress(ConnectionClosed):
        ben.socket.send(["x" * (limits.MESSAGE_BYTES // pieces + 1)] * pieces)
    close_code(ben.socket)
    assert anna.ask("room", "add_bot") is None


def test_a_flood_is_slowed_and_then_cut_off(anna, ben):
    refusals = set()
    with pytest.raises(ConnectionClosed):
        for _ in range(2000):
            refusals.add(ben.ask("room", "nothing"))
    assert "Nicht so schnell! Warte einen Moment." in refusals
    assert anna.ask("room", "add_bot") is None


def test_tabs_share_a_seat_and_the_oldest_gives_way(anna):
    oldest = anna.socket
    tabs = [anna.connect().socket for _ in range(limits.TABS_PER_DEVICE)]
    assert close_code(oldest) == 4002
    tabs[0].close()
    assert anna.ask("room", "add_bot") is None
    assert "2/20 Spieler" in anna.regions["waiting-room"]


def test_a_removed_player_is_disconnected(anna, ben):
    assert anna.ask("room", "remove", member=2) is None
    assert close_code(ben.socket) == 4000


def test_a_kill_loses_no_answered_request_and_a_repeat_is_not_applied_again(server, anna):
    assert anna.ask("room", "add_bot", id="once") is None
    before = anna.regions
    server.kill()
    server.start()
    assert anna.connect().ask("room", "add_bot", id="once") is None
    assert anna.regions == before


def test_a_deadline_waits_out_downtime_and_slow_work_is_issued_again(server, anna):
    assert anna.ask("room", "add_bot") is None
    start(anna, seconds=6)
    server.kill()
    time.sleep(SILENCE_SECONDS)
    server.start()
    assert anna.connect().ask("match", "pick", number=9) is None
    anna.until("Fristen: 1")
    server.kill()
    server.start()
    anna.connect().until("Fristen: 1. Hurra!")
    assert "1 Sieg" in anna.regions["tally"]


def test_a_write_by_another_process_shows_at_the_next_heartbeat_when_no_news_of_it_comes(server, anna):
    code = f"""
from lobby import models, store
from lobby.rules import membership
room = models.Room.objects.get(code="{anna.code}", closed_at=None)
store.write(room.pk, lambda evening, pulse: membership.join(evening, "elsewhere", "Benedikt", pulse.now))
"""
    assert server.run("shell", "-c", code).returncode == 0
    anna.until("Benedikt")
