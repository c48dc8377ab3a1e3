from functools import cache
from statistics import median

import pytest

from cases.logic import generator, reasoning
from cases.logic.formulas import all_of, guilty, is_
from cases.logic.kinds import puzzle_of
from cases.logic.solver import solver_for
from cases.logic.world import Location
from games.detective.rules import notebook, verdict
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.cases.kinds import liar_reader
from tests.games.detective.desk import Desk

SHAPES = [(difficulty, suspects) for difficulty in specs.LEVELS for suspects in (4, 5, 6)]


@cache
def puzzles(difficulty, suspects):
    return [specs.each_culprit(100 * suspects + seed, difficulty, suspects, "liar") for seed in range(6)]


def proofs(difficulty, suspects):
    return [reasoning.arguments(case, case.cards) for cases in puzzles(difficulty, suspects) for case in cases]


def speakers(step):
    return [card.speaker for card in step.cards if card.speaker]


def finds(step):
    return [card for card in step.cards if card.thing]


@pytest.mark.parametrize(("difficulty", "suspects"), [shape for shape in SHAPES if shape[1] < 6])
def test_the_words_say_what_the_formulas_do(difficulty, suspects):
    for cases in puzzles(difficulty, suspects):
        puzzle = puzzle_of(cases[0])
        solver, reader = solver_for(puzzle.logic()), liar_reader.Reader(puzzle.premise(), puzzle.suspects)
        place = {spot.where: spot.name for spot in puzzle.spots}
        worlds = [solver.given(is_(f"place/{n}", place[w]) for n, w in world.items()) for world in reader.worlds]

        def meant(formula, solver=solver, worlds=worlds):
            true = solver.where(formula)
            return {n for n, world in enumerate(worlds) if world & true}

        for card in (card for card in cases[0].cards if card.speaker):
            for name in puzzle.suspects:
                read = set(range(len(worlds))) if name == card.speaker else reader.statement(card.text, card.speaker)
                assert meant(all_of(card.formula, guilty(name))) == read, card.text
        for card in (card for case in cases for card in case.cards if card.is_deciding):
            sight = card.text.removesuffix(f" {card.follows}")
            assert meant(card.formula) == reader.sight(sight) == reader.follows(card.follows), card.text


@pytest.mark.parametrize(("difficulty", "suspects"), SHAPES)
def test_each_difficulty_has_its_proof_whoever_did_it(difficulty, suspects):
    for steps in proofs(difficulty, suspects):
        sizes, used = [len(step.cards) for step in steps], {card for step in steps for card in step.cards}
        joins_finds = any(len(finds(step)) == 2 for step in steps)
        if difficulty == "leicht":
            assert sizes == [3] or (len(sizes) == 2 and sizes[0] == 3 and not joins_finds)
        elif difficulty == "mittel":
            assert len(sizes) in (2, 3)
            assert 4 <= max(sizes) <= max(suspects, 5)
        else:
            assert len(sizes) in (2, 3)
            assert (min(sizes) >= 4, joins_finds, len(used) >= 6) == (True, True, True)


def test_harder_cases_need_more_cards_and_differ_in_their_pattern():
    def cards(difficulty):
        return median(len({card for step in steps for card in step.cards}) for steps in proofs(difficulty, 5))

    assert cards("leicht") <= cards("mittel") < cards("knifflig")
    for difficulty, fewest in (("leicht", 3), ("mittel", 6), ("knifflig", 6)):
        assert (
            len({tuple((len(speakers(s)), len(finds(s))) for s in steps) for steps in proofs(difficulty, 5)}) >= fewest
        )


@pytest.mark.parametrize(("difficulty", "suspects"), SHAPES)
def test_the_statements_fit_together_and_each_step_is_a_clash_with_no_card_to_spare(difficulty, suspects):
    for case in (case for cases in puzzles(difficulty, suspects) for case in cases):
        solver = solver_for(puzzle_of(case).logic())

        def can_be_true(cards, solver=solver):
            return bool(solver.given(card.formula[2] if card.speaker else card.formula for card in cards))

        assert can_be_true(card for card in case.cards if card.speaker)
        for step in reasoning.arguments(case, case.cards):
            assert not can_be_true(step.cards)
            assert all(can_be_true(set(step.cards) - {card}) for card in step.cards)
            assert case.culprit in speakers(step)
            assert step.clears
            assert all(name in step.text for name in (*speakers(step), *(card.thing.name for card in finds(step))))


