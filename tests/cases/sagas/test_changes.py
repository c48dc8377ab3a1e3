"""A saga under change: by two people at once, by a growing catalogue, and by renamings."""

import io

import pytest

from cases.jobs import campaigns
from cases.media.recordings import storage
from cases.models import Animal, Campaign, City, Item, Place, Secret
from cases.models.arcs import Arc
from cases.models.recordings import Narration, fingerprinter
from cases.models.sagas import Saga
from cases.sagas import keeping, narrations, spoilers, stock
from cases.sagas.logic import edition
from cases.sagas.logic.arc import ArcPlan, preset
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.plan import Assembly, Chapter, Finale, Plan
from cases.sagas.logic.story import OF_A_STORY, built_in_stories
from cases.sagas.withholding import arc_discretion
from cases.script.spoken import texts_of
from cases.starter.catalogue import load_catalogue
from cases.tables.kinds import ANIMALS
from cases.tables.store import import_table
from config.bundle import exporting, importing
from tests.cases.providers.conftest import fake  # noqa: F401
from tests.cases.sagas.editing import page_of, staff
from tests.cases.sagas.made import SMALL, make, saga, work_on
from tests.cases.sound_files import wav

pytestmark = pytest.mark.django_db
OPEN = Plan(seed="open", difficulty="leicht", chapters=(Chapter(),) * 2, finale=Finale(kind="verteidigung"))
TWISTED = OPEN.but(mastermind="Rocco", twist=True, finale=Finale())


@pytest.fixture(autouse=True)
def catalogue(db):
    load_catalogue()


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def rename(model, old, new):
    entry = model.objects.filter(name=old).first()
    entry.name = new
    entry.save()


def grow():
    for number in range(4):
        town = City.objects.create(name=f"Aastadt {number}")
        Place.objects.bulk_create(Place(city=town, name=f"Platz {n}") for n in range(6))
        Animal.objects.create(name=f"Aal {number}", species="Aal", part="suspect" if number else "witness")
        Item.objects.create(name=f"Anker {number}")
        Secret.objects.create(text=f"Ich habe {number} Kekse genascht.")
    Place.objects.bulk_create(Place(city=city, name="Am Anfang") for city in City.objects.all())


def without_stored_draws(row):
    """As the first release kept its editions."""
    row.edition.close(row.edition.open().but(draws=None))
    row.edition.save()
    return row


def speak(*texts):
    for text in texts:
        narrations.hand_out(storage.keep_sealed(io.BytesIO(wav(1)), fingerprinter()(text), "model/voice"))


def heard(row):
    return {slot for slot, told in narrations.read_all(row).items() if told.recording}


def arc_of(count, **choices):
    arc = Arc(name="Bogen")
    arc.plan = ArcPlan(**choices)
    arc.save()
    sagas = [Saga(name=f"Teil {number}") for number in range(count)]
    for number, row in enumerate(sagas, 1):
        plan = preset(arc.plan, is_last=number == count)
        keeping.save_plan(row, plan.but(seed="the same", difficulty="leicht", chapters=OPEN.chapters))
        arc.stations.create(position=number, saga=row)
    return arc, [make(row) for row in sagas]


def test_two_people_edit_one_saga(admin_client):
    row = saga(SMALL.but(chapters=(*SMALL.chapters, Chapter())))
    older, late = page_of(admin_client, row), page_of(admin_client, row)
    page_of(admin_client, row).store({"saga-opening": "Von Oma.", "chapter-2-motive": "Neid."})
    older.store({"chapter-1-motive": "Hunger."})
    assert [one.motive for one in fresh(row).plan.chapters] == ["Hunger.", "Neid.", ""]
    assert narrations.read(row, "opening").text == "Von Oma."
    removal = {name: [] for name in late.data if name.startswith("chapter-2-")} | {"chapters": ["1", "3"]}
    assert "Noch nicht gespeichert" in late.save(removal).text

    older = page_of(admin_client, row)
    page_of(admin_client, row).store({"chapters": ["2", "3"]})
    refused = older.save({"chapter-2-city": "Venedig"})
    assert "inzwischen entfernt" in refused.text and refused.data["chapter-2-city"] == ["Venedig"]
    older.store({"saga-blurb": "Neu."})
    assert [(one.motive, one.city) for one in fresh(row).plan.chapters] == [("Neid.", ""), ("", "")]


def test_an_older_arc_form_keeps_the_new_order(admin_client):
    arc = Arc.objects.create(name="Bogen")
    first, second = (arc.stations.create(position=number) for number in (1, 2))
    older = page_of(admin_client, arc)
    page_of(admin_client, arc).store({f"station-{first.pk}-position": 2, f"station-{second.pk}-position": 1})
    older.store({f"station-{first.pk}-narration": "Los."})
    assert list(arc.stations.all()) == [second, first] and narrations.read(arc, first.slot).text == "Los."


