import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from cases.admin.editors import saga_status
from cases.catalogue import wares
from cases.logic.kit import built_in_kits
from cases.logic.world import StoryObject
from cases.models import Animal
from cases.models.arcs import Arc
from cases.models.sagas import Saga
from cases.models.wares import Accessory
from cases.providers import claude
from cases.sagas import keeping, narrations
from cases.sagas.logic.plan import Appearance, Assembly, Chapter, Finale, Plan, Possession
from cases.sagas.logic.story import built_in_stories
from cases.staging.scenes import STANDARD_ARENA, Chase, Credits, Drive, Fight, Town, World
from cases.starter.cars import load_cars
from cases.starter.catalogue import load_catalogue
from cases.starter.sagas import load_sagas
from cases.starter.wares import load_accessories
from games.detective.models.sagas import Journey
from tests.cases.providers.conftest import fake  # noqa: F401
from tests.cases.sagas.editing import SAGAS, Page, page_of, staff
from tests.cases.sagas.made import SMALL, make, saga, work_on
from tests.cases.sound_files import upload, wav

pytestmark = pytest.mark.django_db
EDITING = ("view_saga", "add_saga", "change_saga")


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()
    load_accessories()


def draft(plan=SMALL):
    row = Saga(name="Die Glocke")
    keeping.save_plan(row, plan)
    return row


def stored():
    return Saga.objects.get()


def row_of(animal, field):
    return f"cast-{animal.encode().hex()}-{field}"


def lavish_plans():
    world = World(surface="sand", daytime="morgen", sky="nebel")
    chase = Chase(world=world, driver="Ida", passenger="Momo", statement="Puh.", song="tune:jazz", dare=True)
    part = {"city": "Venedig", "motive": "Aus Neid.\nUnd Hunger.", "music": "tune:jazz"}
    part |= {"gift": wares.accessories()[0].ref, "town": Town(rows=STANDARD_ARENA, world=world)}
    part |= {"story_object": StoryObject(drawing="mooing-clock")}
    arena = Town(rows=STANDARD_ARENA, world=world)
    fight = Fight(arena=arena, level="hart", size=2, song="silence", last_words="Aua.", chase=chase)
    late = Appearance(animal="Ida", from_chapter=2, pauses=(3,), style="welle", announces_return=False, sound="silence")
    twisted = SMALL.but(
        theme="Die Glocke schweigt.",
        story=next(iter(built_in_stories())),
        cast=(*SMALL.cast, late),
        tone="albern",
        maturity="jugendlich",
        twist=True,
        chapters=(
            Chapter(**part, culprit="Momo", assembly=Assembly(chair="Ida", guests=("Pius", "Emil"), opening="Ruhe!")),
            Chapter(kit=next(iter(built_in_kits())), chase=chase.but(fugitive="Pius")),
            Chapter(kind="alibi"),
        ),
        finale=Finale(**part, kind="showdown", fight=fight),
        song="tune:arc",
        entrance_sound="silence",
        credits=Credits(kind="drive", song="tune:credits", drive=Drive(world=world, driver="Ida", passenger="Momo")),
    )
    possessed = SMALL.but(
        mastermind="",
        possession=Possession(host="Momo", demon="Ansgar", sound="tune:jazz"),
        finale=Finale(kind="verteidigung", defendant="Fenja"),
        credits=Credits(kind="roll", song="tune:credits", text="Danke."),
    )
    return twisted, possessed


def test_the_lavish_plans_use_every_option():
    plans = lavish_plans()
    used = {
        Plan: plans,
        Chapter: plans[0].chapters,
        Finale: [plan.finale for plan in plans],
        Appearance: plans[0].cast,
        Assembly: [plans[0].chapters[0].assembly],
        Possession: [plans[1].possession],
    }
    for kind, values in used.items():
        changed = {name for value in values for name in value.model_dump(exclude_defaults=True)}
        assert set(kind.model_fields) - changed <= {"format", "arc"}


