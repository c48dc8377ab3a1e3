"""Who works on an ordered campaign or saga. A job's only argument is the id: the job table is not sealed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django_tasks.base import Task

from cases.logic.order import Impossible
from cases.seal import SealBroken

# Longer than writing a kit and repairing it can take.
LEASE = timedelta(minutes=8)
WAITING = {"status": "ordered", "progress": "Wartet auf den Start …", "lease_until": None}

logger = logging.getLogger(__name__)


def end() -> datetime:
    return timezone.now() + LEASE


def _expired() -> Q:
    return Q(status="working", lease_until__lt=timezone.now())


def take(order: QuerySet[Any], **lease: object) -> bool:
    """False if it is done, withdrawn, or in another worker's hands."""
    free = order.filter(Q(status="ordered") | _expired())
    return bool(free.update(status="working", progress="Die Besetzung wird gewählt …", **lease))


def resume(orders: QuerySet[Any], job: "Task[[str], None]") -> None:
    """Takes up what a killed process left behind. A job too many finds the order taken, and does nothing."""
    orders.filter(_expired()).update(**WAITING)
    for order_id in orders.filter(status="ordered").values_list("pk", flat=True):
        job.enqueue(str(order_id))


@contextmanager
def working_on(ours: QuerySet[Any]) -> Iterator[None]:
    """An order that raises has failed. Only after an outage is it left to be taken up again."""
    try:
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
