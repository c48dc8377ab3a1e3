import json
import subprocess
import sys

import pytest

from tests.server import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems do not enforce RLIMIT_AS.")
def test_files_past_the_limits_are_refused_within_a_cap_on_memory_and_cpu_time():
    child = subprocess.run([sys.executable, "-m", "tests.fuzz.bombs"], cwd=ROOT, capture_output=True, text=True)
    print(child.stdout)
    assert child.returncode == 0, child.stderr
    assert {outcome for _, outcome, _ in map(json.loads, child.stdout.splitlines())} == {"refused"}
