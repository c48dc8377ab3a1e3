"""People on devices and in rooms, through the pages."""

import json
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.arcade.models import Run
from games.cards.decks.starter import load_starter_deck
from lobby import closing, limits, models, move_codes, people, players, store
from lobby.models import Person
from lobby.rules.commands import AddBot, AddName, Leave, Lock, OfferSeat, Rename, Start
from lobby.rules.faces import FACES
from lobby.rules.room import Absence
from tests.server import ROOT

pytestmark = pytest.mark.django_db


class Phone(Client):
    def __init__(self):
        super().__init__()
        self.device = players.known_device(self.get("/").wsgi_request)

    def opens(self, game="cards", **form):
        self.post(f"/{game}/", {"form": "create", **form})
        return models.Room.objects.latest("pk")

    def joins(self, room, **form):
        return self.post(f"/r/{room.code}/?i={room.invite_token}", form)

    def does(self, room, command):
        return store.write(room.pk, lambda evening, pulse: command.apply(evening, self.device, pulse.now)).evening

    def asks(self, task, person=None, **form):
        return self.post("/wer/", {"task": task, **({"person": person.pk} if person else {}), **form}, follow=True)

    @property
    def holds(self):
        return people.on_device(self.device)


def state(room):
    return store.read(room.pk).evening.room


def seats(room):
    return [(member.name, member.person, member.device) for member in state(room).people()]


@pytest.fixture
def anna():
    load_starter_deck()
    return Phone()


def test_every_face_is_drawn():
    assert {path.stem for path in (ROOT / "static/lobby/faces").iterdir()} == set(FACES)


@pytest.mark.parametrize("way", ["tap", "typed", "empty"])
def test_one_is_the_same_person_in_the_next_room(anna, way):
    anna.opens(name="Anna")
    [person] = anna.holds
    assert f'name="person" value="{person.pk}"' in anna.get("/werewolf/").text
    room = anna.opens("werewolf", **{"tap": {"person": person.pk}, "typed": {"name": "aNNa"}, "empty": {}}[way])
    assert (state(room).game, seats(room)) == ("werewolf", [("Anna", person.pk, anna.device)])
    assert (Person.objects.get(), room.people.get()) == (person, person)


def test_names_on_a_shared_phone_are_people_with_faces_of_their_own_also_in_a_running_match(anna):
    room = anna.opens(name="Anna")
    for command in (AddName(name="Ben"), AddName(name="Cem"), Start(), AddName(name="Dora")):
        anna.does(room, command)
    members = state(room).members
    assert [(one.pk, one.face) for one in anna.holds] == [(member.person, member.face) for member in members]
    assert len({member.face for member in members}) == 4
    [arrival] = json.loads(room.moves.latest("version").events)
    assert arrival["change"]["seat"]["face"] == members[3].face
    assert store.replayed(room.matches.get()) == store.read(room.pk).evening.match


@pytest.mark.parametrize("alone", [True, False])
def test_the_unasked_person_takes_the_first_name_unless_the_device_has_others(anna, alone):
    nameless = people.current(anna.device)
    if not alone:
        anna.asks("add", name="Ben")
    room = anna.opens(name="Mia")
    nameless.refresh_from_db()
    assert (nameless.name, seats(room)[0][1] == nameless.pk) == (("Mia", True) if alone else ("Spürnase", False))


def test_a_stranger_gets_no_person_by_name_or_by_number(anna):
    room, ben, stranger = anna.opens(name="Anna"), Phone(), Phone()
    ben.joins(room, name="Ben")
    assert "schon im Raum" in stranger.joins(room, name="Ben").text
    assert "nicht mehr auf diesem Gerät" in stranger.joins(room, person=ben.holds[0].pk).text
    for task in ("choose", "rename", "face", "move_code", "reset", "let_go", "delete"):
        assert "Ben" not in stranger.asks(task, ben.holds[0], name="Pups", face="pig").text
    assert (stranger.holds, ben.holds[0].name, ben.holds[0].move_code) == ([], "Ben", "")
    ben.does(room, Leave())
    stranger.joins(room, name="Ben")
    assert seats(room)[1][1] == stranger.holds[0].pk != ben.holds[0].pk


