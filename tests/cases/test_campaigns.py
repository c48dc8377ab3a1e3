"""Ordering in the admin, the job, and what stays under seal."""

import io
import json
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone
from django.utils.html import escape
from django_tasks_db.models import DBTaskResult

from cases import seal
from cases.jobs import campaigns, runner
from cases.logic import reasoning, wording
from cases.logic.kinds import all_kinds, puzzle_of
from cases.models import Animal, Campaign, City, Item, SealedCase
from cases.starter.catalogue import load_catalogue
from tests.cases.sagas.made import make

pytestmark = pytest.mark.django_db
MOTIVE = "Aus Sehnsucht nach {Zimt} & <Zucker>."
LIST = "/admin/cases/campaign/"


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()


@pytest.fixture
def curator():
    user, browser = User.objects.create(username="kuratorin", is_staff=True), Client()
    user.user_permissions.set(Permission.objects.filter(content_type__model="campaign"))
    browser.force_login(user)
    return browser


def suspects(count):
    return list(Animal.objects.filter(part="suspect")[:count])


def order(browser, cast, culprit, **more):
    form = {"name": "Zimt", "difficulty": "mittel", "is_active": "on", "motive": MOTIVE, "culprit": culprit.pk}
    return browser.post(f"{LIST}add/", {**form, "cast": [animal.pk for animal in cast], **more})


