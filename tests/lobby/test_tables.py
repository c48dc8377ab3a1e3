"""Standing tables through their pages and the store, with the toy game."""

import pytest
from django.utils import timezone

from config.jobs import tidy_up
from lobby import chronicle, limits, models, person_changes
from lobby.rules import screen
from lobby.rules.base import Refused
from lobby.rules.room import Absence
from tests.lobby.family import Family, Phone
from tests.party import INVITATION

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    return Family("Benno", "Clara").keep()


def test_only_the_host_keeps_a_room_and_it_needs_a_name():
    family = Family("Benno")
    for who, name, reason in (("Benno", "Runde", "Host"), ("Anna", " \u200b", "Namen"), ("Anna", "x" * 31, "30")):
        with pytest.raises(Refused, match=reason):
            family.ask(who, "keep", name=name)
    assert family.keep().keep().room.table.owner == family.person("Anna").pk
    assert models.Table.objects.get().name == "Sonntagsrunde"


@pytest.mark.parametrize("has_forgotten_a_match", [False, True])
def test_wins_from_before_it_was_kept_count(has_forgotten_a_match):
    family = Family("Benno", "Clara")
    for winner in ("Benno", "Benno", "Clara"):
        family.play(winner)
    if has_forgotten_a_match:
        models.Match.objects.filter(number=1).delete()
    family.ask("Clara", "leave")
    assert [row[:2] for row in family.keep().standings()] == [("Benno", 2), ("Clara", 1), ("Anna", 0)]


def test_a_match_is_remembered_once_and_an_abandoned_one_not_at_all(family):
    family.play("Benno", last_receipt="last")
    family.ask("Benno", "pick", "match", "last", number=5)
    family.ask("Anna", "start")
    family.ask("Anna", "to_lobby")
    assert family.standings() == [("Benno", 1, 1), ("Anna", 0, 1), ("Clara", 0, 1)]


def test_it_outlasts_its_last_person_and_a_year_and_whoever_comes_first_hosts(family):
    family.ask("Anna", "add_bot")
    family.ask("Anna", "start")
    for name in family.phones:
        family.ask(name, "leave")
    assert "Der Tisch ist frei" in family["Clara"].text(f"{family.url}tv/")
    family.wait(days=365)
    tidy_up.call()
    assert "Als <bdi>Clara</bdi> Platz nehmen" in family["Clara"].text("/")
    family.sit_down("Clara")
    assert [(member.name, member.id) for member in family.room.members] == [("Clara", family.room.host)]
    assert models.Room.objects.get(closed_at=None).invite_token == family.row.invite_token


def test_a_week_later_those_who_stay_away_hold_no_seat_and_the_evening_is_new(family):
    family.play("Anna")
    family.ask("Anna", "lock", locked=True)
    family.ask("Anna", "start")
    family.wait(days=7)
    family.sit_down("Clara")
    family.sit_down("Benno")
    assert [(member.name, member.wins) for member in family.room.members] == [("Clara", 0), ("Benno", 0)]
    family.play("Benno")
    assert family.standings() == [("Anna", 1, 1), ("Benno", 1, 2), ("Clara", 0, 2)]
    assert list(models.TableEvening.objects.order_by("pk").values_list("number", flat=True)) == [1, 2]


def test_a_running_match_waits_overnight(family):
    family.ask("Anna", "start")
    family.wait(hours=12)
    tidy_up.call()
    assert family.evening.running


def test_whoever_closed_the_page_gets_no_seat(family):
    evening = family.evening
    absent = {
        family["Benno"].device: Absence(since=0, screen_locked=False),
        family["Clara"].device: Absence(since=0, screen_locked=True),
    }
    assert [seat.name for seat in evening.in_room(evening.room.but(absent=absent)).lineup] == ["Anna", "Clara"]


def test_an_evening_spans_midnight(family):
    family.play("Anna")
    family.wait(hours=3)
    family.sit_down("Benno")
    family.play("Benno")
    [evening] = models.TableEvening.objects.all()
    evening.began_at = timezone.localtime().replace(2026, 3, 8, 0, 40)
    assert chronicle.day_of(evening).isoformat() == "2026-03-07"


def test_a_stranger_with_the_code_learns_no_name_and_waits_at_the_door(family):
    family.play("Benno")
    eva = family.phones["Eva"] = Phone()
    pages = [eva.text(family.url), eva.text(f"{family.url}tv/"), eva.text("/")]
    # Were this refused as taken, names could be guessed.
    pages.append(eva.post(family.url, {"name": "benno"}, follow=True).content.decode())
    for path in ("chronik/", "chronik/saison/1/", "chronik/abend/1/", "stammtisch/"):
        assert eva.get(family.url + path).status_code == 404
    for secret in ("Anna", "Benno", "Clara", "Sonntagsrunde", family.row.invite_token):
        assert secret not in "".join(pages)
    assert (len(family.room.members), len(family.room.knocks)) == (3, 1)
    assert not screen.may_look(family.evening, None)


