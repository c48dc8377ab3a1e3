"""Making a saga's cases. It can be cut off at any point, and goes on without paying twice."""

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from cases.logic.order import Impossible
from cases.logic.saga import edition
from cases.logic.saga.conflicts import conflicts
from cases.models.sagas import Saga
from cases.providers import claude
from cases.sagas import keeping, stock
from cases.sagas.writing import Writer

# With no name in it, since progress is shown to staff who may not know the mastermind.
HAS_CONFLICTS = "Die Vorgaben passen nicht mehr zum Katalog. Öffne die Saga: Dort steht, was zu ändern ist."


def make(ours: QuerySet[Saga]) -> None:
    def report(progress: str) -> None:
        if not ours.update(progress=progress):
            raise Saga.DoesNotExist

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
        ours.update(status=Saga.Status.READY, progress=writer.remark())