@pytest.fixture
def campaign(curator, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        assert order(curator, suspects(4), suspects(4)[2], kind="alibi", difficulty="leicht").status_code == 302
    assert "hx-get" in curator.get(LIST).text
    DBTaskResult.objects.get().task.call(*DBTaskResult.objects.get().args_kwargs["args"])
    return Campaign.objects.get()


def test_an_order_becomes_a_sealed_case_that_outlasts_its_catalogue(campaign):
    culprit = suspects(4)[2].name
    Animal.objects.all().delete()
    City.objects.all().delete()
    case = Campaign.objects.get().case.open()
    assert (campaign.status, case.culprit, case.motive, len(case.suspects)) == ("ready", culprit, MOTIVE, 4)


def test_impossible_orders_are_refused_with_the_reason(curator):
    witness, form = Animal.objects.get(part="witness"), curator.get(f"{LIST}add/").text
    assert "Fall erzeugen und speichern" in form
    assert f"{witness} (Zeuge)" in form
    assert "3 bis 8 Verdächtige, nicht 2" in order(curator, [*suspects(2), witness], suspects(1)[0]).text
    assert "gehört nicht zu den Verdächtigen" in order(curator, suspects(4), suspects(5)[4]).text
    empty = City.objects.create(name="Leerdorf")
    assert "Leerdorf hat zu wenige Orte" in order(curator, suspects(4), suspects(1)[0], city=empty.pk).text
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("kind", all_kinds().values(), ids=all_kinds())
def test_a_curator_picks_a_kind_that_suits_the_cast_and_its_file_explains_it(curator, admin_client, kind):
    if 8 not in kind.sizes:
        assert f"Art „{kind.title}“ braucht" in order(curator, suspects(8), suspects(1)[0], kind=kind.key).text
    six = [item.pk for item in Item.objects.all()[:6]]
    assert "nur Platz für" in order(curator, suspects(4), suspects(1)[0], kind=kind.key, items=six).text
    assert order(curator, suspects(4), suspects(1)[0], kind=kind.key).status_code == 302
    case = (campaign := make(Campaign.objects.get())).case.open()
    assert (case.kind, campaign.case.kind, kind.title in curator.get(LIST).text) == (kind.key, kind.key, True)
    puzzle, opened = puzzle_of(case), admin_client.post(f"{LIST}{campaign.pk}/akte/").text
    shown = [puzzle.premise(), *puzzle.rules(), *(card.follows for card in case.cards)]
    shown += [step.text for step in reasoning.arguments(case, case.cards)]
    assert [text for text in shown if escape(text) not in opened] == []


def test_chance_picks_a_kind_that_suits_the_cast(curator):
    assert order(curator, suspects(8), suspects(1)[0]).status_code == 302
    assert len(make(Campaign.objects.get()).case.open().suspects) == 8
    assert "(Zufall)" in curator.get(LIST).text


def test_a_curator_stays_unspoiled_and_each_opening_is_logged(campaign, curator, admin_client):
    case, file = campaign.case.open(), f"{LIST}{campaign.pk}/akte/"
    pages = "".join(
        curator.get(f"{LIST}{path}").text for path in ("", f"{campaign.pk}/change/", f"{campaign.pk}/history/")
    )
    assert "Sehnsucht" not in pages + str(list(DBTaskResult.objects.values())) + str(list(LogEntry.objects.values()))
    assert len({pages.count(name) for name in case.suspect_names}) == 1
    assert curator.post(file).status_code == 403
    assert "Sehnsucht" not in admin_client.get(file).text
    opened = admin_client.post(file).text
    assert f"Täter: {case.culprit}" in opened
    assert "Der Fall ist fair" in opened
    assert "Akte geöffnet." in curator.get(f"{LIST}{campaign.pk}/history/").text


def test_edited_wording_is_a_new_revision_with_the_same_logic(campaign, admin_client):
    old = campaign.case.open()
    clue = next(card for card in old.cards if card.kind == "not_time")
    form = {name: part.text for name, part in wording.editable(old).items()}
    form |= {clue.id: "Ein ganz neuer Satz.", "save": "1", "revision": campaign.case_id}
    assert admin_client.post(f"{LIST}{campaign.pk}/akte/", form).status_code == 302
    new = Campaign.objects.get().case.open()
    assert new.card(clue.id).text.startswith("Ein ganz neuer Satz. Die Tat geschah also nicht ")
    assert [card for card in new.cards if card not in old.cards] == [new.card(clue.id)]
    assert SealedCase.objects.get(pk=campaign.case_id).open() == old
    assert "inzwischen geändert" in admin_client.post(f"{LIST}{campaign.pk}/akte/", form).text


def test_an_order_that_a_killed_worker_left_is_taken_up_once_its_lease_ends(campaign):
    for minutes, status in ((5, "working"), (-5, "waiting")):
        until = timezone.now() + timedelta(minutes=minutes)
        Campaign.objects.update(status="working", lease=campaign.pk, lease_until=until)
        runner.resume()
        assert Campaign.objects.get().status == status


def test_a_seal_opens_only_whole_and_for_its_owner():
    sealed = seal.close(b"Bo war es", "case/1")
    assert seal.open_(sealed, "case/1") == b"Bo war es"
    assert sealed != seal.close(b"Bo war es", "case/1")
    assert len(sealed) == len(seal.close(b"Cleopatra war es", "case/1"))
    for broken, owner in ((sealed, "case/2"), (sealed[:-1] + bytes([sealed[-1] ^ 1]), "case/1"), (b"", "case/1")):
        with pytest.raises(seal.SealBroken, match="beschädigt"):
            seal.open_(broken, owner)


def test_an_older_key_still_opens_and_reseal_retires_it(campaign, settings):
    old_keys, case = settings.CASE_SECRETS, campaign.case.open()
    settings.CASE_SECRETS = ["neu"]
    with pytest.raises(CommandError, match="CASE_SECRET_OLD"):
        call_command("reseal")
    settings.CASE_SECRETS = ["neu", *old_keys]
    call_command("reseal", stdout=io.StringIO())
    settings.CASE_SECRETS = ["neu"]
    renewed = Campaign.objects.get()
    assert (renewed.case.open(), campaigns.open_choices(renewed).motive) == (case, MOTIVE)
    assert len(renewed.case.seal) == len(campaign.case.seal)


def make_case(*arguments):
    output = io.StringIO()
    call_command("make_case", *arguments, stdout=output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_make_case_prints_a_line_a_seed_and_obeys_culprit_and_motive():
    first, second = make_case("--seed=7", "--count=2", "--suspects=5", "--difficulty=knifflig")
    assert [second] == make_case("--seed=8", "--suspects=5", "--difficulty=knifflig")
    other = next(name for name in first["suspects"] if name != first["culprit"])
    [ordered] = make_case(
        "--seed=7", "--suspects=5", "--difficulty=knifflig", f"--culprit={other}", "--motive=Darum.", "--save"
    )
    assert (ordered["culprit"], ordered["motive"], ordered["suspects"]) == (other, "Darum.", first["suspects"])
    assert Campaign.objects.get().case.open().culprit == other
    with pytest.raises(CommandError, match="3 bis 8"):
        make_case("--suspects=9")
