"""Writes the knifflig rows. Run it with `python -m cases.logic.kinds.order.search` when facts or levels change."""

import json
from collections import defaultdict
from itertools import chain, zip_longest
from random import Random

from cases.logic.kinds.order.facts import Fact
from cases.logic.kinds.order.rows import HARD_ROWS, SORTS_BY_LEVEL, rows_of

TRIES = {4: 60_000, 5: 200_000, 6: 25_000}
KEPT = 100
TRIES_A_WALK = 500


def search(count: int, tries: int, random: Random) -> list[tuple[Fact, ...]]:
    """Swaps one fact at a time, as long as the row gets no easier. The result has the rarer mixes of sorts first."""
    rows = rows_of(count)
    ease: dict[tuple[Fact, ...], int] = {}
    by_sorts = defaultdict(list)
    current: tuple[Fact, ...] = ()
    for number in range(tries):
        if number % TRIES_A_WALK == 0:
            current = ()
        kept = random.sample(current, max(len(current) - 1, 0))
        facts = tuple(sorted(rows.completed(kept, SORTS_BY_LEVEL["knifflig"], random)))
        if not rows.is_varied(facts):
            continue
        if facts not in ease:
            ease[facts] = rows.placed_by_pairs(facts)
            if (count == 4 or not ease[facts]) and rows.level(facts) == "knifflig":
                by_sorts[tuple(fact.sort for fact in facts)].append(facts)
        if not current or ease[facts] <= ease[current]:
            current = facts
    mixes = random.sample(list(by_sorts.values()), len(by_sorts))
    return [facts for facts in chain(*zip_longest(*mixes)) if facts]


def line(facts: tuple[Fact, ...]) -> str:
    return ", ".join(" ".join((fact.sort, *map(str, fact.animals))) for fact in facts)


if __name__ == "__main__":
    found = {count: sorted(map(line, search(count, tries, Random(count))[:KEPT])) for count, tries in TRIES.items()}
    HARD_ROWS.write_text(json.dumps(found, indent=2) + "\n")
