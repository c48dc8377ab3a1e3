"""Keeps two workers off one job. A worker whose lease was withdrawn or taken over stores nothing more."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db import DatabaseError, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from cases.models.jobs import Job

J = TypeVar("J", bound=Job)

# Short, and renewed while the work goes on, so that a restart holds a job up only for seconds.
LEASE = timedelta(seconds=20)
RENEWAL_SECONDS = 5
RELEASED = {"lease": None, "lease_until": None}


def is_free() -> Q:
    return Q(lease=None) | Q(lease_until__lte=timezone.now())


@contextmanager
def held(row: QuerySet[J]) -> Iterator[QuerySet[J] | None]:
    """Yields a query that finds the row while the lease is ours, or None if another worker has it.

    After an exception the lease is not released but left to expire.
    """
    lease = uuid.uuid4()
    if not row.filter(is_free()).update(lease=lease, lease_until=_end()):
        yield None
        return
    ours = row.filter(lease=lease)
    with _renewed(ours):
        yield ours
    row.model._base_manager.filter(lease=lease).update(**RELEASED)


def _end() -> datetime:
    return timezone.now() + LEASE


@contextmanager
def _renewed(ours: QuerySet[Any]) -> Iterator[None]:
    over = threading.Event()

    def renew() -> None:
        while not over.wait(RENEWAL_SECONDS):
            with suppress(DatabaseError):
                ours.update(lease_until=_end())
        connection.close()

    renewal = threading.Thread(target=renew, daemon=True)
    renewal.start()
    try:
        yield
    finally:
        over.set()
        renewal.join()
