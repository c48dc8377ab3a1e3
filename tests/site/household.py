"""An installation in use: the starter content, a row for every admin list, and Anna in the middle of every game."""

import io
import uuid

from django.apps import apps
from django.contrib.auth.models import Group, Permission, User
from django.test import Client
from django.utils import timezone

from cases.jobs import media, media_items
from cases.media.figures.intake import accept
from cases.media.pictures.storage import as_webp
from cases.media.recordings import storage
from cases.models import Animal, Campaign
from cases.models.arcs import Arc
from cases.models.figures import Car, Model3D
from cases.models.media_jobs import JobItem, MediaJob
from cases.models.providers import ModelPrice, ProviderCall
from cases.models.recordings import Narration, Recording
from cases.models.sagas import Saga
from cases.models.stories import Story
from cases.models.towns import TownPlan
from cases.providers import keys
from config.host import link
from games.arcade.models import Run
from games.cards.models import Deck
from games.detective.models import Play
from games.detective.models.sagas import Journey
from lobby import models, players, store
from lobby.rules.commands import AddBot, Keep, Start
from tests.cases.catalogue_files import halves
from tests.cases.glb_files import egg
from tests.cases.sound_files import mp3

API_KEY = "sk-ant-for-nobodys-eyes"


def browser(user=None):
    client = Client(raise_request_exception=False)
    if user:
        client.force_login(user)
    return client


def open_room(client, game, name):
    client.post(f"/{game}/", {"form": "create", "name": name})
    return models.Room.objects.latest("pk")


class Household:
    def __init__(self):
        for app in apps.get_app_configs():
            getattr(app, "load_starter_content", list)()
        self.owner = User.objects.create_superuser("oma")
        reader = User.objects.create_user("leserin", is_staff=True)
        reader.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
        self.browsers = {
            "stranger": browser(),
            "player": browser(),
            "neighbour": browser(),
            "staff": browser(User.objects.create_user("hilfe", is_staff=True)),
            "reader": browser(reader),
            "superuser": browser(self.owner),
        }
        self._curate()
        self._play(self.browsers["player"])
        open_room(self.browsers["neighbour"], "cards", "Nils")
        browser().post(f"{self.table.get_absolute_url()}wieder-da/", {"name": "Quendolina"})
        self.return_request = models.ReturnRequest.objects.get()
        self.browsers["player"].post("/gastgeber/anmelden/", {"key": link.path()})

    def _curate(self):
        keys.store(API_KEY)
        Group.objects.create(name="Familie")
        TownPlan.objects.create(name="Dorf")
        ProviderCall.objects.create(purpose="voice", model="claude")
        ModelPrice.objects.create(model="claude", input=3, output=15)
        self.model = Model3D(name="Ei", kind="car")
        accept(egg().pack(), "car").put_into(self.model)
        self.model.save()
        Car.objects.update(model=self.model)
        self.animal = Animal.objects.first()
        picture = as_webp(halves(), (80, 40))
        self.animal.picture.save(picture.name, picture)
        self.song = storage.keep_listed(io.BytesIO(mp3(1)), "Lied")
        self.speech = storage.keep_sealed(io.BytesIO(mp3(2)), "fingerprint")
        Narration.objects.update(recording=self.speech)
        order = MediaJob(pk=uuid.uuid4(), kind="speech", title="Ein Satz", ordered_by=self.owner)
        self.order = media.create(order, [(JobItem(label="Satz", is_typed=True), media_items.ItemSpec(words="Hallo"))])
        Story.objects.create(name="Aber wer war es?", thing="Omas Kuchen", done="aufgegessen")
        self.campaign, self.arc = Campaign.objects.first(), Arc.objects.first()
        self.printout = self.campaign.printouts.create(case=self.campaign.case)
        self.deck = Deck.objects.get()
        self.saga = Saga.objects.filter(is_active=True).first()

    def _play(self, anna):
        self.cards, self.village = open_room(anna, "cards", "Anna"), open_room(anna, "werewolf", "Anna")
        self.device = players.known_device(anna.get("/").wsgi_request)
        for room in (self.cards, self.village):
            for command in (*[AddBot()] * 4, Start()):
                store.write(room.pk, lambda evening, pulse, do=command: do.apply(evening, self.device, pulse.now))
        self.table = store.create("cards", self.device, "Anna")
        store.write(self.table.pk, lambda evening, pulse: Keep(name="Sonntagsrunde").apply(evening, self.device, 0))
        self.table.table.evenings.create(number=1, season=1)
        anna.post("/detective/", {"campaign": self.campaign.pk})
        self.play = Play.objects.get()
        anna.post("/detective/", {"saga": self.saga.pk})
        self.journey = Journey.objects.get()
        anna.post("/arcade/santa/runs/")
        Run.objects.update(
            points=5, name="Anna", name_key="anna", person=self.play.profile.person, finished_at=timezone.now()
        )
        anna.post("/arcade/santa/runs/")
        self.run = Run.objects.get(finished_at=None)

    def row_of(self, model):
        """Any entry of an admin list, but a sealed one if there is one."""
        wishes = {Narration: {"is_secret": True}, Recording: {"pk": self.song.pk}, Run: {"name": "Anna"}}
        chosen = wishes.get(model, {})
        row = model.get_solo() if hasattr(model, "get_solo") else model._default_manager.filter(**chosen).first()
        assert row, f"The household needs a {model.__name__}."
        return row
