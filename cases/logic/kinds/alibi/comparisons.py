"""Cards that tell nobody's trait outright. Only together do they settle everyone's."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from random import Random
from typing import NamedTuple

from cases.logic import proof
from cases.logic.case import Card
from cases.logic.formulas import Formula, Logic, any_of, exactly, is_, not_
from cases.logic.kinds.alibi import sentences
from cases.logic.kinds.alibi.facts import trait_of
from cases.logic.kinds.alibi.nouns import Axis
from cases.logic.kinds.alibi.speakers import Speakers
from cases.logic.solver import Worlds, solver_for

# After so many, a shortcut for some culprit is let pass.
MOST_TRIES = 1000


class Comparison(NamedTuple):
    sort: sentences.Comparing
    suspects: tuple[int, ...]
    value: int
    formula: Formula


def choose(
    values: Sequence[int], axis: Axis, joined: int, endgames: Mapping[int, Sequence[int]], random: Random
) -> list[Comparison]:
    """It takes `joined` of them at once to learn the first trait. The others then follow one by one.

    `endgames` has, for each culprit, who is left when only this axis remains. That one of those matches the trace
    is as good as a card, and should open no shortcut.
    """
    labels = tuple(value.label for value in axis.values)
    solver = solver_for(Logic(tuple((trait_of(n), labels) for n in range(len(values)))))
    pool = {one: solver.where(one.formula) for one in _true(values, labels)}
    lies = [solver.where(is_(trait_of(n), labels[1 - value])) for n, value in enumerate(values)]
    hunches = [
        solver.where(any_of(*(is_(trait_of(n), labels[values[c]]) for n in left))) for c, left in endgames.items()
    ]
    everything, links = list(pool), [one for one in pool if one.sort in ("alike", "unlike")]

    def settled(chosen: Sequence[Comparison], worlds: Worlds = solver.everything) -> int:
        for one in chosen:
            worlds &= pool[one]
        return sum(not worlds & lie for lie in lies)

    def is_hard(chosen: Sequence[Comparison], given: Sequence[Worlds]) -> bool:
        return not any(settled(few, worlds) for worlds in given for few in combinations(chosen, joined - 1))

    tries = 0
    while True:
        tries += 1
        chosen, given = random.sample(everything, joined), hunches if tries < MOST_TRIES else [solver.everything]
        while (known := settled(chosen)) and is_hard(chosen, given):
            if known == len(values):
                return proof.needed([(one, pool[one]) for one in chosen], reduce(or_, lies))
            onward = [one for one in random.sample(links, len(links)) if settled([*chosen, one]) > known]
            chosen.append(next((one for one in onward if is_hard([*chosen, one], given)), onward[0]))


def cards(
    names: Sequence[str], axis: Axis, chosen: Sequence[Comparison], speakers: Speakers, random: Random
) -> list[Card]:
    def card(number: int, one: Comparison) -> Card:
        named = [names[n] for n in one.suspects]
        text, speaker = sentences.comparison(one.sort, named, axis, one.value, random), speakers.other_than(named)
        return Card(
            id=f"compared/{number}", kind="statement", text=text, speaker=speaker, formula=one.formula, axis=axis.name
        )

    return [card(number, one) for number, one in enumerate(chosen)]


def _true(values: Sequence[int], labels: Sequence[str]) -> Iterator[Comparison]:
    def having(suspects: Sequence[int], value: int) -> list[Formula]:
        return [is_(trait_of(n), labels[value]) for n in suspects]

    for pair in combinations(range(len(values)), 2):
        differ, value = exactly(1, *having(pair, 0)), values[pair[0]]
        is_alike = value == values[pair[1]]
        yield Comparison("alike" if is_alike else "unlike", pair, value, not_(differ) if is_alike else differ)
        yield Comparison("some", pair, value, any_of(*having(pair, value)))
    for three in combinations(range(len(values)), 3):
        for value in (0, 1):
            if sum(values[n] == value for n in three) == 1:
                yield Comparison("only_one", three, value, exactly(1, *having(three, value)))
