"""The CPU time of making a case without a key: casting, each culprit's puzzle, the checks, sealing and storing.

`scripts/bench --cases` runs it in a process of its own, on a new installation's data.
"""

import gc
import json
import statistics
import sys
import time
from itertools import product

import django

from cases.logic.kinds import all_kinds

LEVELS = ("leicht", "mittel", "knifflig")
COLUMNS = ("first_ms", "median_ms", "worst_ms")


def measure(kind, count):
    """The first case of a row may fill caches, so it stands apart from the `count` that follow."""
    from cases.catalogue import casting
    from cases.models import SealedCase

    def make(size, level, seed):
        began = time.process_time()
        SealedCase.keep(casting.with_built_in_kit(casting.draw_spec(seed, level, size, kind=kind), seed))
        return 1000 * (time.process_time() - began)

    rows = []
    for size, level in product(all_kinds()[kind].sizes, LEVELS):
        first, *times = (make(size, level, str(seed)) for seed in range(count + 1))
        figures = dict(zip(COLUMNS, (first, statistics.median(times), max(times)), strict=True))
        rows.append({"kind": kind, "suspects": size, "difficulty": level} | figures)
    return rows


def report(server, count):
    """Prints a table, and returns its rows."""
    done = server.run("setup")
    assert done.returncode == 0, done.stderr
    print(f"{'kind':<10}{'suspects':<10}{'difficulty':<10}", *(f"{name:>10}" for name in COLUMNS))
    rows = []
    for kind in all_kinds():
        done = server.run_module(__name__, kind, count)
        assert done.returncode == 0, done.stderr
        for row in json.loads(done.stdout):
            print(f"{kind:<10}{row['suspects']:<10}{row['difficulty']:<10}", *(f"{row[n]:>10.1f}" for n in COLUMNS))
            rows.append(row)
    return rows


if __name__ == "__main__":
    django.setup()
    # As the server does. Otherwise the worst case is a collection that walks all of Django.
    gc.freeze()
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]))))
