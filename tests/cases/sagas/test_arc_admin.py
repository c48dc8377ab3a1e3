import pytest

from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga
from cases.sagas import narrations
from cases.sagas.logic.arc import CLOSING, ArcPlan
from cases.sagas.logic.plan import ArcBrief
from cases.staging.scenes import STANDARD_ARENA, Credits, Fight, Town
from cases.starter.catalogue import load_catalogue
from games.detective.sagas import starting
from tests.cases.providers.ordering import ask
from tests.cases.sagas.editing import ARCS, SAGAS, Page, page_of, staff
from tests.cases.sagas.made import make, saga
from tests.cases.sound_files import sample, upload

pytestmark = pytest.mark.django_db
BOW = {"arc-name": "Der Schatten", "arc-goal": "Die Krone fehlt.", "arc-culprit": "Rocco", "arc-alias": "Der Kanzler"}
BOW |= {"arc-is_active": "on", "finale-finale": "text"}


@pytest.fixture
def page(admin_client):
    load_catalogue()
    stations = {"stations": ["1", "2"], "station-1-position": 1, "station-2-position": 2}
    admin_client.post(f"{ARCS}add/", BOW | stations | {"station-2-narration": "Weiter."})
    return page_of(admin_client, arc())


def arc():
    return Arc.objects.get()


def keys():
    return [str(station.pk) for station in arc().stations.all()]


def test_every_option_survives_the_form(page, admin_client):
    fight = Fight(arena=Town(rows=STANDARD_ARENA), level="hart", last_words="Aua.")
    credits, row = Credits(kind="roll", song="tune:credits", text="Danke."), arc()
    row.plan = plan = row.plan.but(song="tune:jazz", finale="showdown", fight=fight, credits=credits)
    row.save()
    page = page_of(admin_client, row).save({"finale-closing": "Rocco zog die Fäden."})
    assert arc().plan == plan and (plan.goal, plan.culprit, plan.alias) == ("Die Krone fehlt.", "Rocco", "Der Kanzler")
    assert narrations.rows(row).get(slot=CLOSING).is_secret and page.reports["finale"]["remarks"] == []
    assert "Ohne Video" in page.check({"finale-finale": "video"})["finale"]["remarks"][0]
    assert page.check({"finale-finale": "video", "finale-video": "upload"})["finale"]["remarks"] == []
    page.store({"finale-finale": "video", "finale-video_file": upload(sample("film.mp4"), "Ende.mp4")})
    assert arc().plan.video.startswith("recording:") and arc().plan.fight is None
    assert set(plan.model_dump(exclude_defaults=True)) | {"video", "format"} == set(ArcPlan.model_fields)


def test_stations_are_sorted_added_and_removed_with_their_texts(page):
    first, second = keys()
    order = {f"station-{first}-position": 3, f"station-{second}-position": 1, "station-11-position": 2}
    page.store(order | {"stations": [first, second, "11"]})
    added = keys()[1]
    assert keys() == [second, added, first] and narrations.read(arc(), f"station-{second}").text == "Weiter."

    # This page has never shown the added one.
    page = page.save({"removed": second})
    assert keys() == [first, added] and not narrations.rows(arc())
    assert "1 bis 10 Teile" in page.save({"removed": keys()}).text
    many = {f"station-{number}-position": number for number in range(11, 20)}
    assert "1 bis 10 Teile" in page.save(many | {"stations": [*keys(), *range(11, 20)]}).text
    assert len(keys()) == 2