def test_a_name_that_needs_a_phone_of_its_own_does_not_bring_its_person(anna):
    room, other = anna.opens(name="Anna"), Phone()
    anna.does(room, AddName(name="Ben"))
    store.write(room.pk, lambda evening, pulse: evening.in_room(evening.room.but(game="werewolf")))
    other.joins(room, name="Ben")
    assert seats(room)[1] == ("Ben", other.holds[0].pk, other.device)
    assert other.holds[0] not in anna.holds


def test_a_second_device_takes_its_persons_seat_past_lock_and_door_and_the_first_loses_it(anna):
    room, safari = anna.opens("werewolf", name="Anna"), Phone()
    for command in (*[AddBot()] * 4, Lock(locked=True), Start()):
        anna.does(room, command)
    [person] = anna.holds
    safari.asks("move_here", code=move_codes.issue(person))
    assert "holt den Platz hierher" in safari.get(f"/r/{room.code}/").text
    for _ in range(2):
        assert safari.post(f"/r/{room.code}/", {"person": person.pk}).status_code == 302
    assert seats(room) == [("Anna", person.pk, safari.device)]
    assert state(room).notices[-1].text == "Anna spielt jetzt auf einem neuen Gerät."
    assert "Dein Platz ist auf ein anderes Gerät umgezogen." in anna.get(f"/r/{room.code}/").text
    assert anna.holds == safari.holds == [person]


def test_a_device_that_has_seen_one_role_cannot_fetch_another(anna):
    room, ben = anna.opens("werewolf", name="Anna"), Phone()
    ben.joins(room, name="Ben")
    for command in (*[AddBot()] * 5, Start()):
        anna.does(room, command)
    people.give(ben.device, anna.holds[0])
    ben.does(room, Leave())
    assert "auf einem anderen Platz mitgespielt" in ben.joins(room, name="Anna").text
    assert seats(room) == [("Anna", anna.holds[0].pk, anna.device)]


@pytest.mark.parametrize("by_owner", [True, False])
def test_a_seat_code_brings_the_person_along_only_from_their_own_device(anna, by_owner):
    room, ben, new = anna.opens(name="Anna"), Phone(), Phone()
    ben.joins(room, name="Ben")
    away = {ben.device: Absence(since=0, screen_locked=False)}
    store.write(room.pk, lambda evening, pulse: evening.in_room(evening.room.but(absent=away)))
    [offer] = (ben if by_owner else anna).does(room, OfferSeat(member=2)).room.seat_codes
    new.joins(room, seat_code=offer.code)
    new.does(room, Rename(member=2, name="Benno"))
    assert seats(room)[1] == ("Benno", ben.holds[0].pk, new.device)
    assert (new.holds, ben.holds[0].name) == ((ben.holds, "Benno") if by_owner else ([], "Ben"))


def test_renaming_a_seat_to_a_held_name_seats_that_person(anna):
    anna.asks("add", name="Mia")
    room = anna.opens(name="Anna")
    anna.does(room, Rename(member=1, name="Mia"))
    assert [person.name for person in anna.holds] == ["Anna", "Mia"]
    assert seats(room)[0][1] == anna.holds[1].pk


def test_a_room_stored_without_people_gets_them_with_its_next_write(anna):
    room = anna.opens(name="Anna")
    stored = json.loads(room.state)
    del stored["members"][0]["person"], stored["members"][0]["face"]
    models.Room.objects.update(state=json.dumps(stored))
    room.people.clear()
    store.write(room.pk, lambda evening, pulse: evening)
    assert seats(room)[0][1] == room.people.get().pk == Person.objects.get().pk


