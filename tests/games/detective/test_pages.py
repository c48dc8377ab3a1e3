import json
import re

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test import Client

from cases.logic.kit import built_in_kits
from cases.models import Animal, Campaign, City, SealedCase
from cases.starter.campaigns import load_campaigns
from cases.starter.catalogue import load_catalogue
from games.detective import profiles
from games.detective.models import Play, Profile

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
    play = begin(client, difficulty="mittel", suspects="5")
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


def test_no_kit_comes_twice_until_all_are_used_and_abandoned_cases_do_not_pile_up(client):
    kits = [begin(client).case.kit for _ in range(len(built_in_kits()) + 1)]
    assert set(kits[:-1]) == set(built_in_kits())
    assert kits[-1] != kits[-2]
    assert SealedCase.objects.count() == Play.objects.count() == 5


def test_the_case_of_the_day_is_the_same_for_everyone_and_is_resumed(client):
    mine = begin(client, daily="")
    assert begin(client, daily="") == mine
    theirs = begin(Client(), daily="")
    assert (theirs.case_id, theirs == mine) == (mine.case_id, False)


def test_a_campaign_replays_but_only_the_first_go_counts_in_the_album(client):
    load_campaigns()
    campaign = Campaign.objects.first()
    for stars in (1, 3):
        play = begin(client, campaign=campaign.pk)
        guess(client, play)
        Play.objects.filter(pk=play.pk).update(stars=stars)
    album = profiles.album(Profile.objects.get())
    assert (Campaign.objects.count(), Play.objects.count(), len(album.plays), album.stars) == (3, 2, 1, 1)
    assert "Noch 2 bis zum Rang" in client.get("/detective/album/").text


def manage(browser, task, **form):
    return browser.post("/detective/profile/", {"task": task, **form}, follow=True)


def test_profiles_on_one_device_keep_their_own_progress_and_can_be_reset(client):
    play = begin(client)
    assert "Weiterspielen" not in manage(client, "add", name="Mia").text
    assert "gibt es auf diesem Gerät schon" in manage(client, "add", name="mia").text
    assert manage(Client(), "reset", profile=play.profile_id).status_code == 404
    assert "Weiterspielen" in manage(client, "choose", profile=play.profile_id).text
    assert "Weiterspielen" not in manage(client, "reset", profile=play.profile_id).text
    assert not SealedCase.objects.exists()


@pytest.mark.parametrize("issuer", ["player", "admin"])
def test_a_profile_moves_to_another_device_by_a_one_time_code(client, admin_client, issuer):
    profile = begin(client).profile
    if issuer == "player":
        page = manage(client, "move_code", profile=profile.pk).text
    else:
        form = {"action": "issue_move_code", "_selected_action": profile.pk}
        page = admin_client.post("/admin/detective/profile/", form, follow=True).text
    code = re.search(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}\b", page)[0]
    assert "Weiterspielen" in manage(Client(), "move_here", code=code.lower()).text
    assert "gilt nicht mehr" in manage(Client(), "move_here", code=code).text
    assert "Weiterspielen" not in client.get("/detective/").text


def test_a_profile_that_moves_in_beside_its_namesake_gets_a_number(client):
    other = Client()
    begin(other)
    manage(other, "move_here", code=profiles.issue_move_code(begin(client).profile))
    assert [profile.name for profile in Profile.objects.order_by("chosen_at")] == ["Spürnase", "Spürnase 2"]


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
