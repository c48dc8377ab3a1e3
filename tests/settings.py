"""The real settings on a throwaway data folder, with one more game and repeatable seeds."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

if "SPIELEABEND_TEST_SERVER" not in os.environ:
    os.environ["SPIELEABEND_DATA"] = tempfile.mkdtemp(prefix="spieleabend-tests-")
    atexit.register(shutil.rmtree, os.environ["SPIELEABEND_DATA"], ignore_errors=True)

from config.settings import *  # noqa: F403
from config.settings import DATA, DATABASES, INSTALLED_APPS, TEMPLATES
from tests import seeds

seeds.install()
INSTALLED_APPS.append("tests.toy")
TEMPLATES[0]["DIRS"].append(Path(__file__).parent / "toy" / "templates")
# Every process would compile the templates again. An entry goes by its template's checksum.
COMPILED = Path(__file__).parent / "__pycache__" / "templates"
COMPILED.mkdir(parents=True, exist_ok=True)
TEMPLATES[0]["OPTIONS"]["bytecode_cache"] = FileSystemBytecodeCache(str(COMPILED))
ROOT_URLCONF = "tests.urls"

# Rooms are written from a thread of their own, which an in-memory database would not survive.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
