import json
import re
from uuid import uuid4

import pytest
from asgiref.sync import async_to_sync
from django.contrib.staticfiles import finders
from django.db import connection
from django.test import Client
from markupsafe import escape

from cases.models import Animal, Campaign, City, SealedCase
from cases.starter.campaigns import load_campaigns
from cases.starter.catalogue import load_catalogue
from games.detective.models import Play, Profile
from games.detective.shop import wallet
from games.detective.solo import profiles
from games.detective.solo.plays import ME
from lobby.models import Person
from tests.cases.providers.conftest import fake
from tests.cases.providers.fake_anthropic import FLOURISH, Error
from tests.games.detective.desk import Desk

__all__ = ["fake"]
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()


def begin(browser, **form):
    return Play.objects.get(pk=browser.post("/detective/", form).url.split("/")[-2])


def act(browser, play, type, **fields):
    action = json.dumps({"type": type, **fields})
    return browser.post(f"/detective/fall/{play.pk}/act", action, content_type="application/json")


def guess(browser, play):
    act(browser, play, "proceed", step="intro")
    act(browser, play, "accuse", suspect=play.case.open().culprit)
    return act(browser, play, "proceed", step="accused").json()["screen"]


@async_to_sync
async def streamed_screens(response):
    return [json.loads(line)["screen"] async for line in response]


def prove(browser, play):
    case = play.case.open()
    desk = Desk(case)
    desk.state = play.open().learning(ME, *case.cards).but(step="investigating")
    desk.fill_notebook()
    play.close(desk.state)
    play.save()
    act(browser, play, "accuse", suspect=case.culprit, evidence=desk.evidence())
    return act(browser, play, "proceed", step="accused").json()["screen"]


def lose(browser, play):
    case = play.case.open()
    for step, name in zip(("intro", "cleared"), (n for n in case.suspect_names if n != case.culprit), strict=False):
        act(browser, play, "proceed", step=step)
        act(browser, play, "accuse", suspect=name)
        screen = act(browser, play, "proceed", step="accused").json()["screen"]
    return screen


def test_a_case_is_its_devices_alone_and_bad_actions_are_refused(client):
    play, stranger = begin(client), Client()
    assert stranger.get(f"/detective/fall/{play.pk}/").status_code == 404
    assert act(stranger, play, "proceed", step="intro").status_code == 404
    assert [act(client, play, *bad).status_code for bad in (["fly"], ["hint"])] == [400, 409]
    assert act(client, play, "proceed", step="intro").status_code == 200


def test_the_page_of_a_case_asks_only_for_files_that_exist(client):
    named = re.findall(r'="/static/([^"?#]+)', client.get(f"/detective/fall/{begin(client).pk}/").text)
    assert "detective/play.js" in named
    assert [name for name in named if not finders.find(name)] == []


def test_no_solution_text_is_in_the_database_or_in_a_page_before_its_time(client):
    play = begin(client, kind="alibi", difficulty="mittel", suspects="5")
    case = play.case.open()
    pages = client.get(f"/detective/fall/{play.pk}/").text + act(client, play, "proceed", step="intro").text
    secrets = [case.motive[:30], case.account[:30], case.seed, *(card.text[-40:] for card in case.cards)]
    assert not [secret for secret in secrets if secret in pages]
    act(client, play, "travel", place=case.suspects[0].place)
    act(client, play, "approach", animal=case.suspect_names[0])
    assert "Ich war " in act(client, play, "ask", topic="whereabouts").text
    with connection.cursor() as cursor:
        tables = [name for name in connection.introspection.table_names() if name != "cases_item"]
        stored = "".join(str(cursor.execute(f"SELECT * FROM {name}") and cursor.fetchall()) for name in tables)
    assert case.title in stored
    assert not [
        secret for secret in (*secrets[:3], "Ich war w", "Die Tat geschah", "ganze Zeit im") if secret in stored
    ]


