"""Fills a new installation: an admin's uploads, a running match of each game, and Anna's progress as a detective."""

import io
from dataclasses import replace
from itertools import islice

from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from cases.catalogue import wares
from cases.media.figures.intake import accept
from cases.media.pictures.storage import as_webp
from cases.media.recordings import storage
from cases.models import Animal, Campaign
from cases.models.figures import Model3D
from cases.models.recordings import Narration
from cases.models.sagas import Saga
from cases.providers import keys
from games.arcade.models import Run
from games.detective.models import Play, Profile
from games.detective.shop import wallet
from lobby import models, players, store
from lobby.rules.game import GAMES
from tests.cases.catalogue_files import halves
from tests.cases.glb_files import egg
from tests.cases.sound_files import mp3
from tests.contract.kits import KITS
from tests.contract.playing import play
from tests.games.detective.traveller import follow
from tests.party import Party

GUESTS = ("Ben", "Cem", "Dörte", "Emil")
PASSWORD = "sieben schlaue Eulen"
MOVES = {"arcade": 4, "werewolf": 22}


def fill():
    """Gives Anna's cookie."""
    anna = Client()
    device = players.known_device(anna.get("/").wsgi_request)
    for key in GAMES:
        _running_match(key, device)
    _detective_work(anna)
    anna.post("/arcade/santa/runs/")
    Run.objects.update(points=1234, name="Anna", name_key="anna", finished_at=timezone.now())
    _curate()
    return anna.cookies[players.COOKIE].value


def _running_match(key, device):
    row, party = store.create(key, device, "Anna"), Party(key)
    party.join("Anna", device)
    for name in GUESTS[: KITS[key].table_sizes[0] - 1]:
        party.join(name)
    party.command(device, "start")
    for _ in islice(play(party), MOVES.get(key, 12)):
        pass
    evening = replace(party.evening, match=replace(party.evening.match, unsaved=tuple(party.events)))
    assert store.write(row.pk, lambda *_: evening).evening.running
    models.Room.objects.filter(pk=row.pk).update(pulse=party.pulse.model_dump_json())


def _detective_work(anna):
    case = follow(anna, anna.post("/detective/", {"campaign": Campaign.objects.first().pk}))
    case.on_to("investigating")
    case.search()
    case.accuse(Play.objects.get().case.open().culprit)
    wallet.give(Profile.objects.get(), "birthday", wares.accessories()[0].ref)

    saga = Saga.objects.filter(is_active=True).first()
    # Seals don't compress, and each saga's is over half a megabyte.
    Saga.objects.exclude(pk=saga.pk).delete()
    journey = follow(anna, anna.post("/detective/", {"saga": saga.pk}))
    journey.on_to("investigating")
    journey.accuse(saga.edition.cases()[0].culprit)
    journey.on_to("investigating")
    journey.search()


def _curate():
    User.objects.create_superuser("oma", password=PASSWORD)
    keys.store("not-a-real-key-" + "0" * 20)
    model = Model3D(name="Ei", kind="car")
    accept(egg().pack(), "car").put_into(model)
    model.save()
    picture = as_webp(halves(), (80, 40))
    Animal.objects.first().picture.save(picture.name, picture)
    storage.keep_listed(io.BytesIO(mp3(1)), "Lied")
    secret = Narration.objects.filter(is_secret=True).first()
    Narration.objects.filter(pk=secret.pk).update(recording=storage.keep_sealed(io.BytesIO(mp3(2)), "fingerprint"))
