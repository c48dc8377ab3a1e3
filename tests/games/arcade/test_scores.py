"""Runs, the lists of high scores, and their moderation."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from config.jobs import tidy_up
from games.arcade import scores
from games.arcade.models import Run
from games.arcade.rules.machines import MACHINES
from lobby.models import Person
from tests.lobby.test_space import household

pytestmark = pytest.mark.django_db


def begin(client, game="santa", seconds_ago=600):
    url = client.post(f"/arcade/{game}/runs/").json()["url"]
    Run.objects.filter(pk=url.split("/")[-2]).update(started_at=timezone.now() - timedelta(seconds=seconds_ago))
    return url


def score(name, points, game="santa", client=None):
    client = client or Client()
    return client.post(begin(client, game), {"points": points, "name": name}).json()


def lists(client, game="santa"):
    """Today's and all time's, as lines."""
    sections = re.findall(r"<h3>.*?</section>", client.get(f"/arcade/{game}/").text, re.DOTALL)[:2]
    return [[re.sub("<.*?>", "", row) for row in re.findall(r"<li.*?</li>", section)] for section in sections]


def test_a_score_waits_for_a_name_and_the_next_run_knows_it(client):
    url = begin(client)
    assert client.post(url, {"points": 120}).json()["name"] == ""
    assert lists(client) == [[], []]
    assert client.post(url, {"points": 120, "name": " Anna "}).json()["verdict"] == "Neuer Rekord, Anna!"
    assert client.post(begin(client), {"points": 200}).json()["name"] == "Anna"
    assert lists(client) == [["1. Anna 200"]] * 2
    assert lists(client, "robot") == [[], []]


def test_the_name_from_a_room_is_used(client):
    client.post("/arcade/", {"form": "create", "name": "Ben"})
    assert client.post(begin(client), {"points": 10}).json()["name"] == "Ben"


def test_a_run_counts_once_but_may_be_sent_again(client):
    url = begin(client)
    answers = [client.post(url, {"points": points, "name": "Anna"}) for points in (100, 100, 900)]
    assert [answer.status_code for answer in answers] == [200, 200, 400]
    assert answers[2].json()["refusal"] == "Dieser Lauf wurde schon gezählt."
    assert Run.objects.get().points == 100


def test_only_the_device_that_got_a_run_can_finish_it(client):
    url = begin(client)
    assert Client().post(url, {"points": 10}).status_code == 404
    assert client.post(f"/arcade/runs/{Run().pk}/", {"points": 10}).status_code == 404
    assert client.post(url, {"points": 10}).status_code == 200


@pytest.mark.parametrize("game", MACHINES)
def test_points_must_be_possible_in_the_time_that_passed(client, game, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    url, most = begin(client, game, seconds_ago=10), MACHINES[game].most_points(10)
    assert "nicht zu schaffen" in client.post(url, {"points": most + 1}).json()["refusal"]
    assert client.post(url, {"points": most}).status_code == 200


@pytest.mark.parametrize("points", ["", "-10", "1.5", "viele", "NaN", "9" * 30, "9" * 9000])
def test_nonsense_for_points_is_refused_and_spends_no_run(client, points):
    url = begin(client)
    assert client.post(url, {"points": points}).status_code == 400
    assert client.post(url, {"points": 10}).status_code == 200


@pytest.mark.parametrize(("name", "reason"), [(" ", "Namen ein"), ("\x00", "Namen ein"), ("x" * 19, "höchstens 18")])
def test_a_bad_name_loses_no_points(client, name, reason):
    url = begin(client)
    assert reason in client.post(url, {"points": 50, "name": name}).json()["refusal"]
    assert Run.objects.get().points == 50
    assert not Person.objects.exists()
    assert "&lt;b&gt;Eva" in client.post(url, {"points": 50, "name": "<b>Eva"}).json()["scores"]


def test_the_lists_show_each_person_once_and_my_place_below_the_top(client):
    shared = Client()
    for name, points in [("A", 700), ("a", 650), ("B", 600), ("C", 600), ("D", 400), ("E", 300), ("F", 200)]:
        score(name, points, client=shared)
    score("Ich", 100, client=client)
    top = ["1. A 700", "2. B 600", "2. C 600", "4. D 400", "5. E 300"]
    assert lists(Client())[1] == top
    assert lists(client)[1] == [*top, "7. Ich 100"]


def test_a_record_that_is_equalled_is_shared():
    assert [score(name, 500)["verdict"] for name in ("Anna", "Ben")] == [
        "Neuer Rekord, Anna!",
        "Rekord eingestellt, Ben!",
    ]
    assert lists(Client())[1] == ["1. Anna 500", "1. Ben 500"]


def test_yesterdays_record_is_not_todays():
    score("Anna", 900)
    Run.objects.update(finished_at=F("finished_at") - timedelta(days=2))
    shared = Client()
    verdicts = [score(*run, client=shared)["verdict"] for run in [("Ben", 500), ("Cem", 300), ("Cem", 300)]]
    assert verdicts == ["Tagesbestleistung, Ben!", "Dein bester Lauf, Cem!", "Eingetragen als Cem."]
    assert lists(Client()) == [["1. Ben 500", "2. Cem 300"], ["1. Anna 900", "2. Ben 500", "3. Cem 300"]]


def test_runs_that_nobody_signed_are_cleared_after_a_day(client):
    score("Anna", 100)
    begin(client)
    Run.objects.update(started_at=F("started_at") - timedelta(days=2))
    begin(client)
    tidy_up.call()
    assert sorted(Run.objects.values_list("name", flat=True)) == ["", "Anna"]


def test_a_device_gets_only_so_many_runs(client):
    for _ in range(scores.RUNS_PER_DEVICE):
        assert client.post("/arcade/santa/runs/").status_code == 200
    assert client.post("/arcade/santa/runs/").status_code == 429
    assert Client().post("/arcade/santa/runs/").status_code == 200


def test_new_cookies_get_a_household_no_more_runs_and_the_server_keeps_only_so_many(settings):
    def start(address):
        return Client(REMOTE_ADDR=address).post("/arcade/santa/runs/")

    scores.RUNS_PER_HOUSEHOLD.take(household("10.0.0.1"), scores.RUNS_PER_HOUSEHOLD.times - 1)
    assert start("10.0.0.1").status_code == 200
    assert "Morgen" in start("10.0.0.1").json()["refusal"]
    settings.CAPACITY = 1.5 / scores.RUNS.most
    assert start("10.0.0.2").status_code == 200
    assert "kein Platz" in start("10.0.0.3").json()["refusal"]


def test_the_admin_hides_a_score_or_a_name_and_shows_it_again(admin_client, client):
    for name, points in [("Pups", 900), ("PUPS", 800), ("Anna", 100)]:
        score(name, points)
    worst = Run.objects.get(points=900)
    assert "10:00" in admin_client.get(f"/admin/arcade/run/{worst.pk}/change/").text

    def after(action):
        fields = {"action": action, "_selected_action": [worst.pk]}
        assert "Pups" in admin_client.post("/admin/arcade/run/", fields, follow=True).text
        return lists(client)[1]

    assert after("hide") == ["1. PUPS 800", "2. Anna 100"]
    assert after("hide_names") == ["1. Anna 100"]
    assert after("show") == ["1. Pups 900", "2. Anna 100"]


def test_the_hub_leads_to_both_games_and_the_tournament(client):
    for url in ("/arcade/santa/", "/arcade/robot/", "/arcade/"):
        assert f'href="{url}"' in client.get("/").text
        assert client.get(url).status_code == 200


def test_a_high_score_follows_its_person_and_a_namesake_has_a_line_of_their_own(client):
    score("Mia", 700, client=client)
    score("Mia", 500)
    mia = Person.objects.earliest("pk")
    assert "nicht mehr auf diesem Gerät" in Client().post("/wer/", {"task": "reset", "person": mia.pk}).text
    client.post("/wer/", {"task": "rename", "person": mia.pk, "name": "Mimi"})
    assert lists(client)[1] == ["1. Mimi 700", "2. Mia 500"]
    assert f"faces/{mia.face}.svg" in client.get("/arcade/santa/").text

    stranger = Client()
    assert stranger.post(begin(stranger), {"points": 900, "person": mia.pk}).status_code == 400
    assert "<li>1 Lauf in den Highscores</li>" in client.get("/wer/").text
    client.post("/wer/", {"task": "delete", "person": mia.pk})
    assert lists(client)[1] == ["1. Mia 500"]
