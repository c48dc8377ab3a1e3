import json
from xml.etree import ElementTree

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from cases.admin import models_3d
from cases.logic.world import Character
from cases.media.figures import specs
from cases.media.figures.intake import accept
from cases.models import Animal
from cases.models.figures import Car, Model3D
from cases.staging.scenes import Town, World
from cases.starter.cars import load_cars
from tests.cases.glb_files import egg

pytestmark = pytest.mark.django_db

MODELS = "/admin/cases/model3d/"


def stored(name, kind, **shape):
    model = Model3D(name=name, kind=kind)
    accept(egg(**shape).pack(), kind).put_into(model)
    model.save()
    return model


def upload(client, data, page="add/", **values):
    form = {"name": "Ei", "kind": "car", "level": "normal", "upload": SimpleUploadedFile("Ei 1.GLB", data), **values}
    return client.post(MODELS + page, form, follow=True)


def test_an_upload_is_shrunk_outside_the_admins_transaction_then_listed_and_served(admin_client, client, monkeypatch):
    depths = [len(connection.atomic_blocks)]
    monkeypatch.setattr(
        models_3d, "accept", lambda *given: depths.append(len(connection.atomic_blocks)) or accept(*given)
    )
    page = upload(admin_client, egg(texture=2048).pack())
    assert "Ei abgespeckt" in page.text
    assert "128 Dreiecke · 5,3 MB Texturspeicher" in page.text
    assert depths[0] == depths[1]
    served = client.get(Model3D.objects.get().file.url)
    assert (served["Content-Type"], served.content[:4]) == ("model/gltf-binary", b"glTF")
    assert client.get(f"/media/models/{'0' * 32}.glb").status_code == 404


def test_a_broken_file_leaves_the_old_one_and_a_good_one_replaces_it(admin_client, django_capture_on_commit_callbacks):
    model = stored("Ei", "car")
    old, page = model.file.name, f"{model.pk}/change/"
    with django_capture_on_commit_callbacks(execute=True):
        assert "bricht vorzeitig ab" in upload(admin_client, egg().pack()[:900], page).text
        upload(admin_client, b"", page, upload="", name="Osterei")
    assert Model3D.objects.get(name="Osterei").file.name == old
    assert default_storage.exists(old)
    with django_capture_on_commit_callbacks(execute=True):
        upload(admin_client, egg(rings=4).pack(), page)
    assert Model3D.objects.get().triangles == 32
    assert not default_storage.exists(old)


@pytest.mark.parametrize("wrong", [{"kind": ""}, {"level": "x"}, {"upload": ""}])
def test_an_incomplete_form_stores_nothing(admin_client, wrong):
    assert list(upload(admin_client, egg().pack(), **wrong).context["adminform"].form.errors) == list(wrong)
    assert not Model3D.objects.exists()


def test_stored_models_can_be_shrunk_later(admin_client):
    models = [stored("Groß", "building", texture=1024), stored("Klein", "building")]
    page = admin_client.post(MODELS, {"action": "shrink_hard", "_selected_action": [m.pk for m in models]}, follow=True)
    assert "Groß abgespeckt" in page.text
    assert "Klein bleibt, wie es ist." in page.text


def test_deleting_a_model_brings_back_the_built_in_one(admin_client, django_capture_on_commit_callbacks):
    model = stored("Ei", "car")
    assert specs.car(Car.objects.create(name="Flitzer", model=model))["url"] == model.file.url
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(MODELS, {"action": "delete_selected", "_selected_action": [model.pk], "post": "yes"})
    assert specs.car(Car.objects.get())["url"] == ""
    assert not default_storage.exists(model.file.name)


@pytest.mark.parametrize(
    ("values", "refused"),
    [({}, []), ({"size": "2.3"}, ["size"]), ({"size": "0.5"}, ["size"]), ({"colour": "rot"}, ["colour"])],
)
def test_a_cars_values_are_bounded(admin_client, values, refused):
    form = {
        "name": "Flitzer",
        "price": 5,
        "speed": 5,
        "shape": "bus",
        "colour": "#00ff00",
        "size": "2.2",
        "heading": 90,
    }
    page = admin_client.post("/admin/cases/car/add/", form | values, follow=True)
    assert list(page.context["adminform"].form.errors) == refused if refused else "7,70 m" in page.text


def test_a_chosen_model_comes_before_the_animals_own():
    own, chosen, car = stored("Fuchs", "animal"), stored("Dämon", "animal"), stored("Ei", "car")
    fenja = Animal.objects.create(name="Fenja", species="Fuchs", model=own).copy()
    assert specs.animal(fenja, chosen.pk)["url"] == chosen.file.url
    assert {specs.animal(fenja, other)["url"] for other in (None, car.pk, 999)} == {own.file.url}
    assert specs.animal(Character(name="Bo", species="Fuchs"))["url"] == ""


def test_buildings_keep_their_numbers_and_a_tankstelle_is_the_garage():
    house = stored("Haus", "building")
    town = Town(rows=("12T",), world=World(buildings=(999, house.pk)))
    assert specs.town(town)["world"]["garage"]["url"] == ""
    garage = stored("TANKSTELLE", "building")
    world = json.loads(json.dumps(specs.town(town)))["world"]
    assert [building["url"] for building in world["buildings"]] == ["", house.file.url]
    assert world["garage"]["url"] == garage.file.url


def test_a_skin_is_an_image_that_holds_none_of_the_given_text(client):
    skin = client.get(specs.animal(Character(name="<script>", species="Gnarf & Co"))["skin"])
    assert ElementTree.fromstring(skin.content).tag.endswith("svg")
    assert "script" not in skin.text


def test_the_starter_cars_are_valid_cover_every_shape_and_keep_their_owners_changes():
    load_cars()
    Car.objects.update(price=1)
    load_cars()
    for car in Car.objects.all():
        car.full_clean()
    assert set(Car.objects.values_list("shape", "price")) == {(shape, 1) for shape in Car.Shape.values}