@pytest.mark.parametrize("which", [0, 1])
def test_every_option_survives_the_form_and_reaches_another_saga(admin_client, which):
    plan = lavish_plans()[which]
    page = page_of(admin_client, draft(plan))
    page.store()
    assert stored().plan == plan

    Saga.objects.all().delete()
    admin_client.post(f"{SAGAS}add/", page.data)
    copy = stored().plan
    assert set(copy.cast) == set(plan.cast) and copy.seed not in ("", plan.seed)
    assert copy.but(seed=plan.seed, cast=plan.cast, chapters=plan.chapters) == plan
    assert [one.but(assembly=None) for one in copy.chapters] == [one.but(assembly=None) for one in plan.chapters]


def test_saving_starter_content_unchanged_changes_nothing(admin_client):
    def everything():
        rows = [*Saga.objects.all(), *Arc.objects.all()]
        return [(row, row.blurb, row.plan, narrations.read_all(row), getattr(row, "status", "")) for row in rows]

    load_cars()
    load_sagas()
    before = everything()
    # A saga on its own, an arc's last saga, and the arc.
    for row, *_ in (before[0], *before[-2:]):
        page = page_of(admin_client, row)
        assert [note for report in page.reports.values() for note in report["conflicts"] + report["remarks"]] == []
        page.store()
    assert everything() == before


def test_the_longest_form_is_taken(admin_client):
    everyone = tuple(Appearance(animal=one.name) for one in Animal.objects.filter(part__in=("suspect", "witness")))
    plan = lavish_plans()[0]
    plan = plan.but(cast=everyone, chapters=(*plan.chapters[:1] * 7, Chapter()))
    page = page_of(admin_client, draft(plan))
    # A browser also sends every empty file field.
    page.store({f"empty-{number}": "" for number in range(page.text.count('type="file"'))})
    assert stored().plan == plan


def test_a_name_is_enough_and_the_story_brings_its_texts(admin_client):
    page = Page(admin_client, f"{SAGAS}add/").save({"saga-name": "Neu", "chapter-2-narration": "Regen."}, _make="")
    assert "hx-get" in page.text and stored().status == "waiting"
    work_on(stored())
    assert 'name="part" value="4">Finale' in admin_client.get(f"{SAGAS}{stored().pk}/stand/").text
    told = narrations.read_all(stored())
    assert told["chapter-2"].text == "Regen." and all(one.text for one in told.values())

    # The page was opened before the texts were there.
    page.store()
    assert (narrations.read_all(stored()), stored().status) == (told, "ready")
    before, older = stored().plan.seed, page_of(admin_client, stored())
    older.store(_reroll="")
    assert stored().plan.seed != before and stored().status == "waiting"
    told = narrations.read_all(make(stored()))
    older.store()
    assert narrations.read_all(stored()) == told


def test_progress_moves_from_chapter_to_chapter(fake, monkeypatch):  # noqa: F811
    seen, write = [], claude.write

    async def watched(*arguments, **options):
        steps = saga_status.steps(await Saga.objects.aget())
        seen.append([label for label, standing in steps if standing == "in Arbeit"])
        return await write(*arguments, **options)

    monkeypatch.setattr(claude, "write", watched)
    make(draft())
    assert seen == [["Rahmengeschichte"], ["Kapitel 1"], ["Kapitel 2"]]


def test_a_conflict_is_saved_and_explained_but_not_made(admin_client):
    page = page_of(admin_client, draft()).save({"saga-twist": "on", "finale-kind": "anklage"}, _make="")
    assert (stored().status, stored().plan.twist) == ("draft", True)
    assert "nicht erzeugt" in page.messages
    assert "Twist und Gericht" in page.reports["finale"]["conflicts"][0]
    assert "4 bis 8 Verdächtige" in page.reports["cast"]["conflicts"][0]
    page.store({"saga-twist": []}, _make="")
    assert stored().status == "waiting"