def test_deleting_the_whole_catalogue_breaks_no_game_in_progress(client):
    play = begin(client)
    Animal.objects.all().delete()
    City.objects.all().delete()
    assert "Fall gelöst!" in guess(client, play)
    assert "reichen 0 Tiere nicht" in client.post("/detective/").text


def test_a_wrong_key_gives_a_clear_message_and_loses_nothing(client, settings):
    page, keys = f"/detective/fall/{begin(client).pk}/", settings.CASE_SECRETS
    settings.CASE_SECRETS = ["falsch"]
    assert "CASE_SECRET_OLD" in client.get(page).text
    settings.CASE_SECRETS = keys
    assert client.get(page).status_code == 200


def test_untouched_cases_do_not_pile_up(client):
    for _ in range(7):
        begin(client)
    assert SealedCase.objects.count() == Play.objects.count() == 5


def test_the_case_of_the_day_is_the_same_for_everyone_and_is_resumed(client):
    mine = begin(client, daily="")
    assert begin(client, daily="") == mine
    theirs = begin(Client(), daily="")
    assert (theirs.case_id, theirs == mine) == (mine.case_id, False)


def test_a_campaign_replays_but_only_the_first_go_counts_in_the_album(client):
    load_campaigns()
    campaign, loaded = Campaign.objects.first(), Campaign.objects.count()
    for stars in (1, 3):
        play = begin(client, campaign=campaign.pk)
        guess(client, play)
        Play.objects.filter(pk=play.pk).update(stars=stars)
    album = profiles.album(Profile.objects.get())
    assert (Campaign.objects.count(), Play.objects.count(), len(album.plays), album.stars) == (loaded, 2, 1, 1)
    assert "Noch 2 bis zum Rang" in client.get("/detective/album/").text


@pytest.mark.parametrize("which", ["campaign", "daily"])
@pytest.mark.parametrize(("first_go", "stars", "pay"), [(lose, 0, 5), (guess, 0, 5), (prove, 3, 100)])
def test_a_case_whose_answer_is_known_brings_no_new_stars_anywhere(client, which, first_go, stars, pay):
    if which == "campaign":
        load_campaigns()
    form = {"campaign": Campaign.objects.first().pk} if which == "campaign" else {"daily": ""}
    first_go(client, begin(client, **form))
    ending, album = prove(client, begin(client, **form)), client.get("/detective/album/").text
    assert "keine neuen Sterne" in ending
    assert [re.findall(r"(\d) von 3 Sternen", page) for page in (ending, album)] == [[str(stars)]] * 2
    assert "nicht gelöst" not in album
    assert wallet.balance(Profile.objects.get()) == pay


def test_a_lost_campaign_that_has_another_culprit_since_counts_in_full(client):
    load_campaigns()
    campaign = Campaign.objects.first()
    lose(client, begin(client, campaign=campaign.pk))
    others = (other.case for other in Campaign.objects.all())
    campaign.case = SealedCase.keep(next(c.open() for c in others if c.open().culprit != campaign.case.open().culprit))
    campaign.save()
    assert ">100 Taler Lohn" in prove(client, begin(client, campaign=campaign.pk))
    assert profiles.album(Profile.objects.get()).stars == 3


@pytest.mark.parametrize("fails", [False, True])
def test_with_a_key_the_ending_is_told_once_by_claude_or_else_as_built_in(client, fake, fails):
    play = begin(client, daily="")
    case = play.case.open()
    play.case = SealedCase.keep(case.but(ending=f"{case.ending}\nEs donnert in der Ferne."))
    play.save()
    act(client, play, "proceed", step="intro")
    act(client, play, "accuse", suspect=case.culprit)
    if fails:
        fake.will(Error(401))
    waiting, told = streamed_screens(act(client, play, "proceed", step="accused"))
    built_in = [escape(text) for text in (case.motive, case.account, case.turn, case.ending)]
    assert not any(text in waiting for text in built_in)
    for screen in (told, client.get(f"/detective/fall/{play.pk}/").text):
        assert [text in screen for text in built_in] == [fails] * 4
        assert (FLOURISH in screen, screen.count("Es donnert in der Ferne.")) == (not fails, 1)
    assert "donnert" not in str(fake.requests)


