"""What holds for every kind of puzzle."""

import json
import os
from functools import cache
from random import Random

import pytest

from cases.logic import fairness, generator, reasoning
from cases.logic.case import Case
from cases.logic.kinds import all_kinds, puzzle_of
from cases.logic.spec import Impossible
from cases.logic.world import Thing
from cases.management.commands.make_case import summary
from tests.cases import specs
from tests.cases.second_solver import possible_culprits

KINDS = list(all_kinds())
# For each kind, difficulty and size. docs/fair-cases.md quotes a longer run.
SEEDS = int(os.environ.get("FAIRNESS_SEEDS", "12"))


def shapes(kind):
    return [(difficulty, suspects, kind) for difficulty in specs.LEVELS for suspects in all_kinds()[kind].sizes]


@cache
def cases(kind):
    """Each from a seed of its own."""
    return [specs.case(n * SEEDS + seed, *shape) for n, shape in enumerate(shapes(kind)) for seed in range(SEEDS)]


def told(case, name):
    return [card for card in case.cards if not card.is_deciding and (name in card.text or name == card.speaker)]


def typicality(case, name):
    traits = [card for card in case.cards if card.kind == "trait"]
    return sum((a.axis, a.value) == (b.axis, b.value) for a in traits if a.suspect == name for b in traits)


SHORTCUTS = {
    "first": lambda case, name: -case.suspect_names.index(name),
    "most mentioned": lambda case, name: len(told(case, name)),
    "least mentioned": lambda case, name: -len(told(case, name)),
    "says most": lambda case, name: sum(len(card.text) for card in case.cards if card.speaker == name),
    "wordiest": lambda case, name: sum(len(card.text) for card in told(case, name)),
    "lowest card id": lambda case, name: -min((int(card.id[1:]) for card in told(case, name)), default=99),
    "most typical": typicality,
    "fibs": lambda case, name: any(card.kind == "admission" and card.suspect == name for card in case.cards),
    "most criminal": lambda case, name: case.suspects[case.suspect_names.index(name)].who.stats.criminality,
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_second_solver_finds_every_case_fair_and_shortcuts_stay_at_chance(kind):
    """One test, so that one worker makes the cases."""
    random = Random(1)
    for case in cases(kind):
        printed = json.loads(json.dumps(summary(case)))
        cards = printed["cards"]
        deciding = [card for card in cards if card.get("deciding")]
        others = [card for card in cards if card not in deciding]
        assert possible_culprits(printed, cards) == {case.culprit}
        assert possible_culprits(printed, others) == set(case.suspect_names)
        assert 2 <= len(deciding) <= 4
        assert all(len(possible_culprits(printed, [*others, clue])) > 1 for clue in deciding)
        assert not [name for clue in deciding for name in case.suspect_names if name in clue["text"].split()]
        proved = {card for step in printed["proof"] for card in step["cards"]}
        assert possible_culprits(printed, [card for card in cards if card["id"] in proved]) == {case.culprit}
        some = [card for card in cards if random.random() < 0.7]
        assert possible_culprits(printed, some) == set(reasoning.remaining(case, [case.card(c["id"]) for c in some]))
        texts = (case.title, case.intro, case.deed, printed["premise"], *(c["text"] for c in cards + printed["proof"]))
        assert all(texts)
        assert "{" not in "".join(texts)

    chances = [1 / len(case.suspects) for case in cases(kind)]
    for name, score in SHORTCUTS.items():
        hits = sum(max(c.suspect_names, key=lambda who, c=c: score(c, who)) == c.culprit for c in cases(kind))
        assert abs(hits - sum(chances)) < 3.5 * sum(p * (1 - p) for p in chances) ** 0.5, name


@pytest.mark.parametrize("kind", KINDS)
def test_the_culprit_sets_the_deciding_finds_and_the_resolution_and_nothing_else(kind):
    def public(case):
        cards = [(card.id, card.place) if card.is_deciding else card for card in case.cards]
        return cards, case.model_dump(exclude={"cards", "culprit", "motive", "account", "turn", "ending"})

    for shape in shapes(kind):
        first, *others = specs.each_culprit(5, *shape)
        assert all(public(case) == public(first) and case.culprit != first.culprit for case in others)


@pytest.mark.parametrize("kind", KINDS)
def test_a_case_comes_back_from_storage_as_it_was_and_its_seed_makes_it_again(kind):
    case = specs.case(3, "knifflig", size := min(5, all_kinds()[kind].sizes[-1]), kind)
    stored = Case.model_validate_json(case.model_dump_json())
    assert stored == case == specs.case(3, "knifflig", size, kind)
    assert hash(puzzle_of(stored)) == hash(puzzle_of(case))


@pytest.mark.parametrize("kind", KINDS)
def test_only_on_leicht_does_a_find_say_what_follows(kind):
    for level in specs.LEVELS:
        clues = [card for card in specs.case(2, level, 4, kind).cards if card.is_deciding]
        assert all(card.follows and card.text.endswith(card.follows) == (level == "leicht") for card in clues)


def test_the_solver_names_what_is_unfair():
    case = specs.finale(1, "mittel", 4)
    assert fairness.faults(case) == []
    without_claims = case.model_copy(update={"cards": tuple(c for c in case.cards if c.kind != "claim")})
    assert "Nicht jede Karte ist erreichbar." in fairness.faults(without_claims)
    without_traits = case.model_copy(update={"cards": tuple(c for c in case.cards if c.kind != "trait")})
    assert fairness.faults(without_traits) == ["Die Karten zeigen nicht genau auf den Täter."]


def test_required_things_are_found_and_too_many_are_refused():
    spec, (_, kit) = specs.spec(1, "knifflig", 8), specs.kit_for(1)
    things = (Thing(name="Muss 1"), Thing(name="Muss 2"))
    case = generator.generate(spec.but(required_things=things), kit, "1")
    assert set(things) <= {card.thing for card in case.cards}
    with pytest.raises(Impossible, match="nur Platz für 2"):
        generator.generate(spec.but(required_things=(*things, Thing(name="X"))), kit, "1")
