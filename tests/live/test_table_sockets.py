"""Who may listen at a standing table."""

import re
import urllib.request

import pytest
from websockets.exceptions import ConnectionClosed

from lobby.live.room import GONE, RECONNECT
from tests.live.sockets import Device
from tests.live.test_sockets import server

__all__ = ["server"]


def close_code(device):
    with pytest.raises(ConnectionClosed) as closed:
        device.next("nothing")
    return closed.value.rcvd.code


@pytest.fixture
def anna(server):
    device = Device(server).open_room("toy", "Anna")
    assert device.ask("room", "keep", name="Runde") is None
    return device


def test_a_stranger_waits_at_the_door_and_hears_no_name(server, anna):
    eva = Device(server).join(anna.code, "Eva")
    assert (eva.phase, "Anna" in "".join(eva.views)) == ("door", False)
    eva.socket = eva.dial(f"/r/{anna.code}/tv/socket")
    assert close_code(eva) == GONE


def test_a_regular_who_is_not_seated_can_be_the_television(anna):
    anna.send("room", "leave")
    assert close_code(anna) == GONE
    anna.connect(f"/r/{anna.code}/tv/socket").until("Runde")


def test_a_new_invitation_shows_out_a_television_that_has_the_old_one(server, anna):
    old = re.search(r"\?i=[\w-]+", "".join(anna.views))[0]
    tv = Device(server).connect(path := f"/r/{anna.code}/tv/socket{old}")
    headers = {"Cookie": anna.cookie, "X-CSRFToken": "a" * 32}
    manage = f"http://127.0.0.1:{server.port}/r/{anna.code}/stammtisch/"
    urllib.request.urlopen(urllib.request.Request(manage, b"task=invitation", headers)).close()
    assert (close_code(tv), close_code(anna)) == (RECONNECT, RECONNECT)
    tv.socket = tv.dial(path)
    assert close_code(tv) == GONE
    assert re.search(r"\?i=[\w-]+", anna.connect().views[-1])[0] != old
