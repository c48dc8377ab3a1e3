from itertools import combinations, product
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from cases.logic import proof
from cases.logic.formulas import Logic, StoredFormula, all_of, any_of, exactly, is_, not_, one_each
from cases.logic.solver import Solver
from tests.cases.second_solver import value

NAMES, SEATS = ("Ada", "Bo", "Cleo", "Dex"), ("1", "2", "3", "4")
ROW = Logic(tuple((name, SEATS) for name in NAMES), one_each(NAMES, SEATS))
ENTRIES = [f(is_(name, seat)) for name in NAMES for seat in SEATS for f in (lambda atom: atom, not_)]


def any_formula(random, depth=2):
    if not depth:
        return is_(random.choice(NAMES), random.choice(SEATS))
    parts = [any_formula(random, depth - 1) for _ in range(random.randint(1, 4))]
    return random.choice([not_(parts[0]), all_of(*parts), any_of(*parts), exactly(random.randint(0, 2), *parts)])


def before(first, second):
    return any_of(*(all_of(is_(first, a), is_(second, b)) for a, b in combinations(SEATS, 2)))


@pytest.mark.parametrize("most_thinned", [1, 50_000])
def test_the_solver_counts_the_worlds_that_trying_them_all_finds(monkeypatch, most_thinned):
    monkeypatch.setattr("cases.logic.solver.MOST_THINNED", most_thinned)
    random, worlds = Random(most_thinned), [dict(zip(NAMES, row, strict=True)) for row in product(SEATS, repeat=4)]
    for _ in range(40):
        rule, card = any_of(any_formula(random), is_("Ada", "1")), any_formula(random)
        expected = sum(value(rule, world) and value(card, world) for world in worlds)
        assert Solver(Logic(ROW.variables, (rule,))).where(card).bit_count() == expected


def test_a_proof_takes_the_fewest_cards_each_time_and_leaves_out_what_the_end_does_not_need():
    cards = [before("Ada", "Bo"), before("Bo", "Cleo"), is_("Dex", "4"), not_(is_("Cleo", "1"))]
    steps = proof.prove(Solver(ROW), cards, ENTRIES, [ENTRIES.index(is_("Dex", "4"))])
    assert [step.cards for step in steps] == [(2,)]
    steps = proof.prove(Solver(ROW), cards, ENTRIES, [ENTRIES.index(is_("Bo", "2"))])
    assert {step.cards for step in steps} == {(0,), (1,), (2,)}
    assert proof.level(steps) == "leicht"


def test_each_step_follows_from_its_cards_and_what_it_builds_on_and_from_no_fewer_cards():
    random, solver, sizes = Random(2), Solver(ROW), set()
    for _ in range(150):
        truth = dict(zip(NAMES, random.sample(SEATS, 4), strict=True))
        drawn = (any_formula(random) for _ in range(20))
        cards, earlier = [card for card in drawn if value(card, truth)], set()
        steps = proof.prove(solver, cards, ENTRIES, range(len(ENTRIES)))
        for step in steps:
            assert earlier >= set(step.uses)
            known, claim = solver.given(ENTRIES[n] for n in step.uses), all_of(*(ENTRIES[n] for n in step.conclusions))
            assert solver.forces(known & solver.given(cards[n] for n in step.cards), claim)
            for fewer in combinations(step.cards, len(step.cards) - 1):
                assert not solver.forces(known & solver.given(cards[n] for n in fewer), claim)
            earlier |= set(step.conclusions)
            sizes.add(len(step.cards))
        assert earlier == {n for n, entry in enumerate(ENTRIES) if solver.forces(solver.given(cards), entry)}
    assert {1, 2} <= sizes


def test_a_step_may_need_more_cards_than_are_tried_in_every_combination():
    coins = Logic(tuple((name, ("heads", "tails")) for name in "abcde"))
    heads = [is_(name, "heads") for name in "abcde"]
    ring = [any_of(heads[0], heads[1]), *(any_of(not_(heads[n]), heads[(n + 1) % 5]) for n in range(1, 5))]
    [step] = proof.prove(Solver(coins), [*ring, any_of(*heads)], heads, [0])
    assert step.cards == (0, 1, 2, 3, 4)


@pytest.mark.parametrize("junk", [[], ["is", "a"], ["maybe", ["is", "a", "b"]], ["exactly", "2"], ["not", "a"]])
def test_only_formulas_are_stored(junk):
    stored = TypeAdapter(StoredFormula)
    assert stored.validate_python(["not", ["is", "a", "b"]]) == not_(is_("a", "b"))
    with pytest.raises(ValidationError):
        stored.validate_python(junk)