def test_a_guest_who_is_let_in_belongs_and_nobody_knocks_at_an_empty_table(family):
    eva = family.phones["Eva"] = Phone()
    eva.post(family.url, {"name": "Eva"})
    family.ask("Anna", "answer_knock", knock=family.room.knocks[0].id, admit=True)
    family.wait(days=7)
    assert "niemand da" in Phone().post(family.url, {"name": "Finn"}).content.decode()
    assert "Anna" in eva.text(f"{family.url}chronik/")
    family.sit_down("Eva")
    assert [member.name for member in family.room.members] == ["Eva"]


def test_a_television_knocks_once(family):
    tv = Phone()
    assert tv.post(f"{family.url}tv/", follow=True)["Refresh"]
    family.ask("Anna", "answer_knock", knock=family.room.knocks[0].id, admit=True)
    assert ("Benno" in tv.text(f"{family.url}tv/"), len(family.room.members)) == (True, 3)
    family.wait(days=7)
    assert "Sonntagsrunde" in tv.text(f"{family.url}tv/")


def test_the_awards_end_an_evening_which_can_go_on_or_make_way(family):
    with pytest.raises(Refused, match="erst"):
        family.ask("Anna", "end_evening")
    family.play("Benno")
    with pytest.raises(Refused, match="Host"):
        family.ask("Benno", "end_evening")
    family.ask("Anna", "end_evening")
    prizes = screen.compose(family.evening, None, INVITATION).regions["awards"].prizes
    assert (prizes[0].name, prizes[0].reason) == ("Benno", "hat ein Spiel gewonnen")
    assert {prize.name for prize in prizes} == {"Anna", "Benno", "Clara"}
    for new_evening, evenings in ((False, 1), (True, 2)):
        family.ask("Anna", "play_on", new_evening=new_evening)
        family.play("Clara")
        family.ask("Anna", "end_evening")
        assert models.TableEvening.objects.count() == evenings


def test_only_the_owner_manages_whoever_hosts_the_evening(family):
    family.ask("Anna", "hand_over", member=2)
    for task in ("delete", "season", "remove", "hand_over", "rename"):
        sent = {"task": task, "season": 2, "person": family.person("Clara").pk, "name": "Meins"}
        assert family.manage("Benno", **sent).status_code == 403
    family.ask("Benno", "lock", locked=True)
    family.ask("Benno", "remove", member=1)
    family.sit_down("Anna")
    assert family.room.on_device(family["Anna"].device)
    family.manage("Anna", task="rename", name="Montagsrunde")
    family.manage("Anna", task="hand_over", person=family.person("Clara").pk)
    assert family.manage("Anna", task="delete").status_code == 403
    assert models.Table.objects.get().name == "Montagsrunde"


def test_a_new_season_leaves_the_old_one_and_a_second_tap_begins_no_third(family):
    family.play("Benno")
    for _ in range(2):
        family.manage("Anna", task="season", season=2)
    family.play("Clara")
    assert (family.standings(1)[0], family.standings(2)[0]) == (("Benno", 1, 1), ("Clara", 1, 1))
    assert family.room.table.season == 2
    assert "Saison 1, beendet" in family["Clara"].text(f"{family.url}chronik/saison/1/")


def test_removing_a_person_leaves_no_trace_of_them_at_the_table(family):
    family.play("Benno")
    family.ask("Anna", "end_evening")
    benno = family.person("Benno").pk
    assert "1 Spiel und 1 Sieg" in family["Anna"].text(f"{family.url}stammtisch/?task=remove&person={benno}")
    family.manage("Anna", task="remove", person=benno)
    stored = [list(model.objects.values()) for model in (models.Room, models.Match, models.Move, models.Memory)]
    assert "Benno" not in f"{stored}{family['Anna'].text(f'{family.url}chronik/abend/1/')}"
    assert family.standings() == [("Anna", 0, 1), ("Clara", 0, 1)]
    assert "Sonntagsrunde" not in family["Benno"].text("/")
    family.sit_down("Benno")
    assert [knock.name for knock in family.room.knocks] == ["Benno"]


def test_a_table_whose_owner_deletes_their_profile_passes_on(family):
    family.play("Anna")
    family.ask("Anna", "end_evening")
    person_changes.delete(family.person("Anna"))
    assert "Anna" not in models.Room.objects.get().state
    assert family["Benno"].get(f"{family.url}stammtisch/").status_code == 200


