import pytest
from django.contrib.auth.models import Permission
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from cases.logic.world import STATS
from cases.models import Animal, City, GameSettings, Item, Place, Secret
from tests.cases.catalogue_files import BLUE, is_near, upload

pytestmark = pytest.mark.django_db

ANIMALS = "/admin/cases/animal/"
SETTINGS = "/admin/cases/gamesettings/"


@pytest.fixture
def wimpy():
    return Animal.objects.create(name="Wimpy", species="Galago", part="detective")


@pytest.fixture
def staff(client, django_user_model):
    def with_permissions(*names):
        user, _ = django_user_model.objects.get_or_create(username="staff", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=names))
        client.force_login(user)
        return client

    return with_permissions


def animal_form(**values):
    return {"name": "Bo", "species": "Hund", "part": "suspect", "is_active": "on", **dict.fromkeys(STATS, 5), **values}


def act(client, action, *animals):
    return client.post(ANIMALS, {"action": action, "_selected_action": [a.pk for a in animals]}, follow=True)


def parts():
    return dict(Animal.objects.values_list("name", "part"))


def fill(numbers):
    for number in numbers:
        Animal.objects.create(name=f"Tier {number}", species="Hund")
        Place.objects.create(city=City.objects.create(name=f"Stadt {number}"), name="Hafen")
        Item.objects.create(name=f"Ding {number}")
        Secret.objects.create(text=f"Ich {number}")


@pytest.mark.parametrize("page", ["animal/", "city/", "place/", "item/", "secret/", "place/pictures/"])
def test_longer_lists_take_no_more_queries(admin_client, page):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert admin_client.get(f"/admin/cases/{page}").status_code == 200
        return len(captured)

    GameSettings.get_solo()
    fill(range(2))
    few = queries()
    fill(range(2, 12))
    assert queries() == few


@pytest.mark.parametrize("model", [Animal, City, Place, Item, Secret])
def test_forms_open_for_editors_and_for_viewers(admin_client, staff, model):
    fill([1])
    name = model._meta.model_name
    change = f"/admin/cases/{name}/{model.objects.get().pk}/change/"
    assert admin_client.get(f"/admin/cases/{name}/add/").status_code == 200
    assert 'name="_save"' in admin_client.get(change).text
    viewed = staff(f"view_{name}").get(change)
    assert viewed.status_code == 200
    assert 'name="_save"' not in viewed.text


def test_there_is_always_exactly_one_detective(admin_client, wimpy):
    change = f"{ANIMALS}{wimpy.pk}/change/"
    assert "Einer muss ermitteln" in admin_client.post(change, animal_form(name="Wimpy")).text
    assert "ist der Detektiv" in admin_client.post(f"{ANIMALS}{wimpy.pk}/delete/", {"post": "yes"}).text
    admin_client.post(f"{ANIMALS}add/", animal_form(part="detective"))
    assert parts() == {"Bo": "detective", "Wimpy": "suspect"}
    bo = Animal.objects.get(name="Bo")
    act(admin_client, "make_witnesses", bo, wimpy)
    assert "genau ein Tier" in act(admin_client, "make_detective", bo, wimpy).text
    assert parts() == {"Bo": "detective", "Wimpy": "witness"}
    act(admin_client, "make_detective", wimpy)
    act(admin_client, "pause", bo, wimpy)
    assert Animal.objects.get(is_active=True) == wimpy
    admin_client.post(f"{ANIMALS}{bo.pk}/delete/", {"post": "yes"})
    assert parts() == {"Wimpy": "detective"}


def test_names_differ_in_more_than_letter_case(admin_client):
    assert admin_client.post(f"{ANIMALS}add/", animal_form(name="Öhö")).status_code == 302
    assert "„Öhö“ gibt es schon" in admin_client.post(f"{ANIMALS}add/", animal_form(name="öHÖ")).text


def test_a_small_city_is_saved_with_suggestions_and_a_warning(admin_client):
    rows = {"name": "Ulm", "is_active": "on", "places-TOTAL_FORMS": 2, "places-INITIAL_FORMS": 0}
    rows |= {"places-0-name": "Marktplatz", "places-1-name": "MARKTPLATZ"}
    assert "gibt es schon" in admin_client.post("/admin/cases/city/add/", rows).text
    page = admin_client.post("/admin/cases/city/add/", rows | {"places-1-name": ""}, follow=True)
    assert "In Ulm kann noch kein Fall spielen" in page.text
    place = Place.objects.get(where="auf dem Marktplatz")
    form = {"city": place.city_id, "name": "Fischergasse", "where": place.where}
    admin_client.post(f"/admin/cases/place/{place.pk}/change/", form)
    assert Place.objects.get().where == "in der Fischergasse"
    assert "holprig" not in page.text
    rows |= {"name": "Rom", "places-1-name": "Giardini"}
    assert "Bo war am Ort „Giardini“. Klingt" in admin_client.post("/admin/cases/city/add/", rows, follow=True).text


def test_settings_are_saved_and_reset(admin_client, staff):
    form = {
        "places": 8,
        "tone": "albern",
        "accusations": 3,
        "starting_suspicion": 0,
        "weather": "klar",
        "music": "silence",
    }
    assert "Zu wenige Orte" in admin_client.post(SETTINGS, form | {"city": City.objects.create(name="Ulm").pk}).text
    admin_client.post(SETTINGS, form | {"title_picture": upload()})
    assert staff("view_gamesettings").post(f"{SETTINGS}reset/").status_code == 403
    assert admin_client.get(f"{SETTINGS}reset/").status_code == 200
    assert GameSettings.get_solo().title_picture.name.endswith(".webp")
    admin_client.post(f"{SETTINGS}reset/")
    settings = GameSettings.objects.get()
    assert (settings.places, settings.tone, settings.title_picture.name) == (5, "kindgerecht", "")