def test_a_room_follows_a_new_name_a_new_face_and_a_deletion(anna):
    room, ben = anna.opens(name="Anna"), Phone()
    ben.joins(room, name="Ben")
    [person] = ben.holds
    ben.asks("rename", person, name="<b>Benno")
    assert "&lt;b&gt;Benno" in ben.asks("face", person, face="dragon").text
    assert "Gesicht gibt es nicht" in ben.asks("face", person, face="../x").text
    assert (state(room).members[1].name, state(room).members[1].face) == ("<b>Benno", "dragon")
    ben.asks("rename", person, name="Anna")
    assert [member.name for member in state(room).members] == ["Anna", "<b>Benno"]
    assert "<li>1 Platz in einem Raum</li>" in ben.get("/wer/").text
    assert [ben.asks("delete", person).status_code for _ in range(2)] == [200, 200]
    assert (len(seats(room)), state(room).departures, list(Person.objects.all())) == (1, (), anna.holds)


def test_a_move_code_shares_once_and_a_device_can_let_go(anna):
    anna.asks("add", name="Anna")
    [person], other = anna.holds, Phone()
    code = re.search(r'move-code">([\w-]+)<', anna.asks("move_code", person).text)[1]
    assert "höchstens noch 24 Stunden" in anna.get("/wer/").text
    assert code.replace("-", "") not in str(Person.objects.values().get())
    assert all("Hallo" in other.asks("move_here", code=code.lower()).text for _ in range(2))
    assert "gilt nicht mehr" in Phone().asks("move_here", code=code).text
    assert "Umzugscode für" not in anna.get("/wer/").text
    anna.asks("let_go", person)
    assert (anna.holds, other.holds) == ([], [person])
    code = move_codes.issue(person)
    Person.objects.update(move_code_until=timezone.now())
    assert "gilt nicht mehr" in anna.asks("move_here", code=code).text


def test_limits_refuse_new_people_in_words_and_leave_a_code_good(anna, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE_PER_DEVICE", 1)
    room, full = anna.opens(name="Anna"), Phone()
    full.asks("add", name="Ben")
    code = move_codes.issue(anna.holds[0])
    assert "passen nicht auf ein Gerät" in full.asks("move_here", code=code).text
    assert "Hallo" in Phone().asks("move_here", code=code).text
    limits.NEW_PEOPLE.take(room.household, limits.NEW_PEOPLE.times - 2)
    assert "Morgen geht es wieder" in Phone().joins(room, name="Cem").text
    assert full.joins(room, name="Ben").status_code == 302


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org/", "/\\example.org", "hub"])
def test_the_way_back_stays_on_this_site(client, back):
    assert client.get("/wer/", {"zurueck": back}).text.count('href="/">') == 1


def test_only_idle_people_with_nothing_and_no_room_expire(anna):
    anna.opens(name="Seated")
    for name in ("Scorer", "Named", "Dropped"):
        people.create("tablet", name, None)
    Run.objects.create(game="santa", person=people.called("tablet", "Scorer"))
    people.let_go("tablet", people.called("tablet", "Dropped"))
    people.current("passer-by")

    def left_after(days):
        Person.objects.update(seen_at=timezone.now() - timedelta(days=days))
        closing.expire_people()
        return set(Person.objects.values_list("name", flat=True))

    assert len(left_after(29)) == 5
    assert left_after(31) == {"Seated", "Scorer", "Named"}
    assert left_after(401) == {"Seated", "Scorer"}


def test_the_admin_renames_and_deletes_a_person(anna, admin_client, django_capture_on_commit_callbacks):
    room, ben = anna.opens(name="Anna"), Phone()
    ben.joins(room, name="Pups")
    page = f"/admin/lobby/person/{ben.holds[0].pk}/"
    assert "höchstens 18" in admin_client.post(f"{page}change/", {"name": "x" * 19, "face": "fox"}).text
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(f"{page}change/", {"name": "Ben", "face": "fox"})
    assert seats(room)[1][0] == "Ben"
    assert "1 Platz in einem Raum" in admin_client.get(f"{page}delete/").text
    admin_client.post(f"{page}delete/", {"post": "yes"})
    assert (len(seats(room)), ben.holds) == (1, [])
