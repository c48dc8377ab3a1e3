"""Ben's screen fails in one way or another, while Anna's and Cem's work."""

import json

import pytest
from asgiref.sync import async_to_sync
from django.test import Client

from lobby import models, store
from lobby.live import room as live
from lobby.live.consumer import RoomConsumer
from lobby.rules.commands import Start
from lobby.rules.requests import Request
from tests.party import INVITATION
from tests.toy.game import Board, HighestNumber

pytestmark = pytest.mark.django_db(transaction=True)


class Misspelt(Board):
    template = "toy/no_such_template.html"


def failing_view():
    raise KeyError


@pytest.mark.parametrize("bens_view", [failing_view, lambda: {"board": Misspelt((), True, 0, None)}])
def test_one_failing_screen_keeps_its_room_and_stops_neither_the_move_nor_the_others(monkeypatch, bens_view):
    ben = Client()
    Client().post("/toy/", {"form": "create", "name": "Anna"})
    row = models.Room.objects.get()
    ben.post(row.get_absolute_url(), {"name": "Ben"})
    Client().post(row.get_absolute_url(), {"name": "Cem"})
    evening = store.write(row.pk, lambda e, _: Start().apply(e, e.room.members[0].device, 0)).evening
    view = HighestNumber.view
    monkeypatch.setattr(HighestNumber, "view", lambda g, s, v: bens_view() if v.seats == (2,) else view(g, s, v))
    frames = {}

    @async_to_sync
    async def ben_picks():
        room, consumer = live.LiveRoom(row.pk), RoomConsumer()
        for member in evening.room.members:

            async def send(text, name=member.name):
                frames[name] = json.loads(text)

            room.browsers.append(live.Browser(member.device, INVITATION, tuple, send, None))
        consumer.browser = room.browsers[1]
        request = Request(id="1", phase=evening.phase, to="match", action={"type": "pick", "number": 7})
        return await consumer.carry_out(room, request)

    assert ben_picks() is None
    assert store.read(row.pk).evening.match.state.picks[2] == 7
    assert ["board" in frames[name]["layout"] for name in ("Anna", "Ben", "Cem")] == [True, False, True]
    assert {"bar", "unavailable", "menu"} <= set(frames["Ben"]["layout"])
    assert "Hier klemmt gerade etwas" in ben.get(row.get_absolute_url()).text