def test_a_screen_that_fails_does_not_report_its_stored_move_as_failed(client, monkeypatch, caplog):
    play = begin(client)
    with monkeypatch.context() as broken:
        broken.setattr("games.detective.solo.screens.context", lambda moment: 1 / 0)
        answer = act(client, play, "proceed", step="intro")
    assert (answer.status_code, list(answer.json())) == (200, ["screen"])
    assert "Dein Spielstand ist gespeichert" in answer.json()["screen"]
    assert "ZeroDivisionError" in caplog.text
    assert "screen-scene" in client.get(f"/detective/fall/{play.pk}/").text


def test_a_tab_that_has_fallen_behind_searches_the_place_that_it_shows(client):
    play = begin(client)
    shown, elsewhere = (place.name for place in play.case.open().places[:2])
    act(client, play, "proceed", step="intro")
    act(client, play, "travel", place=elsewhere)
    act(client, play, "search", spot=2, place=shown)
    assert Play.objects.get().open().searched == ((shown, 2),)
    assert "Diesen Ort gibt es hier nicht" in act(client, play, "search", spot=2, place="Mond").json()["refusal"]


def test_one_start_page_begins_one_case_for_each_choice(client):
    ticket = uuid4()
    first, again, other = (begin(client, ticket=ticket, suspects=size) for size in (4, 4, 5))
    assert first == again != other
    assert begin(Client(), ticket=ticket, suspects=4) != first


def manage(browser, task, **form):
    return browser.post("/detective/profile/", {"task": task, **form}, follow=True)


def test_profiles_on_one_device_keep_their_own_progress_and_can_be_reset(client):
    play = begin(client)
    for name in ("Mia", "mia"):
        manage(client, "add", name=name)
    assert "Weiterspielen" not in client.get("/detective/").text
    assert [person.name for person in Person.objects.order_by("pk")] == ["Spürnase", "Mia"]
    assert manage(Client(), "reset", profile=play.profile_id).status_code == 404
    assert "Weiterspielen" in manage(client, "choose", profile=play.profile_id).text
    manage(client, "reset", profile=play.profile_id)
    assert "Weiterspielen" not in client.get("/detective/").text
    assert not SealedCase.objects.exists()


@pytest.mark.parametrize("issuer", ["player", "admin"])
def test_a_profile_comes_to_another_device_by_a_one_time_code(client, admin_client, issuer):
    profile = begin(client).profile
    if issuer == "player":
        page = manage(client, "move_code", profile=profile.pk).text
    else:
        form = {"action": "issue_move_code", "_selected_action": profile.pk}
        page = admin_client.post("/admin/detective/profile/", form, follow=True).text
    code = re.search(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}\b", page)[0]
    assert "Weiterspielen" in manage(Client(), "move_here", code=code.lower()).text
    assert "gilt nicht mehr" in manage(Client(), "move_here", code=code).text
    assert "Weiterspielen" in client.get("/detective/").text


def test_a_tab_that_has_fallen_behind_is_brought_up_to_date_or_told_that_its_case_is_gone(client):
    play = begin(client)
    guess(client, play)
    late = act(client, play, "hint").json()
    assert late["refusal"]
    assert "Fall gelöst!" in late["screen"]
    profiles.reset(play.profile)
    assert "nicht mehr" in act(client, play, "hint").json()["refusal"]


def test_only_the_latest_unfinished_case_stands_above_the_start_button(client):
    older, latest = begin(client), begin(client)
    above, _, below = client.get("/detective/").text.partition("Neuen Fall starten")
    assert (str(latest.pk) in above, str(older.pk) in above, str(older.pk) in below) == (True, False, True)
