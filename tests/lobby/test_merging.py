"""Two profiles of one child become one, and a person is taken from a device that should not hold them."""

import re

import pytest

from games.arcade.models import Run
from lobby import models, move_codes, people, tables
from tests.lobby.family import Family
from tests.lobby.test_returning import WAITING, alone, ask, held, nod, phone, score

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    return Family("Mia", "Mimi").keep()


def merge(device, kept, other):
    return device.post("/wer/", {"task": "merge", "person": kept.pk, "other": other.pk}, follow=True)


def test_standings_scores_devices_and_the_table_go_to_the_one_who_stays(family):
    mia, mimi = family.person("Mia"), family.person("Mimi")
    family.play("Mimi")
    family.ask("Mimi", "leave")
    family.play("Mia")
    family.sit_down("Mimi")
    family.ask("Mia", "leave")
    family.play("Mimi")
    family.sit_down("Mia")
    family.manage("Anna", task="hand_over", person=mimi.pk)
    score(mia), score(mimi)
    people.give(family["Mia"].device, mimi)
    assert "2 Spiele in einer Saisonwertung" in family["Mia"].text(f"/wer/?person={mia.pk}&dazu={mimi.pk}")

    assert [merge(family["Mia"], mia, mimi).status_code for _ in range(2)] == [200, 200]
    assert family.standings() == [("Mia", 3, 3), ("Anna", 0, 3)]
    assert [(member.name, member.wins) for member in family.room.members] == [("Anna", 0), ("Mia", 3)]
    assert [person.name for person in tables.regulars(models.Room.objects.get())] == ["Mia", "Anna"]
    assert held(family["Mia"]) == held(family["Mimi"]) == ["Mia"]
    assert [run.person for run in Run.objects.all()] == [mia, mia]


@pytest.mark.parametrize("is_playing", [True, False])
def test_a_profile_from_elsewhere_takes_over_the_place_at_the_table(family, is_playing):
    _, old = alone("Maria")
    family.play("Mimi")
    family.ask(*(("Anna", "start") if is_playing else ("Mimi", "leave")))
    people.give(family["Mimi"].device, old)
    merge(family["Mimi"], old, family.person("Mimi"))
    assert family.standings()[0] == ("Maria", 1, 1)
    assert "Als <bdi>Maria</bdi> Platz nehmen" in family["Mimi"].text("/")
    family["Mimi"].post(family.url, {"person": old.pk})
    assert (family.room.member_for(old.pk).name, family.room.member_for(old.pk).wins) == ("Maria", 1)
    assert bool(family.evening.running) == is_playing


def test_nothing_is_merged_in_a_match_of_both_or_with_someone_who_is_not_held(family):
    mia, mimi = family.person("Mia"), family.person("Mimi")
    family.play("Mimi")
    merge(family["Mia"], mia, mimi)
    assert "verschiedene" in merge(family["Mia"], mia, mia).text
    people.give(family["Mia"].device, mimi)
    family.ask("Anna", "start")
    assert "laufenden Spiel" in merge(family["Mia"], mia, mimi).text
    assert (family.standings()[0], held(family["Mimi"])) == (("Mimi", 1, 1), ["Mimi"])


def take_back(device, person):
    [latest, *_] = re.findall(r'name="holding" value="(\d+)"', device.text(f"/wer/?person={person.pk}"))
    for _ in range(2):
        assert device.post("/wer/", {"task": "take_back", "person": person.pk, "holding": latest}).status_code == 302


def test_a_wrong_nod_is_taken_back_with_seat_and_move_code(family):
    mia, wrong = family.person("Mia"), phone()
    family.ask("Anna", "start")
    nod(family["Anna"], ask(wrong, "Mia", family), mia)
    code = move_codes.issue(mia)
    assert "Dazugekommen am" in family["Mia"].text("/wer/")
    take_back(family["Mia"], mia)
    wrong.post("/wer/", {"task": "move_here", "code": code})
    assert (held(wrong), held(family["Mia"])) == ([], ["Mia"])
    assert family.room.member_for(mia.pk).device == family["Mia"].device
    assert (wrong.get(f"{family.url}chronik/").status_code, wrong.get(WAITING).status_code) == (404, 302)


def test_a_device_with_a_seat_of_its_own_only_frees_the_other(family):
    mia = family.person("Mia")
    people.give(family["Anna"].device, mia)
    take_back(family["Anna"], mia)
    assert ([member.name for member in family.room.members], held(family["Mia"])) == (["Anna", "Mimi"], [])
    assert family.room.is_regular(mia.pk)


def test_only_a_holder_of_that_person_takes_them_back(family):
    mia, anna = family.person("Mia"), family.person("Anna")
    for person in (mia, anna):
        family["Anna"].post("/wer/", {"task": "take_back", "person": person.pk, "holding": mia.holdings.get().pk})
    assert held(family["Mia"]) == ["Mia"]


def test_a_rename_on_another_device_does_not_hand_the_seat_to_a_namesake(family):
    mia, tablet = family.person("Mia"), phone()
    people.give(tablet.device, mia)
    family["Mia"].post("/wer/", {"task": "add", "name": "Maus"})
    tablet.post("/wer/", {"task": "rename", "person": mia.pk, "name": "Maus"})
    assert [(seat.name, seat.person) for seat in family.room.on_device(family["Mia"].device)] == [("Maus", mia.pk)]


def test_the_next_person_on_a_phone_does_not_inherit_the_wins_of_who_left(family):
    family.play("Mia")
    family.ask("Mia", "leave")
    family["Mia"].post("/wer/", {"task": "add", "name": "Opa"})
    family["Mia"].post(f"{family.url}?i={family.row.invite_token}", {"person": family.person("Opa").pk})
    family.ask("Mia", "leave")
    assert {gone.member.name: gone.member.wins for gone in family.room.departures} == {"Mia": 1, "Opa": 0}
