import os
from collections import Counter
from functools import cache
from random import Random

import pytest

from cases.logic import solver, stage
from cases.logic.case import DECIDING
from cases.logic.spec import Impossible
from cases.logic.world import Thing
from tests.cases import specs
from tests.cases.brute_force import possible_culprits

SHAPES = [(difficulty, suspects) for difficulty in specs.LEVELS for suspects in range(3, 9)]
# For each shape. docs/fair-cases.md quotes a run with 120.
SEEDS = int(os.environ.get("FAIRNESS_SEEDS", "30"))


@cache
def cases(shape):
    """Each from a seed of its own."""
    return [specs.case(SHAPES.index(shape) * SEEDS + seed, *shape) for seed in range(SEEDS)]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_brute_force_solver_agrees_that_every_case_is_fair(shape):
    random = Random(1)
    for case in cases(shape):
        deciding = [card for card in case.cards if card.kind in DECIDING]
        others = [card for card in case.cards if card.kind not in DECIDING]
        assert possible_culprits(case, case.cards) == {case.culprit}
        assert possible_culprits(case, others) == set(case.suspect_names)
        assert 2 <= len(deciding) <= 4
        assert all(len(possible_culprits(case, [*others, clue])) > 1 for clue in deciding)
        assert len(possible_culprits(case, [card for card in case.cards if card.place])) > 1
        some = [card for card in case.cards if random.random() < 0.6]
        assert set(solver.remaining(case, some)) == possible_culprits(case, some)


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


def told(case, name):
    return [card for card in case.cards if card.kind not in DECIDING and name in (card.suspect, card.speaker)]


def typicality(case, name):
    traits = [card for card in case.cards if card.kind == "trait"]
    return sum((a.axis, a.value) == (b.axis, b.value) for a in traits if a.suspect == name for b in traits)


SHORTCUTS = {
    "first": lambda case, name: -case.suspect_names.index(name),
    "most mentioned": lambda case, name: len(told(case, name)),
    "wordiest": lambda case, name: sum(len(card.text) for card in told(case, name)),
    "lowest card id": lambda case, name: -min(int(card.id[1:]) for card in told(case, name)),
    "most typical": typicality,
    "fibs": lambda case, name: any(card.kind == "admission" and card.suspect == name for card in case.cards),
    "most criminal": lambda case, name: case.suspects[case.suspect_names.index(name)].who.stats.criminality,
}


@pytest.mark.parametrize("shortcut", SHORTCUTS)
def test_shortcuts_stay_at_chance(shortcut):
    everything = [case for shape in SHAPES for case in cases(shape)]
    hits = sum(
        max(c.suspect_names, key=lambda name, c=c: SHORTCUTS[shortcut](c, name)) == c.culprit for c in everything
    )
    chances = [1 / len(case.suspects) for case in everything]
    assert abs(hits - sum(chances)) < 3.5 * sum(p * (1 - p) for p in chances) ** 0.5


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_culprit_sets_the_deciding_clues_and_the_resolution_and_nothing_else(shape):
    def public(case):
        cards = [(card.id, card.place) if card.kind in DECIDING else card for card in case.cards]
        return cards, case.model_dump(exclude={"cards", "culprit", "motive", "account", "turn", "ending"})

    first, *others = specs.each_culprit(5, *shape)
    assert all(public(case) == public(first) and case.culprit != first.culprit for case in others)


def test_the_solver_names_what_is_unfair():
    case = specs.case(1, "mittel", 4)
    assert solver.faults(case) == []
    without_claims = case.model_copy(update={"cards": tuple(c for c in case.cards if c.kind != "claim")})
    assert "Nicht jede Karte ist erreichbar." in solver.faults(without_claims)
    without_traits = case.model_copy(update={"cards": tuple(c for c in case.cards if c.kind != "trait")})
    assert solver.faults(without_traits) == ["Die Karten zeigen nicht genau auf den Täter."]


def test_required_things_are_found_and_too_many_are_refused():
    order, (_, kit) = specs.spec(1, "knifflig", 8), specs.kit_for(1)
    things = tuple(Thing(name=f"Muss {n}") for n in range(solver.MOST_FINDS - stage.deciding_clues(8, "knifflig")))
    case = specs.generator.generate(order.model_copy(update={"required_things": things}), kit, "1")
    assert set(things) <= {card.thing for card in case.cards}
    with pytest.raises(Impossible, match="nur Platz für 2"):
        specs.generator.generate(order.model_copy(update={"required_things": (*things, Thing(name="X"))}), kit, "1")
