from collections import Counter
from functools import cache
from random import Random
from statistics import mean, median

import pytest
from pydantic import ValidationError

from cases.logic import generator, proof, reasoning
from cases.logic.formulas import all_of
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.pairs import cards, riddles, search
from cases.logic.kinds.pairs.facts import every_fact
from cases.logic.kinds.pairs.grid import SPOT, THING, WHO, Item, allowed_by, grid_of
from cases.logic.kinds.pairs.nouns import Nouns, heading
from cases.logic.kinds.pairs.puzzle import Pairs
from cases.logic.kit import built_in_kits
from cases.logic.solver import solver_for
from games.detective.rules import verdict
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.cases.kinds.pairs_reader import Reader
from tests.cases.second_solver import value
from tests.games.detective.desk import Desk

ODD_NAMES = ("Dr. Bo", "{a}", "de Vries", "Eli")


@cache
def cases(difficulty, suspects):
    return [case for seed in range(6) for case in specs.each_culprit(seed, difficulty, suspects, "pairs")]


@cache
def proofs(difficulty, suspects):
    return [reasoning.arguments(case, case.cards) for case in cases(difficulty, suspects)]


def values_of(puzzle, world):
    """A reader's world as the variables of the formulas."""
    return {
        f"{axis}/{name}": next(phrase for phrase in phrases if heading(phrase) in row)
        for name, row in zip(puzzle.suspects, world, strict=True)
        for axis, phrases in (("spot", puzzle.spots), ("thing", puzzle.things))
    }


@pytest.mark.parametrize("sort", sorted({fact.sort for fact in every_fact(grid_of(4))}))
def test_every_wording_means_its_formula_whoever_says_it(sort):
    spec, random = specs.spec(1, "mittel", 4, "pairs"), Random(1)
    spec = spec.but(suspects=tuple(who.but(name=name) for who, name in zip(spec.suspects, ODD_NAMES, strict=True)))
    puzzle = Pairs.draw(spec, Pairs.nouns_of(built_in_kits()["leek-wand"]), [], random).puzzle
    reader = Reader(puzzle.rules()[0], ODD_NAMES)
    worlds = [(world, values_of(puzzle, world)) for world in random.sample(list(reader.worlds()), 60)]
    for fact in random.choices([fact for fact in every_fact(grid_of(4)) if fact.sort == sort], k=12):
        [card] = cards.statements(spec, [fact], puzzle.words(), puzzle.formulas(), random)
        meant = [value(card.formula, values) for _, values in worlds]
        for speaker in (*ODD_NAMES, "Quirin"):
            text = puzzle.words().statement(fact, speaker, random)
            assert speaker not in text
            assert text[0].isupper() or text.startswith(ODD_NAMES)
            assert list(map(reader.statement(text, speaker), (world for world, _ in worlds))) == meant, text


def test_a_statement_that_leaves_open_who_is_who_names_them_in_either_order():
    words, random = puzzle_of(cases("mittel", 4)[0]).words(), Random(1)
    fact = next(fact for fact in every_fact(grid_of(4)) if fact.sort == "split")
    texts = [words.statement(fact, "Quirin", random) for _ in range(30)]
    first, second = words.suspects[:2]
    spot_first = [text for text in texts if text.index(" war ") < text.index(" hatte ")]
    assert {text.index(first) < text.index(second) for text in spot_first} == {True, False}


@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_a_find_shows_what_it_is_said_to_prove(difficulty):
    for case in cases(difficulty, 4):
        puzzle = puzzle_of(case)
        reader = Reader(puzzle.rules()[0], puzzle.suspects)
        worlds = list(reader.worlds())[::23]
        for card in (card for card in case.cards if card.is_deciding):
            meant = [value(card.formula, {"culprit": "Ada", **values_of(puzzle, world)}) for world in worlds]
            for text in (card.text.removesuffix(card.follows), card.follows):
                assert [reader.find(text)(world[0]) for world in worlds] == meant, text


@pytest.mark.parametrize("suspects", Pairs.sizes)
def test_the_rules_that_lead_from_entry_to_entry_hold_in_every_world(suspects):
    everything = allowed_by(suspects, [])
    for _, claim, premises in grid_of(suspects).rules():
        assert allowed_by(suspects, [(claim, *(premise ^ 1 for premise in premises))]) == everything


@pytest.mark.parametrize("suspects", Pairs.sizes)
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_each_riddle_in_stock_has_its_one_solution_and_no_card_to_spare(difficulty, suspects):
    grid, lines = grid_of(suspects), riddles.stock()[f"{difficulty}/{suspects}"]
    assert len(set(lines)) == search.KEPT
    for riddle in map(riddles.Riddle.read, lines):
        ticks = [
            (grid.tick(Item(WHO, row[WHO]), Item(axis, row[axis])),) for row in riddle.truth for axis in (SPOT, THING)
        ]
        for spared in (None, *riddle.facts):
            clauses = [clause for fact in riddle.facts if fact != spared for clause in fact.clauses(grid)]
            assert (allowed_by(suspects, clauses) == allowed_by(suspects, ticks)) == (spared is None)
    mixes = Counter(tuple(fact.sort for fact in riddles.Riddle.read(line).facts) for line in lines)
    assert len(mixes) >= 20


