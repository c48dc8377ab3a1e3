"""Repeatable seeds, in the process of the tests and in the servers that it starts with `tests.settings`.

A server can outlive a test, so the current seed and the count of its draws are files in a folder that all share.
"""

import atexit
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random
from uuid import UUID

from django.db.models.signals import pre_init

from common import seeds

VARIABLE = "SPIELEABEND_SEED"
OF_THIS_RUN = os.environ.get(VARIABLE, "0")
FOLDER_VARIABLE = "SPIELEABEND_TEST_SEEDS"


def install():
    if FOLDER_VARIABLE not in os.environ or "SPIELEABEND_TEST_SERVER" not in os.environ:
        os.environ[FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="spieleabend-seeds-")
        atexit.register(shutil.rmtree, os.environ[FOLDER_VARIABLE], ignore_errors=True)
        start("outside any test")
    seeds.source = source
    pre_init.connect(_seed_journey, sender="detective.Journey")


def start(name):
    """From here on, the same name brings the same matches and cases in the same order."""
    counts = tempfile.mkdtemp(dir=os.environ[FOLDER_VARIABLE])
    _publish(f"{counts}\n{OF_THIS_RUN}/{name}")


@contextmanager
def apart(name):
    """Draws inside do not shift those outside."""
    before = _current().read_text(encoding="utf-8")
    start(name)
    try:
        yield
    finally:
        _publish(before)


def source(purpose):
    counts, seed = _current().read_text(encoding="utf-8").split("\n", 1)
    # Appending is atomic, so no two processes get the same number.
    with Path(counts, purpose).open("ab", buffering=0) as draws:
        draws.write(b".")
        return Random(f"{seed}/{purpose}/{draws.tell()}")


def _current():
    return Path(os.environ[FOLDER_VARIABLE], "current")


def _publish(text):
    draft = _current().with_name("draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(_current())


def _seed_journey(args, kwargs, **_):
    """A journey's id is the seed of its assemblies."""
    if not args and not {"id", "pk"} & kwargs.keys():
        kwargs["id"] = UUID(int=source("journey").getrandbits(128), version=4)
