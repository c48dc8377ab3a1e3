"""What was stored with a release opens whole in every later one. The packed folders and their facts never change."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.server import Server

HERE = Path(__file__).parent
RELEASES = sorted({path.stem for path in HERE.glob("*.json")} | {version("spieleabend")})


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_data_folder_opens_whole_and_plays_on(release, tmp_path):
    expected = json.loads((HERE / f"{release}.json").read_text(encoding="utf-8"))
    shutil.unpack_archive(HERE / f"{release}.tar.xz", tmp_path)
    installation = Server(tmp_path, ALLOWED_HOSTS="testserver")
    opened = installation.run_module("tests.releases", "open", f"cookie={expected['cookie']}")
    assert opened.returncode == 0, opened.stderr
    found = json.loads(opened.stdout)
    assert {name: found.get(name) for name in expected["facts"]} == expected["facts"]
