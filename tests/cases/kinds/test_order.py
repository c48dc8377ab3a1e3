from collections import Counter
from functools import cache
from itertools import permutations
from random import Random
from statistics import median

import pytest
from pydantic import ValidationError

from cases.logic import generator, proof, reasoning
from cases.logic.formulas import all_of, is_
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.order import rows, search, sentences
from cases.logic.kinds.order.facts import SORTS, came, true_facts
from cases.logic.kinds.order.nouns import Nouns
from cases.logic.kinds.order.puzzle import Order
from cases.logic.solver import solver_for
from games.detective.rules import verdict
from tests.cases import specs
from tests.cases.kinds import order_reader
from tests.cases.second_solver import value
from tests.games.detective.desk import Desk

SPOT = "an der Uhr"


@cache
def cases(difficulty, suspects):
    return [case for seed in range(6) for case in specs.each_culprit(seed, difficulty, suspects, "order")]


@cache
def proofs(difficulty, suspects):
    return [reasoning.arguments(case, case.cards) for case in cases(difficulty, suspects)]


def every_case():
    return [case for level in specs.LEVELS for size in Order.sizes for case in cases(level, size)]


def rows_of(formula, names):
    def world(row):
        return {f"visit/{name}": str(visit) for visit, name in enumerate(row, 1)}

    return {row for row in permutations(names) if value(formula, world(row))}


@pytest.mark.parametrize("sort", SORTS)
def test_every_wording_means_its_formula_whoever_says_it(sort):
    row, random = ("Dr. Bo", "{a}", "de Vries", "Eli", "Ada"), Random(1)
    fact = random.choice(list(true_facts(sort, len(row))))
    meant = rows_of(fact.formula(row), row)
    assert row in meant
    for speaker in (*fact.names(row), "Quirin"):
        texts = {sentences.statement(fact, row, speaker, SPOT, random) for _ in range(30)}
        assert len(texts) >= len(sentences.WORDINGS[sort])
        assert not [text for text in texts if speaker in text or text.startswith("ich")]
        assert all(order_reader.rows_allowed(text, speaker, row, SPOT) == meant for text in texts)


def test_a_statement_that_leaves_the_order_open_names_its_animals_in_either_order():
    fact, random = next(true_facts("next_to", 4)), Random(1)
    texts = [sentences.statement(fact, specs.NAMES[:4], "Dex", SPOT, random) for _ in range(20)]
    assert {text.split()[0] for text in texts} == {"Ada", "Bo"}


def test_a_find_shows_what_it_is_said_to_prove():
    for case in every_case():
        count = len(case.suspects)
        for card in (card for card in case.cards if card.is_deciding):
            meant = {visit for visit in range(1, count + 1) if value(card.formula, {"deed": str(visit)})}
            assert order_reader.visits_allowed(card.text.removesuffix(card.follows), count) == meant, card.text
            assert order_reader.visits_said(card.follows, count) == meant


def test_statements_are_spread_evenly():
    for case in every_case():
        told = Counter(card.speaker for card in case.cards)
        counts = [told[name] for name in case.suspect_names]
        assert max(counts) - min(counts) <= 1
        assert counts.count(0) <= 1


@pytest.mark.parametrize("suspects", Order.sizes)
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_the_proof_is_as_hard_as_was_asked_for_whoever_did_it(difficulty, suspects):
    for steps in proofs(difficulty, suspects):
        if (difficulty, suspects) == ("knifflig", 4):
            assert sum(len(step.cards) > 1 for step in steps) >= 2
        else:
            assert proof.level(steps) == difficulty


def test_knifflig_needs_more_cards_but_has_hardly_more_to_read():
    def needed(level):
        return median(len({card for step in steps for card in step.cards}) for steps in proofs(level, 5))

    def words(level):
        return median(sum(len(card.text.split()) for card in case.cards) for case in cases(level, 5))

    assert needed("leicht") <= needed("knifflig") >= 6
    assert words("knifflig") < 1.25 * words("leicht")


@pytest.mark.parametrize("suspects", Order.sizes)
def test_the_stored_rows_are_knifflig_and_the_search_finds_such(suspects):
    stored, judge = rows.hard_rows()[suspects], rows.rows_of(suspects)
    assert len({tuple(fact.sort for fact in facts) for facts in stored}) >= 25
    for facts in stored:
        assert all(SORTS[fact.sort](suspects, *fact.animals) for fact in facts)
        assert judge.is_varied(facts)
        assert judge.level(facts) == "knifflig"
    if suspects == 4:
        found = search.search(4, 4000, Random(4))
        assert found
        assert {search.line(facts) for facts in found} <= {search.line(facts) for facts in stored}


