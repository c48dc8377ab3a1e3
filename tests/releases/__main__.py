"""`python -m tests.releases` packs a data folder in use as `<version>.tar.xz`, once for each release.

`python -m tests.releases open` is the test's child process, which has such a folder as its own.
"""

import json
import os
import sys
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection


def start():
    django.setup()
    call_command("setup", verbosity=0)


def pack(target):
    if target.exists():
        sys.exit(f"{target.name} is there already, and a released folder is never made again.")
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder) / "data"
        os.environ |= {"DJANGO_SETTINGS_MODULE": "config.settings", "SPIELEABEND_DATA": str(data)}
        os.environ["ALLOWED_HOSTS"] = "testserver"
        start()
        from tests.releases import facts, filling

        cookie = filling.fill()
        described = json.dumps({"cookie": cookie, "facts": facts.gather()}, ensure_ascii=False, indent=1)
        target.with_name(target.name.replace(".tar.xz", ".json")).write_text(described + "\n", encoding="utf-8")
        connection.cursor().execute("VACUUM")
        connection.close()
        with tarfile.open(target, "w:xz") as archive:
            archive.add(data, "data")


def reopen(cookie):
    start()
    from tests.releases import facts, resuming

    found = facts.gather()
    resuming.play_on(cookie)
    print(json.dumps(found))


if sys.argv[1:2] == ["open"]:
    reopen(sys.argv[2].removeprefix("cookie="))
else:
    pack(Path(__file__).with_name(f"{version('spieleabend')}.tar.xz"))