def test_a_text_is_sealed_however_it_was_saved(admin_client):
    row, helper = saga(TWISTED), staff("view_narration", "change_narration")

    def is_sealed(client, text):
        narrations.write(row, "opening", "Es regnet.", label="Auftakt")
        client.post(f"/admin/cases/narration/{narrations.rows(row).get(slot='opening').pk}/change/", {"words": text})
        spoilers.review_all()
        assert narrations.read(row, "opening").text == text
        return text not in helper.get("/admin/cases/narration/").text

    assert is_sealed(admin_client, "Rocco lacht.") and is_sealed(admin_client, "Momo zieht die Fäden.")
    assert not is_sealed(admin_client, "Momo lacht.")
    # What is sealed for the helper must not depend on who is hidden.
    assert not is_sealed(helper, "Rocco lacht.") and is_sealed(helper, "Momo zieht die Fäden.")

    assert not is_sealed(admin_client, "Ida lacht.")
    keeping.save_plan(row, row.plan.but(mastermind="Ida"))
    assert narrations.rows(row).get(slot="opening").is_secret
    Narration.objects.update(is_secret=False)
    spoilers.review_all()
    assert {one.slot for one in narrations.rows(row) if one.is_secret} == {"opening", "epilogue"}


def test_an_arcs_new_culprit_seals_the_texts_of_its_sagas(admin_client):
    arc, (first, _) = arc_of(2)
    narrations.write(first, "opening", "Ida lacht.", label="Auftakt")
    assert not narrations.rows(first).get(slot="opening").is_secret
    page_of(admin_client, arc).store({"arc-culprit": "Ida"})
    assert narrations.rows(first).get(slot="opening").is_secret


@pytest.mark.parametrize("stored", [fresh, without_stored_draws])
def test_a_grown_catalogue_redraws_nothing(admin_client, stored):
    row = stored(saga(OPEN))
    before, cases, draws = row.edition_id, row.edition.cases(), row.edition.draws()
    speak(*(told.text for told in narrations.read_all(row).values()))
    grow()
    page_of(admin_client, row).store(_make="")
    assert fresh(row).status == "waiting"
    work_on(row)
    assert (fresh(row).status, fresh(row).edition_id, len(heard(row))) == ("ready", before, 5)

    keeping.save_plan(row, row.plan.but(chapters=(Chapter(motive="Neid."), Chapter())))
    again = make(row).edition
    assert again.pk != before and len(heard(row)) == 5
    assert again.draws().but(things=draws.things, secrets=draws.secrets) == draws
    assert [case.culprit for case in again.cases()] == [case.culprit for case in cases]
    assert stored is without_stored_draws or again.cases()[1:] == cases[1:]

    keeping.save_plan(row, row.plan.but(chapters=(Chapter(),) * 3))
    cities = [case.city for case in make(row).edition.cases()]
    assert cities[:2] + cities[3:] == [case.city for case in cases] and len(set(cities)) == 4


def test_claude_is_not_paid_again_for_a_grown_catalogue(fake):  # noqa: F811
    row = without_stored_draws(saga(OPEN))
    grow()
    assert (make(row).status, len(fake.requests)) == ("ready", 3)


def test_what_would_void_a_recording_asks_first(admin_client):
    row = saga(SMALL.but(story="knotted-wind", chapters=(Chapter(city="Venedig"), Chapter()), finale=Finale()))
    told, seed, url = narrations.read_all(row), row.plan.seed, f"/admin/cases/saga/{row.pk}/"
    speak(told["chapter-1"].text, told["opening"].text)

    def asked(changes, **button):
        page = page_of(admin_client, row)
        response = admin_client.post(page.url, page.data | changes | button, follow=True)
        assert fresh(row).status != "waiting" and fresh(row).plan.seed == seed
        return response.redirect_chain[-1][0], response.text

    reroll, page = asked({}, _reroll="")
    assert "Vor Kapitel 1" in page and "Auftakt" in page and "Epilog" not in page
    remake, page = asked({"chapter-1-city": "Edinburgh"}, _make="")
    assert "Vor Kapitel 1" in page and "Auftakt" not in page and remake.startswith(url)
    admin_client.post(remake)
    work_on(row)
    assert heard(row) == {"opening"} and fresh(row).plan.seed == seed
    admin_client.post(reroll)
    assert fresh(row).status == "waiting" and fresh(row).plan.seed != seed


def test_a_campaign_with_spoken_cards_asks_before_it_is_made_anew(admin_client):
    campaign = make(Campaign.objects.create(name="Eine"))
    speak(next(iter(texts_of(campaign.case.open()))))
    order = {"action": "order_again", "_selected_action": campaign.pk}
    assert "Spuren und Aussagen: 1" in admin_client.post("/admin/cases/campaign/", order).text
    assert fresh(campaign).status == "ready"
    admin_client.post("/admin/cases/campaign/", order | {"confirmed": 1})
    assert fresh(campaign).status == "waiting"


