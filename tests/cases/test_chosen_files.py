"""A file that was chosen in the admin outlasts a refused form, and is read outside the transaction."""

import html
import re

import pytest
from django.contrib.auth.models import User
from django.db import connection
from PIL import Image

from cases.admin import animal_form, catalogue_fields
from cases.media.figures import intake
from cases.media.recordings import storage
from cases.models import Animal, Item
from cases.models.figures import Model3D
from cases.models.recordings import Recording
from cases.models.sagas import Saga
from cases.sagas import narrations
from common import chosen_files
from config.jobs import tidy_up
from tests.cases import sound_files
from tests.cases.catalogue_files import BLUE, RED, is_near, upload
from tests.cases.glb_files import egg
from tests.cases.sound_files import sample, wav

pytestmark = pytest.mark.django_db
ITEM, MODEL, RECORDING = (f"/admin/cases/{name}/add/" for name in ("item", "model3d", "recording"))


def kept(page):
    """What the ticked boxes of a refused form would send."""
    assert page.status_code == 200
    boxes = re.findall(r'name="(\w+)" value="([0-9a-f]{32}/[^"]+)" checked', page.text)
    return {name: html.unescape(value) for name, value in boxes}


def colour(item):
    with item.picture.open() as file:
        return Image.open(file).getpixel((5, 5))


def test_a_photo_outlasts_two_refusals(admin_client):
    first = admin_client.post(ITEM, {"picture": upload('<i>Omas "Foto".png')})
    assert "<i>" not in first.text
    second = admin_client.post(ITEM, kept(first))
    assert kept(second) == kept(first) != {}
    admin_client.post(ITEM, {"name": "Lupe", **kept(second)})
    assert is_near(colour(Item.objects.get()), RED)


def test_a_new_photo_outranks_the_kept_one_and_the_removal_of_the_old(admin_client):
    admin_client.post(ITEM, {"name": "Lupe", "picture": upload()})
    page = f"/admin/cases/item/{Item.objects.get().pk}/change/"
    refused = admin_client.post(page, {"picture": upload(), "picture-clear": "on"})
    photos = [kept(refused)["picture"], upload(image=Image.new("RGB", (9, 9), BLUE))]
    admin_client.post(page, {"name": "Lupe", "picture": photos, "picture-clear": "on"})
    assert is_near(colour(Item.objects.get()), BLUE)


def test_a_removal_outlasts_a_refusal(admin_client):
    admin_client.post(ITEM, {"name": "Lupe", "picture": upload()})
    refused = admin_client.post(f"/admin/cases/item/{Item.objects.get().pk}/change/", {"picture-clear": "on"})
    assert 'name="picture-clear" checked' in refused.text


def test_a_bad_file_is_not_kept_and_a_forgotten_one_is_asked_for(admin_client, monkeypatch):
    assert kept(admin_client.post(ITEM, {"picture": sound_files.upload(b"Kein Bild")})) == {}
    form = {"name": "Lupe", **kept(admin_client.post(ITEM, {"picture": upload()}))}
    monkeypatch.setattr(chosen_files, "KEPT_SECONDS", -1)
    tidy_up.call()
    assert "„foto.png“ ist nicht mehr auf dem Server" in admin_client.post(ITEM, form).text
    assert not Item.objects.exists()


def test_a_model_that_was_too_heavy_need_not_be_chosen_again(admin_client, monkeypatch):
    monkeypatch.setattr(intake, "TEXTURE_SIDE", 8)
    monkeypatch.setattr(intake, "MAX_TEXTURE_BYTES", 1000)
    form = {"name": "Ei", "kind": "car"}
    refused = admin_client.post(MODEL, {**form, "level": "", "upload": sound_files.upload(egg().pack(), "ei.glb")})
    assert "zu schwer" in refused.text
    assert "required" not in re.search(r'<input type="file"[^>]*>', refused.text)[0]
    admin_client.post(MODEL, {**form, "level": "normal", **kept(refused)})
    assert Model3D.objects.get().triangles == 128


def test_a_video_outlasts_a_refused_name(admin_client):
    refused = admin_client.post(RECORDING, {"name": "x" * 200, "upload": sound_files.upload(sample("film.mp4"))})
    assert not Recording.objects.exists()
    admin_client.post(RECORDING, kept(refused))
    with storage.opened(Recording.objects.get(name="Mein Lied")) as file:
        assert file.read() == sample("film.mp4")


def test_a_deck_outlasts_a_refused_form_but_no_preview(admin_client):
    page, deck = "/admin/cards/deck/import/", sound_files.upload(b"Ich mag ___.\nKekse\n", "stapel.txt")
    preview = admin_client.post(page, kept(admin_client.post(page, {"file": deck, "text": "Kuchen"})))
    assert "Kekse" in preview.text
    assert kept(preview) == {}


def test_a_narration_that_came_without_its_text_fits_the_text_that_follows(admin_client):
    saga = Saga.objects.create(name="Die Glocke")
    page = f"/admin/cases/narration/{narrations.write(saga, 'opening', '', label='Auftakt').pk}/change/"
    refused = admin_client.post(page, {"words": "", "words_file": sound_files.upload(wav(2))}).text
    assert "Schreib auch den Text dazu" in refused
    recording = re.search(r'name="words_recording" value="([^"]+)"', refused)[1]
    admin_client.post(page, {"words": "Es war einmal.", "words_recording": recording})
    assert narrations.read(saga, "opening").recording.seconds == 2


def test_uploads_are_read_once_and_before_the_transaction(admin_client, monkeypatch):
    outside, depths = len(connection.atomic_blocks), []

    def watch(module, name):
        work = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: depths.append(len(connection.atomic_blocks)) or work(*a, **k))

    watch(catalogue_fields, "read_picture")
    watch(animal_form, "read_picture")
    watch(storage, "keep_listed")
    animal = {"name": "Zottel", "species": "Bär", "part": "suspect", "picture": upload(), "sticker": "on"}
    form = admin_client.get("/admin/cases/animal/add/").context["adminform"].form
    admin_client.post("/admin/cases/animal/add/", {f.name: f.value() for f in form if f.value() is not None} | animal)
    admin_client.post(RECORDING, {"upload": sound_files.upload(wav(1))})
    admin_client.post(
        "/admin/cases/gamesettings/", {"title_picture": upload(), "music_file": sound_files.upload(wav(2))}
    )
    assert Animal.objects.get().picture
    assert depths == [outside] * 5


def test_the_cropper_gets_a_heic_photo_as_webp_or_the_reason_why_not(admin_client, client):
    def convert(who, data):
        return who.post("/admin/cases/animal/photo/", {"picture": sound_files.upload(data, "IMG_1.HEIC")})

    assert convert(admin_client, sample("photo.heic")).content[8:12] == b"WEBP"
    assert "kein Bild" in convert(admin_client, b"Text").text
    client.force_login(User.objects.create(username="gast", is_staff=True))
    assert convert(client, sample("photo.heic")).status_code == 403