def test_old_pictures_outlive_their_entry(admin_client):
    admin_client.post(f"{ANIMALS}add/", animal_form(picture=upload()))
    first = Animal.objects.get()
    change = f"{ANIMALS}{first.pk}/change/"
    assert "SVG-Dateien" in admin_client.post(change, animal_form(picture=SimpleUploadedFile("a.png", b"<svg/>"))).text
    admin_client.post(change, animal_form())
    assert Animal.objects.get().picture == first.picture
    admin_client.post(change, animal_form(picture=upload()))
    second = Animal.objects.get()
    assert second.picture != first.picture
    admin_client.post(change, animal_form(**{"picture-clear": "on"}))
    assert not Animal.objects.get().picture
    admin_client.post(f"{ANIMALS}{first.pk}/delete/", {"post": "yes"})
    assert [admin_client.get(animal.picture_url).status_code for animal in (first, second)] == [200, 200]


@pytest.mark.parametrize("stored_first", [False, True])
def test_a_photo_becomes_a_sticker(admin_client, stored_first):
    change = f"{ANIMALS}{Animal.objects.create(name='Bo', species='Hund').pk}/change/"
    assert "Wähle dafür ein Foto" in admin_client.post(change, animal_form(sticker="on")).text
    assert "ungültig" in admin_client.post(change, animal_form(sticker="on", crop="nan,0,1", picture=upload())).text
    if stored_first:
        admin_client.post(change, animal_form(picture=upload()))
    photo = {} if stored_first else {"picture": upload()}
    admin_client.post(change, animal_form(sticker="on", crop="0.8,0.5,2", **photo))
    with default_storage.open(Animal.objects.get().picture.name) as file, Image.open(file) as sticker:
        assert sticker.getpixel((3, 3))[3] == 0
        assert is_near(sticker.getpixel((100, 450)), BLUE)


def test_many_pictures_go_to_the_entries_that_the_user_may_change(staff, wimpy):
    fill([1])
    files = [upload(name) for name in ("WIMPY.PNG", "wimpy.jpg", "stadt-1-hafen.png", "ding-1.png", "wer.png")]
    files.append(SimpleUploadedFile("tier-1.png", b"kein Bild"))
    assert staff("view_animal").post(f"{ANIMALS}pictures/").status_code == 403
    page = staff("change_animal", "change_place").post(f"{ANIMALS}pictures/", {"pictures": files})
    assert [name for name, _ in page.context_data["refused"]] == ["wimpy.jpg", "ding-1.png", "wer.png", "tier-1.png"]
    assert [model.objects.exclude(picture="").count() for model in (Animal, Place, Item)] == [1, 1, 0]


def preview(client, text, page=ANIMALS):
    return client.post(f"{page}import/", {"file": SimpleUploadedFile("tabelle.csv", text.encode())})


def confirm(client, shown):
    form = {"data": shown.context_data["data"], "fingerprint": shown.context_data["plan"].fingerprint}
    return client.post(shown.request["PATH_INFO"], form)


def test_an_import_waits_for_the_confirmation_of_what_was_shown(admin_client, wimpy):
    assert "Zeile 2, Spalte Fitness" in preview(admin_client, "Name;Fitness\nWimpy;viel").text
    shown = preview(admin_client, "Name;Tierart;Fitness\nwimpy;Galago;9\n<b>Bo</b>;Hund;1")
    assert all(part in shown.text for part in ("<del>5</del>", "<ins>9</ins>", "&lt;b&gt;Bo"))
    Animal.objects.update(fitness=2)
    shown = confirm(admin_client, shown)
    assert "<del>2</del>" in shown.text
    assert Animal.objects.count() == 1
    assert confirm(admin_client, shown).status_code == 302
    assert dict(Animal.objects.values_list("name", "fitness")) == {"Wimpy": 9, "<b>Bo</b>": 1}


def test_importing_needs_the_permissions_for_all_it_does(staff):
    def attempt(*permissions):
        return preview(staff(*permissions), "Stadt;Location\nUlm;Münster", "/admin/cases/place/")

    assert attempt("change_place").status_code == 403
    assert "keine Städte anlegen" in attempt("add_place", "change_place").text
    assert "Neue Stadt: Ulm" in attempt("add_place", "change_place", "add_city").text


def test_starter_entries_come_back_as_ticked_and_replace_nothing(staff):
    page, pier = "/admin/cases/city/starter/", "Venedig: Rialtobrücke"
    Place.objects.create(city=City.objects.create(name="VENEDIG"), name="markusplatz", atmosphere="Unser Platz.")
    assert staff("add_place").post(page, {"entries": pier}).status_code == 403
    client = staff("add_place", "add_city", "view_city")
    assert page in client.get("/admin/cases/city/").text
    offered = client.get(page).context_data["missing"]
    assert len(offered) == 39
    assert "Setze einen Haken" in client.post(page).text
    ticked = {"entries": ["Venedig: Markusplatz", pier, *offered[-2:], "Ulm: Münster"]}
    assert "3 Orte übernommen" in client.post(page, ticked, follow=True).text
    client.post(page, ticked)
    assert [city.places.count() for city in City.objects.all()] == [2, 2]
    assert Place.objects.get(name="markusplatz").atmosphere == "Unser Platz."


def test_the_export_action_writes_the_chosen_rows(staff, wimpy):
    fill([1])
    response = act(staff("view_animal"), "export", wimpy)
    assert response.text.splitlines()[1:] == [";Wimpy;Galago;;5;5;5;5;5;5;5;"]
    assert "tiere.csv" in response["Content-Disposition"]
