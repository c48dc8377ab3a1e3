"""A catalogue leaves one installation and arrives in another, which has other ids and another seal."""

import io
import os
import zipfile
from copy import deepcopy
from random import Random

import pytest
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import transaction
from django.test import override_settings
from PIL import Image

from cases.catalogue import wares
from cases.jobs import campaigns
from cases.logic.kinds import all_kinds
from cases.logic.world import Life
from cases.media.recordings.sounds import recording_of
from cases.models import Animal, Campaign
from cases.models.arcs import Arc
from cases.models.figures import Car, Model3D
from cases.models.sagas import Saga
from cases.models.towns import TownPlan
from cases.sagas import narrations
from cases.sagas.logic.plan import EPILOGUE
from cases.starter.catalogue import load_catalogue
from common.archives import BadArchive
from config.bundle import container, stories
from games.cards.models import Deck
from tests.cases import specs
from tests.cases.sagas import made
from tests.config import bundles
from tests.config.bundles import everything, records_of, rewritten, take_in, with_members

pytestmark = pytest.mark.django_db
PAGE = "/admin/bundle/"
FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))


@pytest.fixture(scope="module")
def bundle(django_db_setup, django_db_blocker, tmp_path_factory):
    sender = override_settings(CASE_SECRETS=["the sender's"], MEDIA_ROOT=tmp_path_factory.mktemp("sender"))
    with django_db_blocker.unblock(), sender, transaction.atomic():
        bundles.curate()
        data = bundles.exported()
        transaction.set_rollback(True)
    return data