def test_a_station_prepares_keeps_and_discards_a_draft(page, admin_client):
    first = keys()[0]
    form = page.save(_prepare=first)
    assert form.data["saga-theme"] == ["Die Krone fehlt. Der Kanzler zieht im Hintergrund die Fäden."]
    assert form.text.count("Vorgabe des Arcs") == 2
    for field in ("cast-animals", "saga-mastermind", "chapter-1-culprit"):
        assert "Rocco" not in form.options[field] and "Momo" in form.options[field]
    assert "Weicht vom Arc ab" in form.save({"saga-name": "Eins", "saga-theme": "Anders."}).text

    # An older page of the arc does not take the draft away again.
    waiting = page.save({"arc-alias": "Die Maske"})
    assert "Am Entwurf weiterarbeiten" in waiting.text and starting.arcs() == []
    reopened = waiting.save(_prepare=first)
    assert reopened.data["saga-theme"] == ["Anders."]
    reopened.store()
    assert Saga.objects.get().plan.arc == ArcBrief(goal="Die Krone fehlt.", culprit="Rocco", alias="Die Maske")

    fresh = waiting.save(_discard=first).save(_prepare=first)
    assert not Saga.objects.exists() and "Die Maske zieht" in fresh.data["saga-theme"][0]
    fresh.store({"saga-name": "Eins"}, _make="")
    make(Saga.objects.get())
    made = waiting.save(_discard=first)
    assert "Am Entwurf" not in made.text and starting.arcs() == [arc()]
    assert made.reports[f"station-{first}"] == {"summary": "Eins · fertig", "remarks": [], "conflicts": []}


@pytest.mark.parametrize(("finale", "kind", "twist"), [("text", "klassisch", True), ("gericht", "anklage", False)])
def test_the_last_saga_has_the_culprit_as_its_mastermind(page, finale, kind, twist):
    page.save({"finale-finale": finale}, _prepare=keys()[1]).store(
        {"saga-name": "Zwei", "saga-is_active": "on"}, _make=""
    )
    row = Saga.objects.get(is_active=True)
    assert (row.status, row.plan.mastermind, row.plan.finale.kind, row.plan.twist) == ("waiting", "Rocco", kind, twist)
    assert make(row).edition and not starting.sagas(None), "On the start page it would unmask the culprit out of turn."


def test_an_existing_saga_is_taken_with_warnings_and_outlasts_the_arc(page, admin_client):
    row, (first, second) = saga(), keys()
    assert "schon an einem früheren Teil" in page.save({f"station-{key}-saga": row.pk for key in (first, second)}).text
    remarks = page.save({f"station-{first}-saga": row.pk}).reports[f"station-{first}"]["remarks"]
    assert "kennen weder Ziel noch Culprit" in remarks[0] and "entlarvt Rocco schon" in remarks[1]
    page_of(admin_client, row).store()
    assert (Saga.objects.get().plan.arc, Saga.objects.get().status) == (None, "ready")

    curator, url = staff("view_arc", "delete_arc"), f"{ARCS}{arc().pk}/delete/"
    assert "Seine Sagas bleiben erhalten" in curator.get(url).text
    curator.post(url, {"post": "yes"})
    assert not Station.objects.exists() and Saga.objects.get().edition


def test_the_stock_closing_is_spoken_with_the_narrators_texts(admin_client):
    assert "Bogen: Abschlusstext" in ask(admin_client, "voice_narrations", Arc.objects.create(name="Bogen")).text


def test_without_the_permission_the_culprit_stays_sealed(page, admin_client):
    first, second = keys()
    telling = {"finale-closing": "Rocco war es.", f"station-{second}-narration": "Rocco lacht."}
    saga()
    page_of(admin_client, arc()).store(telling | {f"station-{first}-saga": Saga.objects.get().pk})
    helper, before = staff("change_arc", "add_saga", "change_saga"), (arc().plan, narrations.read_all(arc()))
    seen = page_of(helper, arc())
    form = seen.save({"arc-culprit": "Momo"}, _prepare=second)
    after = form.save({"saga-name": "Zwei"})
    assert (arc().plan, narrations.read_all(arc())) == before
    assert Saga.objects.get(name="Zwei").plan.mastermind == "Rocco"
    for text in (seen.text, form.text, form.url, after.text, helper.get(ARCS).text):
        assert "Rocco" not in text
    assert "Berechtigung" in page_of(helper, arc()).save(_discard=second).messages
    assert staff("add_saga").get(form.url).status_code == 403
    assert "nicht mehr frei" in Page(helper, f"{SAGAS}add/?station=x").messages