@pytest.mark.parametrize("stored", [fresh, without_stored_draws])
def test_a_saga_follows_renamed_animals_cities_and_places(admin_client, stored):
    chapters = (Chapter(culprit="Momo", city="Venedig", assembly=Assembly(chair="Rocco", guests=("Ida",))), Chapter())
    row = stored(saga(SMALL.but(chapters=chapters)))
    cases, older = row.edition.cases(), page_of(admin_client, row)
    for model, old in ((Animal, "Rocco"), (Animal, "Momo"), (Animal, "Ida"), (City, "Venedig"), (City, cases[1].city)):
        rename(model, old, f"Zz{old}")
    rename(Place, cases[2].places[0].name, "Neuer Ort")
    older.store({"chapter-1-music": "tune:jazz"})
    row = fresh(row)
    assert (row.status, row.plan.mastermind, conflicts(row.plan, stock.current())) == ("ready", "ZzRocco", [])
    staged = row.edition.open().plan.chapters[0]
    assert (staged.music, staged.assembly) == ("tune:jazz", Assembly(chair="Rocco", guests=("ZzIda",)))
    assert row.edition.cases() == cases and Animal.called("Rocco").get().name == "ZzRocco"

    first, second, finale = make(row).edition.cases()
    assert (first.culprit, first.city, second.city) == ("ZzMomo", "ZzVenedig", f"Zz{cases[1].city}")
    assert (finale.culprit, finale.places[0].name) == ("ZzRocco", "Neuer Ort")


def test_a_renamed_culprit_stays_out_of_earlier_sagas_under_both_names(admin_client):
    arc, sagas = arc_of(2, culprit="Rocco", alias="Der Schatten")
    campaign = Campaign(name="Eine")
    campaigns.seal_choices(campaign, campaigns.SecretChoices(culprit="Rocco"))
    campaign.save()
    without_stored_draws(sagas[0])
    rename(Animal, "Rocco", "Bandit")
    arc, first, last = map(fresh, (arc, *sagas))
    assert {arc.plan.culprit, first.plan.arc.culprit, campaigns.open_choices(fresh(campaign)).culprit} == {"Bandit"}
    assert "Bandit" not in page_of(admin_client, first).options["cast-animals"]
    reports = page_of(admin_client, arc).reports
    assert [remark for report in reports.values() for remark in report["remarks"]] == []
    made = first.edition.open()
    secrets = (arc_discretion(arc), edition.in_the_finale(made.plan, made.discretion))
    for secret in (*secrets, last.edition.open().discretion, make(last).edition.open().discretion):
        assert secret.scrub("Rocco lacht. Es regnet. Bandit lacht.") == "Es regnet."

    import_table(b"Name;Tierart\nRocco;Igel", ANIMALS)
    assert Animal.called("Rocco").get().species == "Igel" and fresh(arc).plan.culprit == "Bandit"
    assert arc_discretion(arc).scrub("Rocco lacht.") == "Rocco lacht."


def test_a_renaming_during_the_job_is_not_lost(monkeypatch):
    assemble = edition.assemble

    def renames_meanwhile(*arguments):
        if Animal.objects.filter(name="Rocco").exists():
            rename(Animal, "Rocco", "Bandit")
        return assemble(*arguments)

    monkeypatch.setattr(edition, "assemble", renames_meanwhile)
    assert saga().edition.open().mastermind.name == "Bandit"


@pytest.mark.parametrize(("replace", "name"), [(False, "ROCCO"), (True, "Rocco")])
def test_a_bundle_that_spells_a_name_differently_fits(replace, name):
    arc, _ = arc_of(1, culprit="Rocco")
    exporting.export(bundle := io.BytesIO())
    Saga.objects.all().delete()
    arc.delete()
    saga(name="Unsere")
    rename(Animal, "Rocco", "ROCCO")
    importing.import_bundle(bundle, replace=replace)
    assert Arc.objects.get().plan.culprit == name
    for row in Saga.objects.all():
        assert (row.plan.mastermind, row.status, row.edition.open().is_made_of(row.plan)) == (name, "ready", True)
    assert Saga.objects.count() == 2


def test_the_sagas_of_an_arc_tell_different_stories_and_cases(admin_client):
    stories = len(built_in_stories())
    arc, sagas = arc_of(stories + 2)
    draws = [row.edition.draws() for row in sagas]
    assert len({one.story for one in draws[:stories]}) == stories
    chapters = [
        (one.story, n) if part.kit == OF_A_STORY else part.kit for one in draws for n, part in enumerate(one.chapters)
    ]
    assert len(set(chapters)) == len(chapters)
    assert [make(row).edition.draws() for row in (sagas[0], sagas[-1])] == [draws[0], draws[-1]]
    reports = page_of(admin_client, arc).reports
    repeats = ["dieselbe Rahmengeschichte" in str(reports[one.slot]["remarks"]) for one in arc.stations.all()]
    assert repeats == [False] * stories + [True] * 2