def test_deleting_takes_the_room_and_its_history_and_leaves_the_people(family):
    family.play("Benno")
    assert "1 Abend mit" in family["Anna"].text(f"{family.url}stammtisch/?task=delete")
    family.manage("Anna", task="delete")
    left = [model.objects.count() for model in (models.Room, models.Memory, models.Result, models.Person)]
    assert left == [0, 0, 0, 3]


def test_a_household_keeps_only_so_many(family, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_HOUSEHOLD", 1)
    second = Family()
    with pytest.raises(Refused, match="Stammtische"):
        second.keep()
    assert second.room.table is None


def test_its_logs_and_memories_stay_bounded_and_full_rooms_do_not_stop_it(family, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_OF_A_TABLES_PAST", 4000)
    monkeypatch.setattr(limits, "BYTES_OF_A_TABLES_MEMORIES", 3000)
    monkeypatch.setattr(limits, "BYTES_PER_HOUSEHOLD", 0)
    monkeypatch.setattr("lobby.space.RECEIPTS_KEPT", 5)
    for _ in range(12):
        family.play("Benno")
    assert models.Move.objects.count() < 20
    assert models.Match.objects.count() <= 3
    assert models.Memory.objects.count() == 3


@pytest.mark.parametrize("keeps_invitation", [False, True])
def test_someone_who_is_removed_cannot_walk_back_in_with_the_old_invitation(family, keeps_invitation):
    benno, invited = family["Benno"], f"?i={family.row.invite_token}"
    choice = {"keep_invitation": ""} if keeps_invitation else {}
    family.manage("Anna", task="remove", person=family.person("Benno").pk, **choice)
    assert ("Clara" in benno.text(f"{family.url}tv/{invited}")) == keeps_invitation
    benno.post(family.url + invited, {"name": "Benno"})
    assert bool(family.room.on_device(benno.device)) == keeps_invitation
    assert models.Room.objects.get().invite_token in family["Clara"].text(family.url)


def test_a_new_invitation_makes_televisions_knock_again(family):
    tv = Phone()
    tv.post(f"{family.url}tv/")
    family.ask("Anna", "answer_knock", knock=family.room.knocks[0].id, admit=True)
    assert "Neue Einladung?" in family["Anna"].text(f"{family.url}stammtisch/?task=invitation")
    family.manage("Anna", task="invitation")
    assert "Benno" not in tv.text(f"{family.url}tv/")


def test_a_second_tap_on_handing_over_or_deleting_ends_where_the_first_did(family):
    heir = family.person("Clara").pk
    assert [family.manage("Anna", task="hand_over", person=heir).url for _ in range(2)] == [f"{family.url}chronik/"] * 2
    assert [family.manage("Clara", task="delete").url for _ in range(2)] == ["/", "/"]


def test_a_regular_who_types_their_name_on_a_new_phone_does_not_become_a_second_person():
    family = Family("Benno", "Clara", game="cards").keep()
    family.wait(days=7)
    page = Phone().post(f"{family.url}?i={family.row.invite_token}", {"name": "benno"}).text
    assert "„Benno“ gehört schon zum Stammtisch" in page
    family.sit_down("Anna")
    with pytest.raises(Refused, match="schon mal hier"):
        family.ask("Anna", "add_name", name="Clara")
    family["Benno"].post(family.url, {"name": "benno"})
    assert ([member.name for member in family.room.members], models.Person.objects.count()) == (["Anna", "Benno"], 3)


def test_an_owner_who_is_deleted_during_a_match_passes_the_table_on_and_the_last_one_is_warned(family):
    family.ask("Anna", "start")
    for name in ("Anna", "Clara"):
        person_changes.delete(family.person(name))
    benno = family.person("Benno").pk
    assert (family.room.table.owner, family.room.table.regulars) == (benno, (benno,))
    assert "1 Stammtisch, zu dem sonst niemand gehört" in family["Benno"].text("/wer/")


def test_an_empty_table_opens_on_every_page_and_takes_a_newcomer_as_host(family, admin_client):
    family.play("Benno")
    family.wait(days=7)
    tidy_up.call()
    for path in ("", "tv/", "chronik/", "chronik/abend/1/", "stammtisch/", "wieder-da/", "?platz"):
        assert family["Anna"].get(family.url + path).status_code == 200
        assert "Benno" not in Phone().text(family.url + path)
    for rows in ("room", "table", "person"):
        assert admin_client.get(f"/admin/lobby/{rows}/").status_code == 200
    person_changes.delete(family.person("Anna"))
    Phone().post(f"{family.url}?i={family.row.invite_token}", {"name": "Eva"})
    assert family.room.member(family.room.host).name == "Eva"
