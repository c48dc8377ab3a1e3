from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from cases.logic import reasoning
from tests.cases import specs

SHAPES = [(difficulty, suspects) for difficulty in specs.LEVELS for suspects in range(3, 9)]
SEEDS = 15


@cache
def cases(shape):
    """Each from a seed of its own."""
    return [specs.case(SHAPES.index(shape) * SEEDS + seed, *shape) for seed in range(SEEDS)]


def allows(card, culprit, time, traits):
    if card.kind == "not_time":
        return card.time != time
    if card.kind == "alibi":
        return card.time != time or culprit not in (card.suspect, card.speaker)
    if card.kind == "trace" or (card.kind == "trait" and card.suspect == culprit):
        return traits[card.axis] == card.value
    return True


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_formulas_say_what_the_cards_fields_say(shape):
    random = Random(1)
    for case in cases(shape):
        some = [card for card in case.cards if random.random() < 0.6]
        looks = [
            {a.name: v for a, v in zip(case.axes, vs, strict=True)} for vs in product(*(a.values for a in case.axes))
        ]
        worlds = product(case.suspect_names, [time.name for time in case.times], looks)
        assert set(reasoning.remaining(case, some)) == {w[0] for w in worlds if all(allows(c, *w) for c in some)}


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_each_difficulty_has_its_times_fibs_and_hidden_alibis(shape):
    difficulty, suspects = shape
    for case in cases(shape):
        fibs = Counter(card.time for card in case.cards if card.kind == "admission")
        hidden = sum(card.kind == "alibi" and bool(card.needs) for card in case.cards)
        assert len(case.times) == (3 if difficulty == "knifflig" or suspects == 3 else 2)
        assert fibs.total() in ((0, 1) if difficulty == "leicht" else (suspects,))
        assert hidden in {"leicht": (0,), "mittel": (1,), "knifflig": (2, 3)}[difficulty]
        per_time = [fibs[time.name] for time in case.times]
        assert difficulty != "knifflig" or max(per_time) - min(per_time) <= 1
        binding = [card for card in case.cards if card.kind in ("alibi", "trait", "refutation")]
        assert all(card.speaker != card.suspect for card in binding)
        assert "{" not in "".join((case.title, case.intro, case.deed, case.motive, *(c.text for c in case.cards)))


def test_whoever_gives_an_alibi_was_at_the_same_place():
    for case in (case for shape in SHAPES for case in cases(shape)):
        alibis = [card for card in case.cards if card.kind == "alibi"]
        where = {(card.suspect, card.time): card.text.partition("die ganze Zeit")[2] for card in alibis}
        assert all(where[card.speaker, card.time] == where[card.suspect, card.time] for card in alibis if card.speaker)
