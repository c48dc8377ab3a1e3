"""The job that makes a saga's cases. Interrupted at any point, it resumes without paying Claude twice."""

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from cases.logic.spec import Impossible
from cases.models.sagas import Saga
from cases.providers import claude
from cases.sagas import keeping, remaking, stock
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.stock import Stock
from cases.sagas.writing import Writer

# With no name in it, since progress is shown to staff who may not know the mastermind.
HAS_CONFLICTS = "Die Vorgaben passen nicht mehr zum Katalog. Öffne die Saga: Dort steht, was zu ändern ist."


def make(ours: QuerySet[Saga]) -> None:
    ours.update(progress="Die Besetzung wird gewählt …")
    while not _attempt(ours):
        pass


def _attempt(ours: QuerySet[Saga]) -> bool:
    """Returns False, and publishes nothing, if an animal or a city was renamed or deleted meanwhile."""

    def report(progress: str) -> None:
        if not ours.update(progress=progress):
            raise Saga.DoesNotExist

    saga = ours.get()
    plan, catalogue = saga.plan, stock.for_making(saga)
    if conflicts(plan, catalogue):
        raise Impossible(HAS_CONFLICTS)
    writer = Writer(saga, plan, catalogue, report, may_ask=async_to_sync(claude.is_available)())
    made = remaking.assemble(saga, catalogue, writer.prose())
    with transaction.atomic():
        saga = ours.select_for_update().get()
        if made:
            edition, cases = made
            if not (edition.is_made_of(saga.plan) and _has(stock.current(), edition.cast, [one.city for one in cases])):
                return False
            # The curator may have changed scenes or music meanwhile, which needs no new cases.
            keeping.publish(saga, edition.staged(saga.plan), cases)
        ours.update(status=Saga.Status.READY, progress=writer.remark())
    return True


def _has(catalogue: Stock, animals: set[str], cities: list[str]) -> bool:
    return catalogue.animals.keys() >= animals and catalogue.cities.keys() >= set(cities)
