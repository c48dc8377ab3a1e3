from unittest.mock import Mock

import pytest
from django.db import OperationalError

from config.server import worker


def run_after(monkeypatch, *errors):
    """How often the worker's loop was started."""
    left, starts = list(errors), []

    def loop(*arguments, **options):
        starts.append(arguments)
        if left:
            raise OperationalError(left.pop(0))

    monkeypatch.setattr(worker, "call_command", loop)
    monkeypatch.setattr(worker, "connection", Mock())
    worker._work()
    return len(starts)


def test_the_worker_outlasts_a_locked_database_but_leaves_a_lost_one_to_its_supervisor(monkeypatch):
    assert run_after(monkeypatch, "database is locked", "database is locked") == 3
    with pytest.raises(SystemExit, match="connection refused"):
        run_after(monkeypatch, "connection refused")
