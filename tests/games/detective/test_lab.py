import json
import re

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from cases.models import Animal, City
from cases.models.figures import Car, Model3D
from cases.staging.scenes import STANDARD_ARENA
from cases.starter.catalogue import load_catalogue
from games.detective.lab.controls import SCENES
from tests.cases.sound_files import mp3, upload

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def catalogue(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    load_catalogue()


@pytest.fixture
def names():
    return list(Animal.objects.filter(part="suspect").values_list("name", flat=True))


def dashed(fields, prefix=""):
    return {prefix + name.replace("__", "-"): value for name, value in fields.items()}


@pytest.fixture
def rehearse(admin_client):
    def rehearse(scene, **fields):
        data = {"_scene": scene, "_panel": "x", **dashed(fields)}
        return admin_client.post(reverse("detective-rehearsal"), data).json()

    return rehearse


@pytest.fixture
def trial(admin_client):
    return lambda **fields: admin_client.post(reverse("detective-trial"), dashed(fields, "lab-")).json()


def scenes(answer):
    return [act["scene"] for act in answer["acts"]]


@pytest.mark.parametrize(
    ("name", "method"), [("lab", "get"), ("theatre", "get"), ("trial", "post"), ("rehearsal", "post")]
)
def test_only_staff_get_in(client, name, method):
    def status():
        return getattr(client, method)(reverse(f"detective-{name}"), {"_scene": "fight"}).status_code

    assert status() == 302
    user = User.objects.create(username="gast")
    client.force_login(user)
    assert status() == 302
    User.objects.update(is_staff=True)
    assert status() == 200


def test_the_admin_links_to_the_lab_and_only_its_stage_may_be_framed(admin_client):
    assert reverse("detective-lab") in admin_client.get("/admin/").text
    for name, allowed in (("theatre", "'self'"), ("lab", "'none'")):
        policy = admin_client.get(reverse(f"detective-{name}"))["Content-Security-Policy"]
        assert f"frame-ancestors {allowed}" in policy


def test_a_showdown_is_rehearsed_as_entered_after_its_chase(rehearse, names):
    entered = {"x__on": "on", "x__level": "hart", "x__arena__rows": "... ... ...", "x__last_words": "Autsch"}
    prelude = {"x__chase__on": "on", "x__chase__world__sky": "nebel"}
    chase, fight = scenes(rehearse("fight", **entered, **prelude, saga__mastermind=names[3]))
    assert (chase["world"]["sky"], chase["fugitive"]["name"], fight["opponent"]["name"]) == (
        "nebel",
        names[3],
        names[3],
    )
    assert (fight["level"], fight["town"]["rows"], fight["lastWords"]) == ("hart", ["..."] * 3, "Autsch")


def test_with_nothing_set_up_only_an_escape_has_a_chase(rehearse):
    assert [scene["kind"] for scene in scenes(rehearse("fight", finale__kind="flucht"))] == ["chase", "fight"]
    (fight,) = scenes(rehearse("fight", finale__kind="showdown"))
    assert tuple(fight["town"]["rows"]) == STANDARD_ARENA


def test_the_opponent_is_the_demon_or_the_culprit_or_a_declared_stand_in(rehearse, names):
    def opponent(**fields):
        answer = rehearse("fight", **fields)
        return scenes(answer)[0]["opponent"]["name"], answer["notes"]

    assert opponent(saga__mastermind=names[1], saga__host=names[2], saga__demon=names[3]) == (names[3], [])
    assert opponent(saga__mastermind=names[1], saga__host="", saga__demon=names[3]) == (names[1], [])
    assert opponent(arc__culprit=names[4]) == (names[4], [])
    assert opponent() == (names[0], [f"Noch kein Gegner gewählt: {names[0]} springt ein."])


def test_no_address_in_a_rehearsal_names_the_opponent(rehearse):
    Animal.objects.filter(pk=Animal.objects.filter(part="suspect")[0].pk).update(name="Moriarty")
    answer = rehearse("fight", finale__kind="flucht", saga__mastermind="Moriarty")
    addresses = " ".join(re.findall(r'"(/[^"]*)"', json.dumps(answer)))
    assert scenes(answer)[1]["opponent"]["name"] == "Moriarty"
    assert ("Wimpy" in addresses, "Moriarty" in addresses) == (True, False)


@pytest.mark.parametrize(("maturity", "is_shown"), [("kindgerecht", False), ("jugendlich", True)])
def test_the_dare_is_rehearsed_only_where_it_would_be_played(rehearse, names, maturity, is_shown):
    answer = rehearse("chase", x__dare="on", x__fugitive=names[0], tone__maturity=maturity)
    assert (bool(scenes(answer)[0]["dare"]), "Mutprobe fällt aus" in str(answer["notes"])) == (is_shown, not is_shown)


def test_credits_are_rehearsed_with_a_song_that_is_still_in_the_file_chooser(rehearse):
    song = {"x__song": "upload", "x__song_file": upload(mp3(3))}
    (drive,) = scenes(rehearse("credits", x__kind="drive", **song))
    assert drive["song"]["seconds"] == pytest.approx(3, abs=0.2)
    roll = rehearse("credits", x__kind="roll", x__song="tune:credits", x__text="<b>Oma", saga__name="Der Hut")
    assert all(words in roll["acts"][0]["html"] for words in ("&lt;b&gt;Oma", "Der Hut"))


@pytest.mark.parametrize(
    ("scene", "fields", "words"),
    [
        ("credits", {"x__kind": "none"}, "Wähle zuerst"),
        ("credits", {"x__kind": "roll", "x__song": "silence"}, "Ohne Song"),
        ("fight", {"x__on": "on", "x__arena__rows": "."}, "Arena: Jede Seite"),
        ("fight", {"stations": "1", "station__1__saga": "weg"}, "Lade die Seite neu"),
        ("ballett", {}, "Lade die Seite neu"),
    ],
)
def test_what_cannot_be_played_is_refused_in_words(rehearse, scene, fields, words):
    (complaint,) = rehearse(scene, **fields)["complaints"]
    assert words in complaint


@pytest.mark.parametrize("scene", SCENES)
def test_the_lab_puts_its_world_and_figure_into_every_scene(trial, names, scene):
    model = Model3D.objects.create(name="Riese", kind="animal", file="models/b.glb")
    car = Car.objects.create(name="Blitz")
    (act,) = trial(scene=scene, world__sky="blizzard", hero=names[2], hero_model=model.pk, car=car.pk)["acts"]
    spec = act.get("scene") or act["town"]
    figure = spec.get("detective") or (spec.get("hero") or spec["crew"][0])["figure"]
    assert (spec.get("town", spec)["world"]["sky"], figure["name"], figure["url"]) == (
        "blizzard",
        names[2],
        model.file.url,
    )
    assert scene == "fight" or spec["car"]["name"] == "Blitz"
    assert act.get("byCar", False) == (scene == "ride")


def test_the_lab_works_with_an_empty_catalogue(trial):
    Animal.objects.all().delete()
    City.objects.all().delete()
    assert [len(trial(scene=scene)["acts"]) for scene in SCENES] == [1] * len(SCENES)
