"""What is kept of a player's cases and profiles, what goes, and how much a visitor can store."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from cases.models import SealedCase
from cases.models.wares import Accessory
from common.limits import Quota
from config.jobs import tidy_up
from games.detective import limits
from games.detective.models import DailyCase, Play, Profile
from games.detective.models.sagas import Journey
from games.detective.models.wallet import Booking
from games.detective.shop import wallet
from games.detective.solo import plays, profiles
from lobby.limits import PEOPLE
from lobby.models import Person
from lobby.rules.base import Refused
from tests.cases.providers.fake_anthropic import TITLE
from tests.cases.sagas.made import SMALL, saga
from tests.games.detective.test_journeys import set_out, solve
from tests.games.detective.test_pages import act, begin, catalogue, fake, guess, manage
from tests.lobby.test_space import household

__all__ = ["catalogue", "fake"]
pytestmark = pytest.mark.django_db


def worked_on(browser, **form):
    play = begin(browser, suspects=3, **form)
    act(browser, play, "proceed", step="intro")
    act(browser, play, "search", spot=0)
    return play


def let_days_pass(days):
    times = {Play: "played_at", Journey: "played_at", Person: "seen_at", SealedCase: "created_at"}
    for model, column in times.items():
        model.objects.update(**{column: F(column) - timedelta(days=days)})
    tidy_up.call()


def free_accessory():
    return f"accessory:{Accessory.objects.create(name='Lupe', effect='find', price=0).pk}"


def test_no_number_of_new_cases_pushes_out_one_that_was_worked_on(client):
    kept = [worked_on(client) for _ in range(plays.UNTOUCHED_PLAYS_KEPT + 1)]
    glanced_at = [begin(client, suspects=3) for _ in range(plays.UNTOUCHED_PLAYS_KEPT + 1)]
    assert set(Play.objects.all()) == {*kept, *glanced_at[1:]}


def test_with_too_many_open_cases_the_player_chooses_which_one_goes(client, fake, monkeypatch):
    monkeypatch.setattr(plays, "MOST_OPEN_PLAYS", 2)
    daily, other = worked_on(client, daily=""), worked_on(client, built_in="1")
    assert "schon 2 angefangene Fälle" in client.post("/detective/").text
    assert (fake.requests, begin(client, daily="")) == ([], daily)

    page = f"/detective/fall/{other.pk}/weglegen/"
    other.profile.bookings.create(key=f"use/{other.pk}/0")
    assert page in client.get("/detective/").text
    assert "(1 Stück), bekommst du nicht zurück" in client.get(page).text
    Client().post("/detective/", {"discard": other.pk})
    assert Play.objects.count() == 2
    assert [client.post("/detective/", {"discard": other.pk}).url for _ in range(2)] == ["/detective/"] * 2
    assert (Play.objects.get(), SealedCase.objects.get()) == (daily, daily.case)
    Play.objects.update(finished_at=timezone.now())
    client.post("/detective/", {"discard": daily.pk})
    assert Play.objects.get() == daily


def test_a_profile_is_deleted_with_all_it_has_after_a_question_that_lists_it(client):
    guess(client, begin(client))
    doomed = worked_on(client).profile
    question = client.get("/detective/profile/").text.partition("Profil löschen")[2]
    assert all(f"<li>{loss}</li>" in question for loss in ("1 Fall im Album", "1 angefangener Fall", "5 Taler"))
    manage(client, "add", name="Mia")
    mias = begin(client)
    manage(Client(), "delete", profile=doomed.pk)
    assert Profile.objects.count() == 2
    assert [manage(client, "delete", profile=doomed.pk).status_code for _ in range(2)] == [200, 200]
    assert (Profile.objects.get(), SealedCase.objects.get(), Booking.objects.count()) == (mias.profile, mias.case, 0)
    with pytest.raises(Refused, match="inzwischen gelöscht"):
        plays.start(doomed, mias.case)


def test_untouched_cases_and_then_empty_profiles_expire_and_nothing_else(client):
    kept, passer_by, saver = worked_on(client), Client(), profiles.current("saver")
    wallet.pay(saver, "gift", 5)
    act(passer_by, begin(passer_by, daily=""), "proceed", step="intro")
    DailyCase.objects.update(day=timezone.localdate() - timedelta(days=31))
    let_days_pass(6)
    assert (Play.objects.count(), DailyCase.objects.count()) == (2, 1)
    let_days_pass(2)
    assert (Play.objects.get(), SealedCase.objects.get(), Profile.objects.count()) == (kept, kept.case, 3)
    let_days_pass(4000)
    assert (Play.objects.get(), set(Profile.objects.all())) == (kept, {kept.profile, saver})


def test_a_saga_counts_for_all_its_cases_and_expires_only_before_its_first_move():
    row = saga(SMALL)
    limits.CASES.take(household("127.0.0.1"), limits.CASES.times - 4 * (len(SMALL.chapters) + 1))
    _at_the_titles, at_the_scene, searching, further = (set_out(Client(), row) for _ in range(4))
    assert "Morgen geht es wieder" in Client().post("/detective/", {"saga": row.pk}).text
    for traveller in (at_the_scene, searching):
        traveller.on_to("investigating")
    searching.do("search", spot=0)
    solve(further, Play.objects.first().case.open().culprit)
    further.on_to("investigating")
    let_days_pass(8)
    assert (Journey.objects.count(), Play.objects.count()) == (2, 3)
    for traveller in (searching, further):
        traveller.do("skip_words")
        assert traveller.step == "investigating"
    assert "nicht mehr" in at_the_scene.attempt("skip_words")


def test_new_cookies_get_no_more_cases_and_a_full_server_still_plays_those_begun(client, settings):
    limits.CASES.take(household("127.0.0.1"), limits.CASES.times - 1)
    play = begin(client)
    assert "Morgen geht es wieder" in Client().post("/detective/").text
    assert (Profile.objects.count(), Client(REMOTE_ADDR="10.0.0.2").post("/detective/").status_code) == (1, 302)
    settings.CAPACITY = 1.5 / PEOPLE.most
    elsewhere = Client(REMOTE_ADDR="10.0.0.3")
    assert "kein Platz" in elsewhere.post("/detective/").text
    assert "kein Platz" in manage(elsewhere, "add", name="Mia").text
    assert "Fall gelöst!" in guess(client, play)


def test_made_up_cookies_leave_no_counts_in_the_cache(client, monkeypatch):
    play, stranger = begin(client), Client()
    stranger.get("/detective/")
    counted = []
    monkeypatch.setattr(Quota, "take", lambda quota, who: counted.append(who) or True)
    assert act(stranger, play, "hint").status_code == 404
    act(client, play, "hint")
    assert counted == [play.profile.person.holdings.get().device]


def test_a_bag_holds_only_so_many_of_a_free_accessory(monkeypatch):
    monkeypatch.setattr(wallet, "MOST_OF_A_KIND", 1)
    profile, ref = profiles.current("anna"), free_accessory()
    assert wallet.buy(profile, ref, price=0, earlier=0)
    with pytest.raises(Refused, match="passen nicht in deine Tasche"):
        wallet.buy(profile, ref, price=0, earlier=1)


def test_the_built_in_story_asks_claude_nothing_and_one_ticket_gives_one_case(client, fake):
    ticket = uuid4()
    quick = begin(client, ticket=ticket, built_in="1")
    assert (begin(client, ticket=ticket), fake.requests) == (quick, [])
    assert begin(client).case.title == TITLE != quick.case.title
