"""A room whose game checks its guests. Anna hosts."""

import pytest
from django.test import Client

from lobby import models, store
from lobby.rules import knocking, screen
from lobby.rules.base import Refused
from tests.party import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    return Party("werewolf", "Anna", "Ben")


def knock(party, name, device=None):
    party.store(knocking.knock(party.evening, device or name, name, party.now))


def test_guest_and_host_see_the_same_three_symbols_and_the_guest_sees_nothing_else(party):
    knock(party, "Cem")
    door = party.screen("Cem").regions
    [(_, name, symbols, _)] = party.screen("Anna").regions["knocks"].knocks
    assert (name, symbols, len(set(symbols))) == ("Cem", door["door"].symbols, 3)
    assert list(door) == ["bar", "door"]
    assert "knocks" not in party.screen("Ben").regions
    with pytest.raises(Refused, match="nicht in diesem Raum"):
        party.ask("Cem", "options", "persona", persona="baker")


@pytest.mark.parametrize("admit", [True, False])
def test_only_the_host_answers_the_door(party, admit):
    knock(party, "Cem")
    answer = {"knock": party.room.knocks[0].id, "admit": admit}
    with pytest.raises(Refused, match="nur der Host"):
        party.command("Ben", "answer_knock", **answer)
    party.command("Anna", "answer_knock", **answer)
    assert (screen.may_look(party.evening, "Cem"), party.room.knocks) == (admit, ())


def test_a_taken_name_is_refused_at_the_door(party):
    knock(party, "Cem")
    for name in ("anna", "CEM"):
        with pytest.raises(Refused, match="anderen Namen"):
            knock(party, name, device="another phone")


def test_a_guest_can_give_up_and_a_knock_runs_out(party):
    knock(party, "Cem")
    knock(party, "Dora")
    party.command("Cem", "leave")
    assert [waiting.name for waiting in party.room.knocks] == ["Dora"]
    party.wait(knocking.KNOCK_SECONDS + 1)
    assert not party.room.knocks


def test_the_invite_link_lets_in_at_once_and_the_bare_code_does_not(client):
    client.post("/werewolf/", {"form": "create", "name": "Anna"})
    row, typed = models.Room.objects.get(), Client()
    Client().post(f"/r/{row.code}/?i={row.invite_token}", {"name": "Ben"})
    Client().post(f"/r/{row.code}/?i=guessed", {"name": "Cem"})
    page = typed.post("/werewolf/", {"form": "join", "name": "Dora", "code": row.code}, follow=True).text
    room = store.read(row.pk).evening.room
    assert ([m.name for m in room.members], [k.name for k in room.knocks]) == (["Anna", "Ben"], ["Cem", "Dora"])
    assert "Zeig diese Zeichen" in page
    assert row.invite_token not in page + typed.get(f"/r/{row.code}/tv/").text


def test_the_host_swaps_seats_and_everyone_sits_at_the_bottom_of_their_own_circle(party):
    party.join("Cem")
    position = party.screen("Anna").regions["circle"].chairs[1].position
    for _ in range(2):
        party.command("Anna", "swap_seats", one=party.id("Anna"), other=party.id("Ben"), position=position)
    circles = {name: [c.name for c in party.screen(name).regions["circle"].chairs] for name in ("Anna", "Cem")}
    assert circles == {"Anna": ["Anna", "Cem", "Ben"], "Cem": ["Cem", "Ben", "Anna"]}
