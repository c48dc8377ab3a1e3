"""Writes the stock of riddles, in about a quarter of an hour.

Run `python -m cases.logic.kinds.pairs.search` when facts, grid, deduction or levels change.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_
from random import Random
from typing import NamedTuple, get_args

from cases.logic import proof
from cases.logic.kinds.pairs.deduction import deduce
from cases.logic.kinds.pairs.explanation import LINKS, explain
from cases.logic.kinds.pairs.facts import Fact, Trail, every_fact, finds_for
from cases.logic.kinds.pairs.grid import SPOT, THING, WHO, Item, allowed_by, grid_of, worlds_of
from cases.logic.kinds.pairs.riddles import STOCK, Riddle
from cases.logic.solver import Worlds
from cases.logic.world import Difficulty

KEPT = 60
TRIES_A_WALK = 1200
# A walk goes on from a riddle that scores this much worse. Any that is hard enough scores more than all others.
SETBACK, HARD_ENOUGH, OUT_OF_REACH = 1, 1000, 20


class Level(NamedTuple):
    # How often each sort may occur.
    sorts: Mapping[str, int]
    # These two are for four suspects, and for five.
    most_cards: tuple[int, int]
    most_steps: tuple[int, int]
    # The most cards in one step, and the most links in a case that is tried out.
    most_joined: int
    most_links: int


LEVELS: Mapping[Difficulty, Level] = {
    "leicht": Level({"yes": 5, "no": 1, "group": 2, "either": 2, "neither": 1}, (6, 8), (7, 9), 1, 0),
    "mittel": Level(
        {"yes": 2, "no": 1, "group": 2, "either": 2, "all": 1, "alike": 1, "unlike": 1, "one_of": 2, "split": 1},
        (6, 8),
        (10, 12),
        2,
        4,
    ),
    "knifflig": Level(
        {"yes": 2, "group": 1, "either": 2, "three": 1, "all": 1, "alike": 2, "unlike": 2, "one_of": 3, "split": 2},
        (6, 8),
        (13, 15),
        3,
        6,
    ),
}


@cache
def _facts(count: int) -> dict[Fact, Worlds]:
    grid = grid_of(count)
    return {fact: allowed_by(count, fact.clauses(grid)) for fact in every_fact(grid)}


class Walk:
    """Swaps one fact about a truth at a time, first towards a harder riddle and then towards a better proof."""

    def __init__(self, count: int, difficulty: Difficulty, random: Random) -> None:
        self.count, self.difficulty, self.level, self.random = count, difficulty, LEVELS[difficulty], random
        self.grid, self.worlds, self.everything = grid_of(count), _facts(count), allowed_by(count, [])
        spots, things = (random.sample(range(count), count) for _ in range(2))
        self.truth = list(zip(range(count), spots, things, strict=True))
        ticks = [
            self.grid.tick(Item(WHO, row[WHO]), Item(axis, row[axis])) for row in self.truth for axis in (SPOT, THING)
        ]
        self.world = allowed_by(count, [(tick,) for tick in ticks])
        self.wrong = [worlds for tick in self.grid.ticks if not (worlds := worlds_of(count)[tick]) & self.world]
        self.trails = [dict(self._suiting(culprit)) for culprit in range(count)]
        self.true: dict[str, list[Fact]] = defaultdict(list)
        for fact, worlds in self.worlds.items():
            if worlds & self.world:
                self.true[fact.sort].append(fact)

    def riddle(self) -> Riddle | None:
        current, best, seen = list[Fact](), 0, set()
        for _ in range(TRIES_A_WALK):
            facts = self._completed(self.random.sample(current, max(len(current) - self.random.randint(1, 2), 0)))
            if not facts or tuple(facts) in seen:
                continue
            seen.add(tuple(facts))
            cards = [self.worlds[fact] for fact in facts]
            if options := self._options(cards):
                flaws = [{t: self._flaws(facts, culprit, t) for t in own} for culprit, own in enumerate(options)]
                if not (total := sum(min(own.values()) for own in flaws)):
                    return Riddle(self.truth, tuple(facts), tuple(map(self._trail, flaws)))
                score = HARD_ENOUGH - total
            else:
                score = self._hardness(cards) if best <= len(self.wrong) else 0
            if score >= best - SETBACK:
                current, best = facts, score
        return None

    def _trail(self, flaws: Mapping[Trail, int]) -> Trail:
        """Mostly two traces. But a note must not give away that two suspects are alike in both."""
        fitting = [trail for trail, count in flaws.items() if not count]
        return self.random.choices(fitting, [6 if trail == "both" else 1 for trail in fitting])[0]

    def _hardness(self, cards: Sequence[Worlds]) -> int:
        """The crosses still missing when single cards are spent, and on knifflig after one more round with any two."""
        notebook = self._noted(self.everything, cards)
        if self.difficulty == "knifflig":
            live = [card for card in cards if notebook & card != notebook]
            notebook = reduce(and_, (self._entered(notebook, two) for two in combinations(live, 2)), notebook)
        # Beyond a half, a riddle only gets harder to begin.
        missing = sum(bool(notebook & cell) for cell in self.wrong)
        return min(missing, len(self.wrong) // 2) if self.difficulty == "mittel" else missing

    def _completed(self, kept: Sequence[Fact]) -> list[Fact]:
        """With more facts until only the truth is left, and then with none to spare. Empty if that takes too many."""
        facts, left = list(kept), reduce(and_, (self.worlds[fact] for fact in kept), self.everything)
        sorts = [s for s in (Counter(self.level.sorts) - Counter(f.sort for f in facts)).elements() if self.true[s]]
        for sort in self.random.sample(sorts, len(sorts)):
            options = self.random.choices(self.true[sort], k=3)
            facts.append(min(options, key=lambda fact: (left & self.worlds[fact]).bit_count()))
            if (left := left & self.worlds[facts[-1]]) == self.world:
                facts = proof.needed([(fact, self.worlds[fact]) for fact in facts], self.everything ^ self.world)
                return sorted(facts) if len(facts) <= self.level.most_cards[self.count - 4] else []
        return []

    def _entered(self, notebook: Worlds, cards: Sequence[Worlds]) -> Worlds:
        left = reduce(and_, cards, notebook)
        for cell in self.wrong:
            if not left & cell:
                notebook ^= notebook & cell
        return notebook

    def _noted(self, notebook: Worlds, cards: Sequence[Worlds]) -> Worlds:
        """How far a flawless player gets who takes one card at a time."""
        before = None
        while notebook != before:
            before = notebook
            for card in cards:
                if notebook & card != notebook:
                    notebook = self._entered(notebook, [card])
        return notebook

    def _options(self, cards: Sequence[Worlds]) -> list[list[Trail]]:
        """For each culprit, the finds that do not show too early who it was. Empty if one of them has none."""
        options = self.trails
        for notebook in self._too_early(cards):
            options = [
                {
                    t: (own, others)
                    for t, (own, others) in trails.items()
                    if notebook & others and notebook & own != notebook
                }
                for trails in options
            ]
            if not all(options):
                return []
        return list(map(list, options))

    def _too_early(self, cards: Sequence[Worlds]) -> Iterator[Worlds]:
        """The notebooks that must not show who did it: on mittel after single cards, on knifflig after one pair too."""
        yield (notebook := self.everything if self.difficulty == "leicht" else self._noted(self.everything, cards))
        if self.difficulty == "knifflig":
            live = [card for card in cards if notebook & card != notebook]
            for further in {self._entered(notebook, two) for two in combinations(live, 2)}:
                yield self._noted(further, cards)

    def _suiting(self, culprit: int) -> Iterator[tuple[Trail, tuple[Worlds, Worlds]]]:
        """For the finds that single out this culprit: where the culprit fits them, and where anyone else does."""
        for trail in get_args(Trail):
            finds = finds_for(self.truth, culprit, trail)
            demands = ([(claim,) for find in finds for claim in find.demands(self.grid, n)] for n in range(self.count))
            fitting = [allowed_by(self.count, clauses) for clauses in demands]
            own, others = fitting.pop(culprit), reduce(or_, fitting)
            if not self.world & others:
                yield trail, (own, others)

    def _flaws(self, facts: Sequence[Fact], culprit: int, trail: Trail) -> int:
        """How far the proof that a player would be shown is from the level."""
        reasons = deduce(self.count, tuple(sorted(tuple(fact.clauses(self.grid)) for fact in facts)))
        level, trials = self.level, [reason for reason in reasons.values() if reason.trial.chain]
        # Whatever else the player tries to enter must be within reach as well.
        if (
            len(reasons) < len(self.grid.questions)
            or (trials and not level.most_links)
            or any(len(reason.inference.cards) > level.most_joined for reason in trials)
        ):
            return OUT_OF_REACH
        finds = list(enumerate(finds_for(self.truth, culprit, trail), len(facts)))
        clearing = {
            suspect: [(n, c ^ 1) for n, find in finds for c in find.demands(self.grid, suspect) if c ^ 1 in reasons]
            for suspect in range(self.count)
            if suspect != culprit
        }
        passages = explain(reasons, clearing)
        links = [sum(line.tone in LINKS.values() for line in one.lines) for one in passages]
        return (
            max(len(passages) - level.most_steps[self.count - 4], 0)
            + max(max(links) - level.most_links, 0)
            + 2 * max(sum(map(bool, links)) - level.most_joined, 0)
            + 4 * (proof.level(proof.Step(one.cards, ()) for one in passages) != self.difficulty)
        )


def search(count: int, difficulty: Difficulty, wanted: int, random: Random) -> list[Riddle]:
    """No mix of sorts occurs more than three times."""
    found, mixes = list[Riddle](), Counter[tuple[str, ...]]()
    while len(found) < wanted:
        if riddle := Walk(count, difficulty, random).riddle():
            mixes[mix := tuple(fact.sort for fact in riddle.facts)] += 1
            found += [riddle] * (mixes[mix] <= 3)
    return found


if __name__ == "__main__":
    lines = {
        f"{difficulty}/{count}": [riddle.line() for riddle in search(count, difficulty, KEPT, Random(count))]
        for difficulty in LEVELS
        for count in (4, 5)
    }
    STOCK.write_text(json.dumps(lines, indent=2) + "\n")
