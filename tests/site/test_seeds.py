import os
import subprocess
import sys

from cases.catalogue import casting
from games.arcade.models import Run
from games.detective.models.sagas import Journey
from lobby.rules import chance
from tests import seeds
from tests.server import ROOT, Server

DRAW = "from lobby.rules.chance import new_seed; print(new_seed())"


def drawn():
    return [chance.new_seed(), casting.new_seed(), Run().seed, Journey().pk]


def test_a_name_repeats_its_seeds_and_no_draw_repeats_another():
    seeds.start("one")
    first, second = drawn(), drawn()
    seeds.start("one")
    assert drawn() == first
    with seeds.apart("other"):
        other = drawn()
    assert drawn() == second
    assert len({*first, *second, *other}) == 12


def test_a_server_shares_the_seeds_of_its_test_only_with_the_test_settings(tmp_path):
    seeds.start("one")
    first, second = chance.new_seed(), chance.new_seed()
    seeds.start("one")
    real = Server(tmp_path, SPIELEABEND_SEED=seeds.OF_THIS_RUN).run_python(DRAW).stdout.strip()
    assert len(real) == len(first)
    assert real not in (first, second)
    assert Server(tmp_path, DJANGO_SETTINGS_MODULE="tests.settings").run_python(DRAW).stdout.strip() == first
    assert chance.new_seed() == second


def test_a_failure_says_how_to_replay_it(tmp_path):
    (tmp_path / "test_it.py").write_text("def test_it():\n    assert False\n")
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "--ds=tests.settings", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {seeds.VARIABLE: "7"}, capture_output=True, text=True)
    assert "Replay with: SPIELEABEND_SEED=7 scripts/test " in done.stdout
