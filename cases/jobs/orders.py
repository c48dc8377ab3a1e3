"""Ordering a campaign or a saga, and the job that makes it. It is given only ids: the job table is not sealed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import Q, QuerySet
from django_tasks import task

from cases.jobs import campaigns, leases, sagas
from cases.jobs.failures import reason_for
from cases.models import Campaign
from cases.models.jobs import Ordered
from cases.models.sagas import Saga

Status = Ordered.Status
# Each gets its row as a query, which finds nothing once the order is withdrawn, and leaves it ready.
MAKERS: dict[Any, Callable[[QuerySet[Any]], None]] = {Campaign: campaigns.make, Saga: sagas.make}
WAITING = {"status": Status.ORDERED, "progress": "Wartet auf den Start …", **leases.RELEASED}


def place(order: Campaign | Saga) -> None:
    """A job at work is left to finish."""
    idle = type(order).objects.filter(leases.is_free() | ~Q(status=Status.WORKING), pk=order.pk)
    if idle.update(**WAITING):
        transaction.on_commit(partial(make.enqueue, order._meta.label, str(order.pk)))


def resume() -> None:
    """Takes up what a killed process left behind. A job too many finds the order taken, and does nothing."""
    for model in MAKERS:
        model.objects.filter(leases.is_free(), status=Status.WORKING).update(**WAITING)
        for order_id, until in model.objects.filter(status__in=Ordered.BUSY).values_list("pk", "lease_until"):
            make.using(run_after=until).enqueue(model._meta.label, str(order_id))


@task()
def make(label: str, order_id: str) -> None:
    model = apps.get_model(label)
    with leases.held(model.objects.filter(pk=order_id, status__in=Ordered.BUSY)) as ours:
        if ours is None:
            return
        ours.update(status=Status.WORKING, progress="Die Besetzung wird gewählt …")
        try:
            MAKERS[model](ours)
        except model.DoesNotExist:
            pass  # It was changed or deleted, or another worker has taken over.
        except Exception as error:
            ours.update(status=Status.FAILED, progress=reason_for(error))
