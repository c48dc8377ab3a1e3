"""A catalogue with one of everything, and ways to spoil its bundle."""

import io
import json
import zipfile

from django.apps import apps
from django.core.files.storage import default_storage

from cases.jobs import campaigns
from cases.media.figures import intake
from cases.media.pictures.storage import as_webp
from cases.media.recordings import storage
from cases.models import Animal, Campaign, City, SealedCase
from cases.models.arcs import Arc
from cases.models.figures import Car, Model3D
from cases.models.recordings import fingerprinter
from cases.models.towns import TownPlan
from cases.models.wares import Accessory
from cases.sagas import narrations
from cases.sagas.logic.arc import ArcPlan
from cases.sagas.logic.plan import EPILOGUE
from cases.staging.scenes import STANDARD_ARENA, Credits, Drive, Fight, Town, World
from cases.starter.catalogue import load_catalogue
from config.bundle import exporting, importing
from config.bundle.container import LABEL, RECORDS, Reader, Writer
from games.cards.models import Deck
from tests.cases import catalogue_files, glb_files, sound_files
from tests.cases.sagas import made

MOTIVE = "Aus Sehnsucht nach Zimt."


def figure(name, kind):
    row = Model3D(name=name, kind=kind)
    intake.accept(glb_files.egg().pack(), kind).put_into(row)
    row.save()
    return row


def spoken(text, seconds):
    return storage.keep_sealed(io.BytesIO(sound_files.mp3(seconds)), fingerprinter()(text), "model/voice")


def curate():
    load_catalogue()
    tower, giant = figure("Turm", "building"), figure("Riese", "animal")
    rocco = Animal.objects.get(name="Rocco")
    rocco.picture, rocco.model = as_webp(catalogue_files.halves(), (80, 40)), giant
    rocco.life_joke, rocco.opinions = "Tonne auf!", "Ida: Pikst."
    rocco.save()
    car = Car.objects.create(name="Flitzer", model=figure("Karosse", "car"))
    lens = Accessory.objects.create(name="Lupe", effect=Accessory._meta.get_field("effect").choices[0][0])
    song = f"recording:{storage.keep_listed(io.BytesIO(sound_files.mp3(1)), 'Lied').pk}"
    town = Town(rows=STANDARD_ARENA, world=World(buildings=(999, tower.pk)))
    TownPlan.objects.create(name="Altstadt", layout=town.model_dump(mode="json"))
    Deck.objects.create(name="Familie", questions=["Wer war es?"], answers=["Oma", "Käse"])

    campaign = Campaign(name="Zimt", kind="alibi", difficulty="leicht", city=City.objects.first())
    campaigns.seal_choices(campaign, campaigns.SecretChoices(culprit="Rocco", motive=MOTIVE))
    campaign.save()
    campaign.cast.set(Animal.objects.filter(name__in=made.TRIO))
    made.make(campaign)
    spoken(SealedCase.objects.get().open().intro, 2)

    first, second = made.SMALL.chapters
    chapters = (first.but(gift=f"car:{car.pk}", town=town, music=song), second.but(gift=f"accessory:{lens.pk}"))
    saga = made.saga(made.SMALL.but(chapters=chapters, credits=Credits(song=song, drive=Drive(car=car.pk))))
    narrations.hand_out(spoken(narrations.read(saga, EPILOGUE).text, 3))
    arc = Arc(name="Der Bogen")
    arc.plan = ArcPlan(culprit="Rocco", song="tune:schleichen", fight=Fight(model=giant.pk))
    arc.save()
    narrations.write(arc, arc.stations.create(position=1, saga=saga).slot, "Es beginnt.", label="Vor Teil 1")


def exported():
    exporting.export(file := io.BytesIO())
    return file.getvalue()


def take_in(data, replace=False):
    return importing.import_bundle(io.BytesIO(data), replace=replace)


def everything(settings):
    """How many rows each table has, and the names of the stored files."""
    models = [*apps.get_app_config("cases").get_models(), Deck]
    files = sorted(path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file())
    return {model.__name__: model.objects.count() for model in models if model.__name__ != "FingerprintKey"}, files


def stored(address):
    with default_storage.open(address.removeprefix("/media/")) as file:
        return file.read()


def records_of(data):
    return [json.loads(line) for line in Reader(io.BytesIO(data)).records()]


def rewritten(data, records=None, **members):
    """A well-formed bundle with other records or files."""
    reader, file = Reader(io.BytesIO(data)), io.BytesIO()
    hidden = {f"recordings/{one['id']}" for one in records_of(data) if one.get("is_listed") is False}
    with zipfile.ZipFile(file, "w") as archive:
        writer = Writer(archive)
        for name in (reader.sizes.keys() | members.keys()) - {LABEL, RECORDS}:
            if name in hidden:
                with reader.revealed(name, len(data)) as audio:
                    writer.hide(name, audio.read())
            else:
                writer.add(name, members.get(name) or reader.read(name, len(data)))
        writer.add_records([json.dumps(one).encode() for one in records or records_of(data)])
    return file.getvalue()


def with_members(data, members, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO(data)
    with zipfile.ZipFile(file, "a", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()
