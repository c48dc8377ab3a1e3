"""The real settings on a throwaway data folder, with one more game."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

if "SPIELEABEND_TEST_SERVER" not in os.environ:
    os.environ["SPIELEABEND_DATA"] = tempfile.mkdtemp(prefix="spieleabend-tests-")
    atexit.register(shutil.rmtree, os.environ["SPIELEABEND_DATA"], ignore_errors=True)

from config.settings import *  # noqa: F403
from config.settings import DATA, DATABASES, INSTALLED_APPS, TEMPLATES

INSTALLED_APPS.append("tests.toy")
TEMPLATES[0]["DIRS"].append(Path(__file__).parent / "toy" / "templates")
ROOT_URLCONF = "tests.urls"

# Rooms are written from a thread of their own, which an in-memory database would not survive.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
