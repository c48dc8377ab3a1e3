"""The job that makes a saga's cases. It can be cut off at any point, and goes on without paying twice."""

from contextlib import suppress

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import task

from cases.jobs import leases
from cases.logic.order import Impossible
from cases.logic.saga import edition
from cases.logic.saga.conflicts import conflicts
from cases.models.sagas import Saga
from cases.providers import claude
from cases.sagas import keeping, stock
from cases.sagas.writing import Writer

# With no name in it, since progress is shown to staff who may not know the mastermind.
HAS_CONFLICTS = "Die Vorgaben passen nicht mehr zum Katalog. Öffne die Saga: Dort steht, was zu ändern ist."


class Withdrawn(Exception):
    """The plan was changed, the saga deleted, or another worker has taken over."""


def place_order(saga: Saga) -> None:
    """A job at work is left to finish."""
    idle = Saga.objects.filter(pk=saga.pk).exclude(status=Saga.Status.WORKING, lease_until__gt=timezone.now())
    if idle.update(**leases.WAITING, lease=None):
        transaction.on_commit(lambda: make_saga.enqueue(str(saga.pk)))


def resume_orders() -> None:
    leases.resume(Saga.objects.all(), make_saga)


@task()
def make_saga(saga_id: str) -> None:
    if (ours := leases.take(Saga.objects.filter(pk=saga_id))) is not None:
        with leases.working_on(ours), suppress(Withdrawn, Saga.DoesNotExist):
            _make(ours)


def _make(ours: QuerySet[Saga]) -> None:
    def report(progress: str) -> None:
        if not ours.update(progress=progress):
            raise Withdrawn

    saga, catalogue = ours.get(), stock.current()
    plan = saga.plan
    if conflicts(plan, catalogue):
        raise Impossible(HAS_CONFLICTS)
    writer = Writer(saga, plan, catalogue, report, may_ask=async_to_sync(claude.is_available)())
    prose = writer.prose()
    made, cases = edition.assemble(plan, catalogue, prose)
    with transaction.atomic():
        saga = ours.select_for_update().get()
        # Staging may have changed meanwhile.
        keeping.publish(saga, made.but(plan=saga.plan), cases)
        ours.update(status=Saga.Status.READY, progress=writer.remark(), lease=None)