@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_each_step_follows_from_its_cards_and_the_steps_that_it_names(difficulty):
    for case, steps in zip(cases(difficulty, 5), proofs(difficulty, 5), strict=True):
        solver = solver_for(puzzle_of(case).logic())
        for number, step in enumerate(steps, 1):
            assert all(earlier < number for earlier in step.after)
            recalled = [one.formula for earlier in step.after for one in steps[earlier - 1].conclusions]
            drawn = all_of(*(one.formula for one in step.conclusions))
            assert solver.forces(solver.given([*recalled, *(card.formula for card in step.cards)]), drawn)
            assert not solver.forces(solver.given(recalled), drawn)
            assert step is steps[-1] or any(number in later.after for later in steps)
        assert f"{case.culprit} kam als " in steps[-1].text
        assert sorted([*steps[-1].clears, case.culprit]) == case.suspect_names


def test_whichever_cards_a_player_has_the_proof_clears_those_whom_they_clear():
    random = Random(1)
    for case in every_case()[::5]:
        known = [card for card in case.cards if random.random() < 0.8]
        cleared = [name for step in reasoning.arguments(case, known) for name in step.clears]
        assert sorted(cleared + reasoning.remaining(case, known)) == case.suspect_names


def test_conclusions_are_said_as_they_are_meant():
    puzzle = puzzle_of(cases("leicht", 5)[0])

    def said(name, entry, visits):
        return puzzle.say(
            [c for c in puzzle.conclusions() if (c.suspect, c.entry) == (name, entry) and c.column in visits]
        )

    assert said("Bo", "o", "3") == "Bo kam als Drittes."
    assert said("Bo", "x", "1") == "Bo kam nicht als Erstes."
    assert said("Bo", "x", "15") == "Bo kam weder als Erstes noch als Fünftes."
    assert said("", "x", "135") == "Die Tat geschah beim zweiten oder beim vierten Besuch."


def test_a_portrait_stands_in_one_place_and_a_place_holds_one_portrait():
    desk = Desk(cases("mittel", 4)[0])
    for suspect, column in (("", "1"), ("", "2"), ("Ada", "1"), ("Ada", "2"), ("Cleo", "3"), ("Bo", "3")):
        desk.do("mark", suspect=suspect, column=column, entry="o")
    assert {key for key, entry in desk.state.marks.items() if entry} == {"/2", "Ada/2", "Bo/3"}


@pytest.mark.parametrize(("way", "stars"), [("portrait", 3), ("crosses", 3), ("deed only", 2), ("all crossed", 2)])
def test_the_third_star_is_for_a_notebook_that_says_who_came_then(way, stars):
    desk = Desk(case := cases("mittel", 4)[0])
    desk.learn_everything()
    solver, worlds = reasoning.possible(puzzle_of(case), case.cards)
    [visit] = (
        visit for visit in "1234" if solver.forces(worlds, all_of(is_("deed", visit), came(case.culprit, visit)))
    )
    marks = {
        "portrait": [(case.culprit, visit, "o")],
        "crosses": [(name, visit, "x") for name in case.suspect_names if name != case.culprit],
        "deed only": [("", visit, "o")],
        "all crossed": [(name, column, "x") for name in case.suspect_names for column in "1234"],
    }
    for suspect, column, entry in marks[way]:
        desk.do("mark", suspect=suspect, column=column, entry=entry)
    desk.accuse(case.culprit)
    assert verdict.result(case, desk.state).stars == stars


def test_a_story_may_name_its_finds_like_the_games_own():
    key, kit = specs.kit_for(0, "order")
    words = kit.order | {"gift": {"thing": "Kaputter Wecker", "one": "einen Wecker"}}
    for level in specs.LEVELS:
        assert generator.fair_cases(specs.spec(1, level, 6, "order"), kit.but(order=words), "1", key)


def test_nouns_that_would_spoil_a_sentence_or_a_find_are_refused():
    words = specs.kit_for(0, "order")[1].order
    Nouns(order=words)
    swapped = {"before": words["after"], "after": words["before"]}
    for fault in (swapped, {"errand": "zum Gratulieren"}, {"after": words["before"]}, {"spot": "An der Uhr."}):
        with pytest.raises(ValidationError):
            Nouns(order=words | fault)
