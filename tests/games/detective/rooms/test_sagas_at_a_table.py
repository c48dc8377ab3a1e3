"""A saga at a standing table: its place between evenings, the chronicle, and who is paid."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cases.models import GameSettings
from cases.sagas.logic.plan import Finale
from games.detective import housekeeping
from games.detective.models.sagas import Journey
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import closing, limits, models, person_changes, tables
from lobby.live.room import LiveRoom
from tests.cases.sagas.made import SMALL, saga
from tests.games.detective.rooms.family import Family
from tests.games.detective.traveller import follow, text_of

PAY = wallet.PAY_BY_STARS[0]


@pytest.fixture
def family():
    GameSettings.objects.create(places=3)
    family = Family("Anna", "Ben", "Cem")
    family.command("Anna", "keep", name="Die Spürnasen")
    return family


def idle(family, hours):
    models.Room.objects.update(active_at=timezone.now() - timedelta(hours=hours, minutes=1))
    closing.expire_rooms()
    tables.rest_all()
    housekeeping.expire_unused()
    housekeeping.delete_unreachable()
    family.reload()


def next_week(family, *names):
    idle(family, 7 * 24)
    assert (family.room.members, family.evening.match) == ((), None)
    for name in names:
        family.join(name)
    family.command(names[0], "start")


def wins():
    return sorted(models.Result.objects.filter(wins=1).values_list("person__name", flat=True))


def balances(*names):
    return [wallet.balance(profiles.current(name)) for name in names]


def test_the_place_outlasts_free_seats_an_abandoned_match_the_log_limit_and_a_new_season(family, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_OF_A_TABLES_PAST", 0)
    family.begin(saga())
    family.solve()
    idle(family, 6)
    assert family.room.members == () and not models.Match.objects.exists()
    tables.begin_season(family.row, 2)
    next_week(family, "Cem", "Ben")
    assert (family.state.episode.part, family.state.step) == (2, "recap")

    family.on_to("case")
    family.search("Ben")
    family.act("Ben", "accuse", suspect=family.state.case.culprit)
    learned = family.state.investigation.learned
    idle(family, 6)
    assert family.state.proposal
    next_week(family, "Anna", "Dora")
    assert family.on_to("case") == ["recap"]
    assert (family.state.investigation.learned, family.state.proposal) == (learned, None)
    family.solve()
    assert balances("Anna", "Ben", "Cem", "Dora") == [2 * PAY, 2 * PAY, PAY, PAY]
    assert list(models.Memory.objects.order_by("pk").values_list("evening__season", flat=True)) == [1, 2]


def test_whoever_was_there_for_the_verdict_has_won_however_late_the_chapter_ends(family):
    family.begin(saga())
    family.on_to("case")
    family.accuse("Fenja")
    family.command("Cem", "leave")
    next_week(family, "Anna", "Dora")
    family.on_to("rest")
    assert (models.Memory.objects.count(), wins()) == (1, ["Anna", "Ben", "Cem"])
    assert balances("Anna", "Ben", "Cem", "Dora") == [PAY, PAY, PAY, 0]


def test_an_evening_that_ends_between_accusation_and_verdict_costs_nobody_their_pay(family):
    family.begin(saga())
    family.on_to("case")
    family.decide("accuse", suspect="Fenja")
    family.command("Cem", "leave")
    next_week(family, "Anna", "Dora")
    family.on_to("case")
    family.act("Anna", "proceed", step="accused")
    family.on_to("rest")
    assert (wins(), balances(*wins())) == (["Anna", "Ben", "Cem", "Dora"], [PAY] * 4)


def test_a_hearing_goes_on_with_other_people_and_the_chronicle_names_no_culprit(family, client):
    story = saga(SMALL.but(finale=Finale(kind="flucht")))
    family.begin(story)
    for _ in range(2):
        family.solve()
        family.command("Anna", "start")
    family.on_to("case")
    family.learn_everything()
    family.charge("Rocco")
    next_week(family, "Ben", "Dora")
    family.on_to("hearing")
    family.argue()
    family.command("Dora", "leave")
    family.on_to("rest")
    assert [wins().count(name) for name in ("Anna", "Ben", "Cem", "Dora")] == [2, 3, 2, 1]
    anna, ben, cem, dora = balances("Anna", "Ben", "Cem", "Dora")
    assert anna == ben == dora + 2 * PAY > wallet.SAGA_PAY and cem == 2 * PAY

    follow(client, client.post("/detective/", {"saga": story.pk}))
    device = Journey.objects.get(room=None).profile.person.holdings.get().device
    family.join("Emil", device)
    pages = [client.get(f"/r/{family.row.code}/chronik/{path}") for path in ("", "abend/1/", "abend/2/")]
    told = " ".join(text_of(page.content.decode()) for page in pages)
    for place in ("Kapitel 1", "Kapitel 2", "Finale"):
        assert told.count(f"{story.name} · {place}") == 1
    assert "rocco" not in "".join(page.content.decode() for page in pages).lower()


def test_a_chapter_that_someone_is_in_the_middle_of_alone_pays_them_once(family, client):
    story = saga()
    alone = follow(client, client.post("/detective/", {"saga": story.pk}))
    alone.on_to("investigating")
    profile = Journey.objects.get().profile
    family.join(profile.person.name, profile.person.holdings.get().device)
    family.begin(story)
    family.solve()
    alone.accuse("Fenja")
    alone.on_to("investigating")
    assert (wallet.balance(profile), len(profiles.album(profile).plays)) == (PAY, 1)


@pytest.mark.parametrize("is_running", [True, False])
def test_a_deleted_person_leaves_their_finds_to_the_table(family, is_running):
    family.begin(saga())
    family.on_to("case")
    family.search("Ben")
    if not is_running:
        idle(family, 24)
    person_changes.delete(models.Person.objects.get(name="Ben"))
    assert '"Ben"' not in Journey.objects.get().bookmark().model_dump_json()
    next_week(family, "Anna", "Ben")
    family.on_to("case")
    assert {card.finder for card in family.stage("Anna").inner.case.finds} == {"Jemand"}
    family.solve()
    assert (wins(), balances("Anna", "Ben", "Cem")) == (["Anna", "Ben"], [PAY, PAY, 0])


def test_a_deleted_table_takes_its_places_along_and_leaves_the_pay(family):
    family.begin(saga())
    family.solve()
    family.command("Anna", "start")
    tables.delete(family.row)
    for model in (Journey, models.Match, models.Move, models.Memory, models.Result):
        assert not model.objects.exists()
    housekeeping.delete_unreachable()
    assert balances("Anna", "Ben", "Cem") == [PAY] * 3
    assert profiles.album(profiles.current("Ben")).plays[0].case.open().culprit == "Fenja"


def test_a_waiting_room_reads_its_sagas_anew_only_after_a_while_or_a_match(family, monkeypatch):
    story, live = saga(), LiveRoom(family.row.pk)

    def heartbeat():
        with CaptureQueriesContext(connection) as queries:
            options = live._attend(family.evening, family.pulse).options
        return len(queries), [offer.standing for offer in options.stories]

    monkeypatch.setattr(type(family.evening.game), "offer_seconds", 3600)
    assert heartbeat()[1] == ["new"]
    assert heartbeat()[0] == 0
    family.begin(story)
    for name in ("Anna", "Ben", "Cem"):
        family.command(name, "leave")
    family.join("Anna")
    assert heartbeat()[1] == ["underway"]
    assert heartbeat()[0] == 0
    live._offered_at -= 3600
    assert heartbeat()[0] > 0
