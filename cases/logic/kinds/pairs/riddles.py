"""The stock of riddles, in numbers. A case casts one with its own animals, spots and things."""

import json
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, Self, cast

from cases.logic.kinds.pairs.facts import Fact, Trail, Truth
from cases.logic.world import Difficulty

STOCK = Path(__file__).with_name("riddles.json")


class Riddle(NamedTuple):
    truth: Truth
    # Together they allow only the truth, and none can be spared.
    facts: tuple[Fact, ...]
    # For each suspect as the culprit.
    trails: tuple[Trail, ...]

    def line(self) -> str:
        rows = (f"{spot} {thing} {trail}" for (_, spot, thing), trail in zip(self.truth, self.trails, strict=True))
        facts = (" ".join((fact.sort, *map(str, fact.claims))) for fact in self.facts)
        return f"{', '.join(rows)}; {', '.join(facts)}"

    @classmethod
    def read(cls, line: str) -> Self:
        rows, facts = ([entry.split() for entry in part.split(",")] for part in line.split(";"))
        return cls(
            [(suspect, int(spot), int(thing)) for suspect, (spot, thing, _) in enumerate(rows)],
            tuple(Fact(sort, tuple(map(int, claims))) for sort, *claims in facts),
            tuple(cast(Trail, trail) for *_, trail in rows),
        )


@cache
def stock() -> dict[str, list[str]]:
    lines: dict[str, list[str]] = json.loads(STOCK.read_bytes())
    return lines


def draw(count: int, difficulty: Difficulty, random: Random) -> Riddle:
    return Riddle.read(random.choice(stock()[f"{difficulty}/{count}"]))
