import hashlib
import json
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from cases.jobs import runner
from cases.jobs.sagas import HAS_CONFLICTS
from cases.logic.variety import playable_kinds
from cases.models import Animal
from cases.models.sagas import Saga
from cases.providers import claude
from cases.sagas import keeping, narrations
from cases.sagas.logic.plan import Appearance, Chapter, Finale
from cases.sagas.writing import keep_writings
from cases.starter.catalogue import load_catalogue
from tests.cases.providers.fake_anthropic import TITLE, Error, Reply, data_of, kind_of, kit_for, thread_for
from tests.cases.sagas.made import SMALL, make, saga, work_on


@pytest.fixture(autouse=True)
def catalogue(db):
    load_catalogue()


class Killed(BaseException):
    pass


def written(content):
    return Reply(json.dumps(content))


def test_claude_writes_the_same_whoever_the_mastermind_is(fake):
    plan = SMALL.but(theme="Rocco plant Großes.", maturity="erwachsen", finale=Finale(motive="Rocco wollte Ruhm."))
    first = saga(plan)
    asked = list(fake.requests)
    saga(plan.but(mastermind="Momo"))
    assert fake.requests[3:] == asked
    order = data_of(asked[0])
    assert (order["thema"], order["motiv"]) == ("(jemand) plant Großes.", "(jemand) wollte Ruhm.")
    assert order["publikum"].startswith("Erwachsene")
    assert [case.title for case in first.edition.cases()] == [TITLE] * 3
    assert narrations.read(first, "epilogue").text == "Rocco bereut alles."


def test_a_killed_job_goes_on_without_paying_again(fake, monkeypatch):
    real = claude.write

    async def dies_at_the_third(*args, **kwargs):
        if len(fake.requests) == 2:
            raise Killed
        return await real(*args, **kwargs)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(claude, "write", dies_at_the_third)
        saga()
    row = Saga.objects.get()
    assert (row.status, row.progress, row.edition) == ("working", "Kapitel 2 von 2: Claude schreibt …", None)
    Saga.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    runner.resume()
    work_on(row)
    assert (Saga.objects.get().status, len(fake.requests)) == ("ready", 3)


FOUR = SMALL.but(cast=(*SMALL.cast, Appearance(animal="Ida")))


@pytest.mark.parametrize("kind", playable_kinds())
def test_a_chapter_is_written_for_its_kind_and_only_once(fake, kind):
    row = make(saga(FOUR.but(chapters=(Chapter(kind=kind), Chapter()))))
    first, second, _ = cases = row.edition.cases()
    assert [kind_of(request) for request in fake.requests] == ["alibi", kind, second.kind]
    assert ([case.title for case in cases], first.kind) == ([TITLE] * 3, kind)
    assert second.kind not in (kind, "alibi")


def test_a_saga_that_was_cut_off_before_there_were_kinds_is_not_paid_for_twice(fake):
    saga(FOUR, name="Nur für die Anfragen")
    keys = [hashlib.sha256(repr((one["messages"][0]["content"],)).encode()).hexdigest() for one in fake.requests]
    row = Saga(name="Halb geschrieben")
    keeping.save_plan(row, FOUR)
    keep_writings(row, {keys[0]: json.dumps(thread_for(4, 2)), keys[1]: json.dumps(kit_for(4) | {"title": "Bezahlt"})})
    row.save()
    first, second, _ = make(row).edition.cases()
    assert (first.title, first.kind, len(fake.requests)) == ("Bezahlt", "alibi", 4)
    assert second.kind != "alibi"


def test_only_what_failed_or_changed_is_written_again(fake):
    fake.will(written(thread_for(3, 2)), Error(400, "No."))
    row = saga()
    assert row.progress.startswith("Kapitel 1 von 2: ")
    assert [case.title == TITLE for case in row.edition.cases()] == [False, True, True]
    assert (make(row).progress, len(fake.requests)) == ("Claude hat die Geschichte geschrieben.", 4)
    keeping.save_plan(row, row.plan.but(chapters=(Chapter(motive="Aus Hunger."), row.plan.chapters[1])))
    assert (make(row).edition.cases()[0].motive, len(fake.requests)) == ("Aus Hunger.", 5)


def test_a_death_is_sent_back_and_an_unmasking_is_struck(fake):
    thread = thread_for(3, 2) | {"opening": "Es regnet. Der Waschbär zieht die Fäden."}
    fake.will(written(thread), written(kit_for(3) | {"ending": "Der Kater ist tot."}))
    row = saga(SMALL.but(chapters=(Chapter(kind="alibi"), Chapter())))
    assert "Kein Tier stirbt" in fake.requests[2]["messages"][-1]["content"]
    assert narrations.read(row, "opening").text == "Es regnet."


def test_own_texts_outlast_a_new_edition_and_brought_ones_do_not():
    row = saga()
    keeping.write_text(row, "opening", "Auftakt", "Es war einmal. Dahinter steckt Momo.")
    keeping.save_plan(row, row.plan.but(mastermind="Fenja"))
    assert (row.status, row.edition.open().mastermind.name) == ("draft", "Rocco")
    told = narrations.read_all(make(row))
    assert told["opening"].text == "Es war einmal."
    assert ("Fenja" in told["epilogue"].text, "Rocco" in told["epilogue"].text) == (True, False)


def test_a_failure_names_nobody_and_the_database_holds_no_secret():
    row = saga(SMALL.but(finale=Finale(motive="Aus Liebe zum Käse.")))
    with connection.cursor() as cursor:
        tables = [name for name in connection.introspection.table_names() if name != "cases_animal"]
        stored = "".join(str([cursor.execute(f"SELECT * FROM {name}"), cursor.fetchall()]) for name in tables)
    assert row.name in stored
    assert not [secret for secret in ("Rocco", "Liebe zum", "Wer es war") if secret in stored]
    Animal.objects.filter(name="Rocco").delete()
    assert (make(row).status, row.progress) == ("failed", HAS_CONFLICTS)
    assert row.edition.open().mastermind.name == "Rocco"