def test_the_search_finds_a_riddle_that_comes_back_from_its_line():
    [riddle] = search.search(4, "mittel", 1, Random(4))
    assert riddles.Riddle.read(riddle.line()) == riddle
    assert riddle.line() == riddles.stock()["mittel/4"][0]


@pytest.mark.parametrize("suspects", Pairs.sizes)
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_the_proof_has_the_level_for_every_culprit_and_each_step_follows(difficulty, suspects):
    for case, steps in zip(cases(difficulty, suspects), proofs(difficulty, suspects), strict=True):
        assert proof.level(steps) == difficulty
        assert len(steps) <= search.LEVELS[difficulty].most_steps[suspects - 4]
        assert sorted([case.culprit, *(name for step in steps for name in step.clears)]) == case.suspect_names
        solver = solver_for(puzzle_of(case).logic())
        for number, step in enumerate(steps, 1):
            assert all(earlier < number for earlier in step.after)
            given = [one.formula for earlier in step.after for one in steps[earlier - 1].conclusions]
            formulas, drawn = [card.formula for card in step.cards], all_of(*(c.formula for c in step.conclusions))
            assert solver.forces(solver.given([*given, *formulas]), drawn)
            assert ("Angenommen" in step.text) >= (len(step.cards) > 1)


def test_harder_takes_more_of_the_cards_but_has_no_more_of_them():
    def needed(level):
        return [len({card for step in steps for card in step.cards}) for steps in proofs(level, 5)]

    assert mean(needed("leicht")) < min(mean(needed("mittel")), mean(needed("knifflig")))
    assert median(needed("knifflig")) >= 6
    assert {max(len(case.cards) for case in cases(level, 5)) for level in specs.LEVELS} == {12}


@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_with_cards_missing_the_proof_clears_just_those_whom_the_others_clear(difficulty):
    random = Random(3)
    for case in cases(difficulty, 4)[::2]:
        some = [card for card in case.cards if random.random() < 0.8]
        steps = reasoning.arguments(case, some)
        assert all(step.text for step in steps)
        cleared = [name for step in steps for name in step.clears]
        assert sorted([*cleared, *reasoning.remaining(case, some)]) == case.suspect_names


def test_a_tick_takes_the_place_of_those_in_its_row_and_column_and_stands_for_their_crosses():
    desk = Desk(cases("leicht", 4)[0])
    for suspect, column in (("Ada", "spot/0"), ("Bo", "spot/1"), ("Ada", "thing/1"), ("Ada", "spot/1")):
        desk.do("mark", suspect=suspect, column=column, entry="o")
    assert {key for key, entry in desk.state.marks.items() if entry} == {"Ada/spot/1", "Ada/thing/1"}
    shown = view(desk.case, desk.state, ME)
    ada, bo, *_ = shown.puzzle.blocks(shown.cell)[0].squares
    assert [[square.is_taken for square in row] for row in (ada, bo)] == [[1, 0, 1, 1], [0, 1, 0, 0]]


def test_the_entries_of_the_proof_earn_the_third_star_and_crosses_everywhere_do_not():
    case, steps = cases("knifflig", 5)[0], proofs("knifflig", 5)[0]
    cells = {cell[:2] for cell in puzzle_of(case).cells()}
    sound = [one[:3] for step in steps for one in step.conclusions if one[:2] in cells]
    for marks, stars in ((sound, 3), ([(*cell, "x") for cell in cells], 2)):
        desk = Desk(case)
        desk.state = desk.state.learning(ME, *case.cards)
        for suspect, column, entry in marks:
            desk.do("mark", suspect=suspect, column=column, entry=entry)
        desk.accuse(case.culprit)
        assert verdict.result(case, desk.state).stars == stars


def test_a_case_of_every_story_can_be_solved_from_its_words():
    for seed, (key, kit) in enumerate(built_in_kits().items()):
        if Pairs.is_served_by(kit):
            case = generator.generate(specs.spec(seed, "knifflig", 4, "pairs"), kit, key, kit_key=key)
            reader = Reader(puzzle_of(case).rules()[0], case.suspect_names)
            told = [reader.statement(card.text, card.speaker) for card in case.cards if card.speaker]
            finds = [reader.find(card.text) for card in case.cards if card.is_deciding]
            [world] = (world for world in reader.worlds() if all(holds(world) for holds in told))
            assert [case.culprit in row for row in world if all(fits(row) for fits in finds)] == [True], key


@pytest.mark.parametrize(
    ("side", "member", "error"),
    [
        ("things", "den Eimer", "singular noun"),
        ("things", "der rote Eimer", "singular noun"),
        ("spots", "am Feuerwehrhaus", "up to 10 letters"),
        ("spots", "auf der Kasse", "must all differ"),
    ],
)
def test_nouns_that_would_not_fit_are_refused(side, member, error):
    nouns = Pairs.nouns_of(built_in_kits()["leek-wand"]).model_dump(mode="json")
    nouns["pairs"][side][0]["members"][0] = member
    with pytest.raises(ValidationError, match=error):
        Nouns.model_validate(nouns)
