"""Orders when several workers share the queue."""

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from cases.jobs import campaigns
from cases.logic import generator
from cases.models import Campaign, SealedCase
from cases.models.sagas import Saga
from cases.sagas import keeping
from cases.starter.catalogue import load_catalogue
from config.jobs import tidy_up
from tests.cases.sagas.made import SMALL, saga, work_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    load_catalogue()
    return Campaign.objects.create(name="Zimt", difficulty="leicht", status="waiting")


def test_a_worker_whose_order_was_taken_over_stores_nothing(campaign, monkeypatch):
    real, newer = campaigns._write, []

    def overtaken(ours):
        made = real(ours)
        monkeypatch.undo()
        Campaign.objects.update(lease_until=timezone.now())
        work_on(campaign)
        newer.append(Campaign.objects.get().case)
        return made

    monkeypatch.setattr(campaigns, "_write", overtaken)
    work_on(campaign)
    assert [Campaign.objects.get().case] == newer == list(SealedCase.objects.all())


def test_an_order_whose_job_was_lost_is_made_once_though_every_server_tidies_up(campaign):
    keeping.save_plan(Saga(name="Die kleine Saga"), SMALL)
    Saga.objects.update(status="waiting")
    tidy_up.call()
    tidy_up.call()
    jobs = list(DBTaskResult.objects.all())
    assert {job.args_kwargs["args"][0] for job in jobs} == {"cases.Campaign", "cases.Saga"}
    for job in jobs:
        job.task.call(*job.args_kwargs["args"])
    assert (SealedCase.objects.count(), Saga.objects.get().editions.count()) == (1, 1)


def test_an_order_that_raises_has_failed_and_quotes_nothing(campaign, monkeypatch, caplog):
    def breaks(*args, **kwargs):
        raise KeyError(SMALL.mastermind)

    monkeypatch.setattr(generator, "fair_cases", breaks)
    work_on(campaign)
    for order in (saga(), Campaign.objects.get()):
        assert (order.status, "KeyError" in order.progress) == ("failed", True)
        assert SMALL.mastermind not in order.progress + caplog.text
