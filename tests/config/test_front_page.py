import re

from django.contrib import admin
from django.contrib.auth.models import Permission

from cases.models import Campaign
from cases.models.media_jobs import MediaJob
from cases.models.sagas import Saga
from cases.providers import keys


def words(client):
    return " ".join(re.sub(r"<[^>]+>", " ", client.get("/admin/").text).split())


def test_it_says_what_to_do_which_keys_are_set_and_what_is_running(admin_client, monkeypatch):
    assert "Gerade läuft keiner." in words(admin_client)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    keys.store("made-up", "elevenlabs")
    Saga.objects.create(name="Lange Nacht", status="working", progress="Kapitel 2 von 3")
    Campaign.objects.create(name="Kurzer Tag", status="failed", progress="Zu wenige Orte.")
    job = MediaJob.objects.create(kind="speech", title="Alles vorlesen", status="working")
    for number, status in enumerate(("ready", "waiting", "working")):
        job.items.create(number=number, status=status)
    page = words(admin_client)
    for said in ("Ein eigenes Tier", "fehlt Claude", "gesetzt ElevenLabs", "gesetzt OpenAI"):
        assert said in page
    for said in (
        "läuft Lange Nacht Kapitel 2",
        "Fehler Kurzer Tag Zu wenige",
        "läuft Alles vorlesen 1 von 3 fertig",
    ):
        assert said in page
    assert "made-up" not in page


def test_staff_see_only_what_is_theirs(client, django_user_model):
    user = django_user_model.objects.create_user("hilfe", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="add_animal"))
    Saga.objects.create(name="Lange Nacht", status="working")
    client.force_login(user)
    page = words(client)
    assert [said in page for said in ("Ein eigenes Tier", "Eine Saga", "Claude", "Lange Nacht")] == [True, *[False] * 3]


def test_every_page_is_in_the_menu_once(rf, admin_user):
    request = rf.get("/admin/")
    request.user = admin_user
    listed = [page["model"] for shelf in admin.site.get_app_list(request) for page in shelf["models"]]
    assert sorted(listed, key=str) == sorted(admin.site._registry, key=str)