@pytest.fixture(autouse=True)
def receiver(bundle, db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    for number in range(3):
        Car.objects.create(name=f"Eigenes {number}", model=bundles.figure(f"Eigenes {number}", "car"))


def changed(bundle, name, **columns):
    records = records_of(bundle)
    record = next(one for one in records if name in (one.get("name"), one.get("columns", {}).get("name")))
    record.get("columns", record).update(columns)
    return rewritten(bundle, records)


def test_everything_arrives_under_our_ids_and_our_seal(bundle):
    take_in(bundle)
    rocco, car, tower = (
        Animal.objects.get(name="Rocco"),
        Car.objects.get(name="Flitzer"),
        Model3D.objects.get(name="Turm"),
    )
    assert (rocco.model.name, car.model.name) == ("Riese", "Karosse")
    assert tower.triangles > 0 and tower.file.read(4) == b"glTF"
    assert TownPlan.objects.get().town.world.buildings == (0, tower.pk)
    assert Deck.objects.get().answer_count == 2

    campaign = Campaign.objects.get()
    case = campaign.case.open()
    assert (case.culprit, campaigns.open_choices(campaign).motive) == ("Rocco", bundles.MOTIVE)
    assert {animal.name for animal in campaign.cast.all()} == set(made.TRIO)
    assert next(one.who.picture for one in case.suspects if one.who.name == "Rocco") == rocco.picture_url
    life = Life(joke="Tonne auf!", opinions=(("Ida", "Pikst."),))
    assert next(one.who.life for one in case.suspects if one.who.name == "Rocco") == rocco.copy().life == life
    assert bundles.stored(rocco.picture_url)[8:12] == b"WEBP"
    assert round(narrations.recording_for(case.intro).seconds) == 2

    saga = Saga.objects.get()
    assert saga.status == "ready" and len(saga.edition.cases()) == 3
    for plan in (saga.plan, saga.edition.open().plan):
        assert [wares.record(chapter.gift).name for chapter in plan.chapters] == ["Flitzer", "Lupe"]
        assert (plan.credits.drive.car, plan.chapters[0].town.world.buildings) == (car.pk, (0, tower.pk))
        assert recording_of(plan.credits.song).name == recording_of(plan.chapters[0].music).name == "Lied"
    assert round(narrations.read(saga, EPILOGUE).recording.seconds) == 3

    arc = Arc.objects.get()
    assert (arc.plan.fight.model, arc.plan.song, arc.stations.get().saga) == (rocco.model_id, "tune:schleichen", saga)
    assert narrations.read(arc, arc.stations.get().slot).text == "Es beginnt."


def test_a_bundle_that_was_unpacked_and_zipped_again_arrives(bundle):
    with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
        members = {f"Katalog/{name}": archive.read(name) for name in archive.namelist()}
    assert take_in(with_members(b"", members | {"__MACOSX/Katalog/._records": "x"})).added[Saga] == 1


def test_looking_into_the_file_tells_no_solution(bundle):
    with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
        visible = b"".join(map(archive.read, archive.namelist()))
    assert bundles.MOTIVE in str(records_of(bundle))
    assert not any(word in visible for word in (b"Rocco", b"culprit", b"Sehnsucht"))


def test_again_it_adds_nothing_and_replaces_only_when_told(bundle, settings):
    take_in(bundle)
    once, station = everything(settings), Arc.objects.get().stations.get()
    Animal.objects.filter(name="Rocco").update(age=99)
    Saga.objects.update(name="Umbenannt")
    assert not take_in(bundle).added
    assert (Animal.objects.get(name="Rocco").age, Saga.objects.get().name) == (99, "Umbenannt")
    assert not take_in(bundle, replace=True).added
    assert Animal.objects.get(name="Rocco").age != 99 and Saga.objects.get().name == "Die kleine Saga"
    assert not take_in(bundles.exported(), replace=True).added
    assert (everything(settings), Arc.objects.get().stations.get()) == (once, station)


def test_namesakes_are_one_entry_and_there_stays_one_detective(bundle):
    load_catalogue()
    Animal.objects.filter(part="detective").update(name="Miss Maple")
    Animal.objects.filter(name="Rocco").update(name="ROCCO")
    ours = made.saga(made.SMALL.but(mastermind="", cast=()))
    assert take_in(bundle).added[Animal] == 1
    assert Animal.objects.get(part="detective").name == "Miss Maple"
    take_in(bundle, replace=True)
    assert Animal.objects.get(name="Miss Maple").part == "witness"
    assert (Saga.objects.get().pk, Saga.objects.get().plan.mastermind, ours.editions.count()) == (ours.pk, "Rocco", 2)


def test_a_failure_at_the_very_end_leaves_no_row_and_no_file(bundle, settings, monkeypatch):
    def full_disk(*args):
        raise OSError

    before = everything(settings)
    monkeypatch.setattr(stories, "arc", full_disk)
    with pytest.raises(OSError):
        take_in(bundle)
    assert everything(settings) == before


@pytest.mark.parametrize("kind", all_kinds())
def test_a_campaign_keeps_its_kind(bundle, kind):
    case = specs.case(1, "leicht", 4, kind)
    take_in(changed(bundle, "Zimt", puzzle=kind, case=case.model_dump(mode="json")))
    campaign = Campaign.objects.get()
    assert (campaign.kind, campaign.case.kind, campaign.case.open().setup) == (kind, kind, case.setup)


def test_an_animal_from_before_the_lives_arrives(bundle):
    records = records_of(bundle)
    for one in (one for one in records if one.get("table") == "animal"):
        one["columns"] = {key: value for key, value in one["columns"].items() if not key.startswith(("life_", "opin"))}
    take_in(rewritten(bundle, records))
    assert Animal.objects.get(name="Rocco").copy().life == Life()


def test_a_campaign_from_before_the_kinds_is_of_alibis(bundle):
    records = records_of(bundle)
    record = next(one for one in records if one["kind"] == "campaign")
    assert record.pop("puzzle") == record["case"].pop("kind") == "alibi"
    take_in(rewritten(bundle, records))
    assert (Campaign.objects.get().kind, Campaign.objects.get().case.kind) == ("", "alibi")


def test_bad_files_are_refused_by_cause_and_change_nothing(bundle, settings, monkeypatch):
    monkeypatch.setattr(container, "MOST_FILES", 50)
    before, names = everything(settings), zipfile.ZipFile(io.BytesIO(bundle)).namelist()
    picture, model = (next(name for name in names if name.startswith(kind)) for kind in ("pictures/", "models/"))
    Image.new("L", (4000, 8)).save(wide := io.BytesIO(), "WEBP")
    case = next(one["case"] for one in records_of(bundle) if one["kind"] == "campaign")
    for data, reason in (
        (b"", "kein Katalog-Paket"),
        (with_members(b"", {"brief.txt": "Hallo"}), "kein Katalog-Paket"),
        (bundle[: len(bundle) // 2], "unvollständig"),
        (with_members(bundle, {"zeros": bytes(30_000_000)}), "20-mal so groß"),
        (with_members(bundle, {"zeros": b"0"}, zipfile.ZIP_BZIP2), "neu gepackt"),
        (with_members(bundle, dict.fromkeys(map(str, range(50)), "")), "50 Dateien"),
        (with_members(bundle, {"x" * 20_000: ""}), "50 Dateien"),
        (with_members(bundle, {"pictures/../../outside": "x"}), "hinausführt"),
        (changed(bundle, "Rocco", picture="../secrets/case-secret"), "nicht im Paket"),
        (rewritten(bundle, **{picture: b"<svg/>"}), "Bild ist beschädigt"),
        (rewritten(bundle, **{picture: wide.getvalue()}), "2400 Pixel"),
        (rewritten(bundle, **{model: b"glTF"}), "„Turm“|„Riese“|„Karosse“"),
        (changed(bundle, "Flitzer", colour="red"), "„Flitzer“: Farbe"),
        (changed(bundle, "Flitzer", wings=2), "nicht versteht"),
        (changed(bundle, "Zimt", case=case | {"culprit": "Momo"}), "nicht fair"),
        (changed(bundle, "Zimt", case=case | {"kind": "sudoku"}), "Rätselart, die diese Version nicht kennt"),
        (changed(bundle, "Zimt", puzzle="sudoku"), "Rätselart, die diese Version nicht kennt"),
    ):
        with pytest.raises(BadArchive, match=reason):
            take_in(data)
    assert everything(settings) == before


def spoil(value, random):
    """Replaces or drops one part, at any depth."""
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and random.random() < 0.8:
        spoil(value[key], random)
    elif random.random() < 0.2:
        del value[key]
    else:
        value[key] = random.choice([None, "", "\0", "x" * 3000, "car:1", -1, 0, 10**30, 1e308, True, [], {}])


def test_fuzzed_bundles_arrive_or_are_refused_cleanly(bundle, settings):
    random, before, outcomes = Random(9), everything(settings), set()
    # Without the long lists, or nearly every round would hit a place or a secret.
    few = [one for one in records_of(bundle) if one.get("table") not in ("place", "secret", "item", "animal")]
    few += [next(one for one in records_of(bundle) if one.get("table") == table) for table in ("animal", "place")]
    for number in range(FUZZ_ROUNDS):
        if number % 2:
            data = bytearray(bundle)
            data[-1 - random.randrange(random.choice([len(data), 700]))] ^= 1 << random.randrange(8)
        else:
            records = deepcopy(few)
            spoil(random.choice(records), random)
            data = rewritten(bundle, records)
        with transaction.atomic():
            try:
                outcomes.add(bool(take_in(bytes(data))))
                before = before[0], everything(settings)[1]
            except BadArchive:
                outcomes.add(False)
                assert everything(settings) == before
            transaction.set_rollback(True)
    assert outcomes == {True, False}


def test_the_commands(bundle, tmp_path):
    (tmp_path / "in.zip").write_bytes(bundle)
    call_command("import_bundle", tmp_path / "in.zip", stdout=(said := io.StringIO()))
    assert "1 Kampagne, 1 Saga und 1 Arc." in said.getvalue()
    with pytest.raises(CommandError, match="gibt es schon"):
        call_command("export_bundle", tmp_path / "in.zip")
    call_command("export_bundle", tmp_path / "in.zip", "--overwrite", stdout=said)
    assert any(
        one.get("columns", {}).get("name") == "Eigenes 0" for one in records_of((tmp_path / "in.zip").read_bytes())
    )


def test_the_admin_page_is_for_superusers(bundle, admin_client, client):
    def upload(browser, data):
        return browser.post(PAGE, {"file": SimpleUploadedFile("paket.zip", data)}, follow=True)

    staff = User.objects.create(username="kuratorin", is_staff=True)
    staff.user_permissions.set(Permission.objects.all())
    client.force_login(staff)
    assert upload(client, bundle).status_code == client.post(PAGE, {"export": ""}).status_code == 403
    assert "Nichts wurde geändert" in upload(admin_client, bundle[:-30]).text
    assert "1 Saga" in upload(admin_client, bundle).text
    assert not take_in(b"".join(admin_client.post(PAGE, {"export": ""}))).added