def test_headers_and_remarks_follow_what_is_typed(admin_client):
    gift = wares.accessories()[0].ref
    small = Fight(arena=Town(rows=("HHH", "H.H", "HHH")))
    chapters = (Chapter(gift=gift), Chapter())
    page = page_of(admin_client, draft(SMALL.but(chapters=chapters, finale=Finale(kind="showdown", fight=small))))
    assert page.reports["chapter-1"]["remarks"] == []
    assert "Standardkampfplatz" in page.reports["finale"]["remarks"][0]
    Accessory.objects.update(is_active=False)
    typed = {"chapter-2-culprit": "Momo", "chapter-2-motive": "Neid.", "chapter-1-gap": "assembly"}
    reports = page.check(typed | {"saga-theme": "Momo zieht die Fäden.", "finale-epilogue": "Rocco ist tot."})
    assert reports["chapters"]["summary"] == "2 Kapitel + Finale · 1 Versammlung"
    assert reports["chapter-2"]["summary"] == "Täter: Momo · mit Motiv"
    assert "nicht mehr im Laden" in reports["chapter-1"]["remarks"][0]
    assert "„Momo zieht die Fäden.“ verrät zu viel" in reports["saga"]["remarks"][0]
    assert "stirbt kein Tier" in reports["finale"]["remarks"][0]
    assert stored().plan.theme == ""
    assert page.check({"chapter-2-gap": "assembly"})["chapter-2"]["summary"] == "Alles wird ausgelost"
    page.store()
    assert stored().plan.chapters[0].gift == gift
    escape = page.check({"finale-kind": "flucht", "finale-fight-on": []})
    assert escape["finale"]["summary"] == "Gericht & Flucht · Noch keine Arena gebaut"


def test_public_texts_lose_what_gives_the_mastermind_away(admin_client):
    telling = "Es regnet. Rocco zieht die Fäden."
    page = page_of(admin_client, draft()).save({"saga-blurb": telling, "saga-opening": telling})
    assert stored().blurb == "Es regnet." and "gestrichen" in page.messages and "Rocco" not in page.messages
    assert page.data["saga-opening"] == [telling]
    assert "Rocco" not in admin_client.get("/admin/cases/narration/").text
    assert "Dieser Name verrät zu viel" in page.save({"saga-name": "Drahtzieher Rocco"}).text
    assert stored().name == "Die Glocke"


def test_an_error_loses_nothing_that_was_typed_or_uploaded(admin_client):
    entered = {
        "chapters": ["1", "3", "9"],
        "chapter-9-motive": "Neid.",
        "cast-animals": ["Fenja", "Ida", "Momo"],
        row_of("Ida", "pauses"): ["2"],
        "saga-song": "upload",
        "saga-song_file": upload(wav(2), "Lied.wav"),
        "saga-opening": "Es war einmal.",
        "saga-opening_file": upload(wav(1), "Oma.wav"),
        "chapter-1-gap": "assembly",
        "chapter-1-guests": ["Pius", "Emil", "Hedi", "Lola"],
        "saga-host": "Momo",
    }
    refused = Page(admin_client, f"{SAGAS}add/").save(entered)
    assert "nur Platz für drei Gäste" in refused.text and "Wähle die Gestalt" in refused.text
    assert not Saga.objects.exists()
    refused.store({"saga-name": "Neu", "chapter-1-gap": "", "saga-host": ""})
    plan = stored().plan
    assert (plan.chapters[2].motive, plan.appearance("Ida").pauses) == ("Neid.", (2,))
    assert plan.song.startswith("recording:") and narrations.read(stored(), "opening").recording.seconds == 1


def test_texts_and_recordings_stay_with_their_chapter(admin_client):
    texts = {f"chapter-{number}-narration": f"Text {number}." for number in (1, 2, 9)}
    spoken = {"chapters": ["1", "2", "9"], "chapter-9-narration_file": upload(wav(1), "Oma.wav")}
    page = page_of(admin_client, draft()).save(texts | spoken)
    assert "höchstens 8 Kapitel" in page.save({"chapters": list(range(1, 500))}).text
    page.store({"chapters": ["2", "3"]})
    told = narrations.read_all(stored())
    assert {slot: one.text for slot, one in told.items()} == {"chapter-1": "Text 2.", "chapter-2": "Text 9."}
    assert told["chapter-2"].recording and stored().plan.chapters[0].culprit == "Momo"


