"""Who works on an order. A job's only argument is the id: the job table is not sealed."""

import logging
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.db.models import Model, Q, QuerySet
from django.utils import timezone
from django_tasks.base import Task

from cases.logic.order import Impossible
from cases.seal import SealBroken

M = TypeVar("M", bound=Model)

# Short, and renewed while the work goes on, so that a restart holds an order up only for seconds.
LEASE = timedelta(seconds=20)
RENEWAL_SECONDS = 5
WAITING = {"status": "ordered", "progress": "Wartet auf den Start …", "lease_until": None}

logger = logging.getLogger(__name__)


def end() -> datetime:
    return timezone.now() + LEASE


def _expired() -> Q:
    return Q(status="working", lease_until__lt=timezone.now())


def take(order: QuerySet[M]) -> QuerySet[M] | None:
    """The order for as long as it stays ours. None if it is done, withdrawn, or in another worker's hands."""
    free, lease = order.filter(Q(status="ordered") | _expired()), uuid.uuid4()
    is_taken = free.update(status="working", progress="Die Besetzung wird gewählt …", lease=lease, lease_until=end())
    return order.filter(status="working", lease=lease) if is_taken else None


def resume(orders: QuerySet[Any], job: "Task[[str], None]") -> None:
    """Takes up what a killed process left behind. A job too many finds the order taken, and does nothing."""
    orders.filter(_expired()).update(**WAITING)
    for order_id, until in orders.filter(status__in=("ordered", "working")).values_list("pk", "lease_until"):
        job.using(run_after=until).enqueue(str(order_id))


@contextmanager
def renewed(ours: QuerySet[Any]) -> Iterator[None]:
    over = threading.Event()

    def renew() -> None:
        while not over.wait(RENEWAL_SECONDS):
            with suppress(DatabaseError):
                ours.update(lease_until=end())
        connection.close()

    renewal = threading.Thread(target=renew, daemon=True)
    renewal.start()
    try:
        yield
    finally:
        over.set()
        renewal.join()


@contextmanager
def working_on(ours: QuerySet[Any]) -> Iterator[None]:
    """An order that raises has failed. Only after an outage is it left to be taken up again."""
    try:
        with renewed(ours):
            yield
    except (OperationalError, InterfaceError):
        raise
    except (Impossible, SealBroken) as reason:
        ours.update(status="failed", progress=str(reason)[:300])
    except Exception as error:
        # Only its kind: the message could quote a secret, and so could a traceback in the job table.
        kind = type(error).__name__
        if ours.update(status="failed", progress=f"Ein unerwarteter Fehler ist aufgetreten ({kind})."):
            logger.warning("An order failed with %s", kind)