def test_a_small_town_gets_further_places_and_never_the_scene():
    places = tuple(Location(name=name, where=f"im {name}") for name in ("Stadtbus", "Postamt", "Zoo"))
    case = generator.generate(specs.spec(1, "mittel", 4, "liar").but(places=places), specs.kit_for(1, "liar")[1], "1")
    assert sorted(puzzle_of(case).names()) == ["Kiosk", "Parkhaus", "Postamt", "Zoo"]


@pytest.fixture
def desk():
    """Its proof is two clashes, each of a find and two animals."""
    cases = (case for cases in puzzles("leicht", 4) for case in cases)
    desk = Desk(next(c for c in cases if [len(step.cards) for step in reasoning.arguments(c, c.cards)] == [3, 3]))
    desk.state = desk.state.learning(ME, *desk.case.cards)
    desk.steps = reasoning.arguments(desk.case, desk.case.cards)
    return desk


def write(desk, *groups):
    for number, group in enumerate(groups, 1):
        for name in group:
            desk.do("mark", suspect=name, column=f"clash {number}", entry="o")


def stars(desk, *groups, cited=()):
    before = desk.state
    write(desk, *groups)
    desk.accuse(desk.case.culprit, list({card.id for card in (*cited, *(c for c in desk.case.cards if c.is_deciding))}))
    result, desk.state = verdict.result(desk.case, desk.state), before
    return result.stars


def test_the_third_star_takes_clashes_that_are_real(desk):
    culprit, everyone = desk.case.culprit, desk.case.suspect_names
    first, second = map(speakers, desk.steps)
    [bystander] = set(everyone) - {*first, *second}
    assert stars(desk, first, second) == stars(desk, second, first) == 3
    # Whoever is cleared need not be marked again, and the cited cards can show the last clash.
    assert stars(desk, first, [culprit]) == stars(desk, first, cited=desk.steps[1].cards) == 3
    assert stars(desk) == stars(desk, first) == stars(desk, [culprit]) == stars(desk, everyone, everyone) == 2
    # True, once the case is solved, but these two do not clash.
    assert stars(desk, [culprit, bystander], [culprit]) == 2
    assert stars(desk, first, second, [bystander]) == 2


def test_a_clash_is_judged_by_the_players_cards_and_a_memo_never(desk):
    first = speakers(desk.steps[0])
    write(desk, first)
    for spot in puzzle_of(desk.case).names():
        desk.do("mark", suspect=first[0], column="where", entry=spot)
        assert view(desk.case, desk.state, ME).cell(first[0], "where").support == "unsupported"

    def supports(cards):
        entries = notebook.entries(puzzle_of(desk.case), desk.state.marks, cards)
        return {entry.support for entry in entries if entry.claim.column == "clash 1"}

    assert supports(desk.steps[0].cards) == {"supported"}
    assert supports(desk.steps[0].cards[1:]) == {"unsupported"}


def test_the_first_hint_names_the_find_and_no_animal(desk):
    hint = desk.do("hint").state.hint
    assert finds(desk.steps[0])[0].thing.name in hint
    assert not [name for name in desk.case.suspect_names if name in hint]


def test_an_animal_that_is_asked_where_it_was_gives_its_statement(desk):
    name = desk.case.suspect_names[0]
    desk.visit(name)
    assert desk.do("ask", text="Wo warst du?").turn.facts == tuple(c.text for c in desk.case.cards if c.speaker == name)


def test_guilty_and_innocent_insist_alike_and_only_over_cards_that_the_player_has(desk):
    [find], pair = finds(desk.steps[0]), speakers(desk.steps[0])
    said = {card.speaker: card for card in desk.case.cards}
    for name, other in (pair, pair[::-1]):
        for shown in (find, said[other]):
            desk.visit(name)
            turn = desk.do("show", card=shown.id).turn
            assert (turn.beat, turn.mood) == ("insists", "angry")
            assert f"„{find.thing.name}“ können {other} und ich nicht beide recht haben" in turn.facts[0]
    desk.visit(desk.steps[0].clears[0])
    assert desk.do("show", card=find.id).turn.beat != "insists"

    early = Desk(desk.case)
    early.state = early.state.learning(ME, find, said[pair[0]])
    early.visit(pair[0])
    assert early.do("show", card=find.id).turn.beat != "insists"
