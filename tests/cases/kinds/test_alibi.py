from collections import Counter
from functools import cache
from random import Random
from statistics import median

import pytest

from cases.logic import proof, reasoning
from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kit import built_in_kits
from tests.cases import specs
from tests.cases.kinds.alibi_reader import Reader

SHAPES = [(difficulty, suspects) for difficulty in specs.LEVELS for suspects in range(3, 9)]
SEEDS = 10


@cache
def cases(shape):
    """Each from a seed of its own."""
    return [specs.case(SHAPES.index(shape) * SEEDS + seed, *shape) for seed in range(SEEDS)]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_formulas_say_what_the_words_say(shape):
    random = Random(1)
    for case in cases(shape):
        nouns = Alibi.nouns_of(built_in_kits()[case.kit])
        columns = [column.name for column in (*case.times, *case.axes)]
        for share in (0.6, 0.85, 1):
            some = [card for card in case.cards if random.random() < share]
            reader = Reader(case.suspect_names, columns, nouns, [(card.speaker, card.text) for card in some])
            assert set(reasoning.remaining(case, some)) == {name for name, _ in reader.possible()}


@pytest.mark.parametrize("suspects", [4, 5, 6])
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_the_proof_is_as_hard_as_was_asked_for_whoever_did_it(difficulty, suspects):
    every = [case for seed in range(6) for case in specs.each_culprit(seed, difficulty, suspects)]
    proofs = [reasoning.arguments(case, case.cards) for case in every]
    assert {proof.level(steps) for steps in proofs} == {difficulty}
    assert difficulty != "knifflig" or median(len({c for s in steps for c in s.cards}) for steps in proofs) >= 6


def test_harder_is_hardly_more_to_read():
    def words(difficulty):
        return median(sum(len(card.text.split()) for card in case.cards) for case in cases((difficulty, 5)))

    assert max(words("mittel"), words("knifflig")) < 1.2 * words("leicht")


def test_a_time_may_be_settled_only_through_the_trace():
    short = [case for case in cases(("knifflig", 4)) if sum(card.kind == "not_time" for card in case.cards) == 1]
    assert 0 < len(short) < SEEDS
    assert all(len(case.times) == 3 for case in short)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_everyone_says_where_they_were_and_few_fib(shape):
    difficulty, _ = shape
    for case in cases(shape):
        fibs = [card for card in case.cards if card.kind == "admission"]
        assert len(fibs) in ((0, 1) if difficulty == "leicht" else (1, 2))
        assert sorted(card.speaker for card in case.cards if card.kind == "claim") == case.suspect_names
        about_others = [card for card in case.cards if card.speaker and card.kind not in ("claim", "admission")]
        assert not any(f"{card.speaker} " in card.text for card in about_others)
        assert "{" not in "".join((case.title, case.intro, case.deed, case.motive, *(c.text for c in case.cards)))


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_finale_is_plain_and_has_its_times_fibs_and_hidden_alibis(shape):
    difficulty, suspects = shape
    for case in (specs.finale(seed, *shape) for seed in range(SEEDS)):
        assert proof.level(reasoning.arguments(case, case.cards)) == "leicht"
        fibs = Counter(card.time for card in case.cards if card.kind == "admission")
        hiding = {needed for card in case.cards if card.kind == "alibi" for needed in card.needs}
        assert len(case.times) == (3 if difficulty == "knifflig" or suspects == 3 else 2)
        assert fibs.total() in ((0, 1) if difficulty == "leicht" else (suspects,))
        assert len(hiding) in {"leicht": (0,), "mittel": (1,), "knifflig": (2, 3)}[difficulty]
        per_time = [fibs[time.name] for time in case.times]
        assert difficulty != "knifflig" or max(per_time) - min(per_time) <= 1
        alibis = [card for card in case.cards if card.kind == "alibi"]
        where = {(card.suspect, card.time): card.text.partition("die ganze Zeit")[2] for card in alibis}
        assert all(where[card.speaker, card.time] == where[card.suspect, card.time] for card in alibis)