def test_an_animal_that_left_the_catalogue_is_named_and_not_dropped(admin_client):
    row = draft()
    Animal.objects.filter(name="Momo").delete()
    page = page_of(admin_client, row)
    page.store()
    assert stored().plan == SMALL and "Momo gibt es nicht mehr" in page.reports["cast"]["conflicts"][0]


def test_without_the_permission_secrets_are_neither_shown_nor_changed(admin_client):
    plan = lavish_plans()[0]
    row, helper = saga(plan), staff(*EDITING)
    owners = page_of(admin_client, row)
    assert owners.data["saga-mastermind"] == ["Rocco"]
    owners.store({"saga-opening": "Rocco zieht die Fäden."})
    told, page = narrations.read_all(row), page_of(helper, row)
    forged = {"saga-mastermind": "Momo", "finale-epilogue": "Aus.", "saga-blurb": "Rocco lacht."}
    after = page.save(forged | {"tone-tone": "spannend"})
    assert stored().plan == plan.but(tone="spannend") and narrations.read_all(row) == told
    # Striking the hidden mastermind's name would have told who it is.
    assert stored().blurb == "Rocco lacht."
    Saga.objects.update(blurb="")
    history = helper.get(f"{SAGAS}{row.pk}/history/").text
    for text in (page.text, after.messages, helper.get(SAGAS).text, history, str(LogEntry.objects.values())):
        assert "Rocco" not in text and "Aus Neid" not in text
    assert helper.post(f"{SAGAS}{row.pk}/akte/").status_code == 403
    assert helper.get(f"{SAGAS}?sealed_plan__startswith=a").status_code == 400


def test_who_may_only_look_changes_nothing():
    row, viewer = draft(), staff("view_saga")
    page = page_of(viewer, row)
    assert "Saga erzeugen" not in page.text
    assert viewer.post(page.url, page.data).status_code == viewer.get(f"{SAGAS}add/").status_code == 403
    stranger = staff()
    for url in (page.url, f"{SAGAS}{row.pk}/stand/"):
        assert (stranger.get(url).status_code, Client().get(url).status_code) == (403, 302)


def test_the_file_opens_on_request_and_is_logged(admin_client):
    url = f"{SAGAS}{saga().pk}/akte/"
    assert "Rocco" not in admin_client.get(url).text
    opened = admin_client.post(url)
    parts = opened.context["parts"]
    shown = [(part["case"].culprit, part["panel"]["faults"]) for part in parts]
    assert shown == [("Fenja", []), ("Momo", []), ("Rocco", [])]
    assert opened.text.count("Spur zum Drahtzieher") == 2
    assert LogEntry.objects.get().change_message == "Akte geöffnet."


def test_a_broken_seal_gives_its_message(admin_client, settings):
    row = saga()
    settings.CASE_SECRETS = ["ein anderer"]
    for response in (
        admin_client.get(f"{SAGAS}{row.pk}/change/", follow=True),
        admin_client.post(f"{SAGAS}{row.pk}/akte/"),
    ):
        assert response.status_code == 200 and "CASE_SECRET" in response.text


def test_staff_delete_a_saga_that_is_being_played(client):
    row, curator = saga(), staff("view_saga", "delete_saga")
    both = [row.pk, saga(name="Ungespielt").pk]
    client.post("/detective/", {"saga": row.pk})
    asked = curator.post(SAGAS, {"action": "delete_selected", "_selected_action": both})
    assert asked.text.count("dessen Reise endet") == 2 and asked.text.count("1 laufende Reise") == 1
    curator.post(f"{SAGAS}{row.pk}/delete/", {"post": "yes"})
    assert stored().name == "Ungespielt" and not Journey.objects.exists() and not narrations.rows(row)
    assert client.get("/detective/").status_code == 200
