from collections import Counter
from functools import cache
from random import Random
from statistics import median

import pytest
from pydantic import ValidationError

from cases.logic import generator, proof, reasoning
from cases.logic.formulas import CULPRIT
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.counts import facts, sentences
from cases.logic.kinds.counts.drawing import FOUND, HARDEST_STEP, WEIGHTS
from cases.logic.kinds.counts.nouns import Nouns
from cases.logic.kinds.counts.puzzle import Headcounts
from cases.logic.kinds.counts.town_map import WAYS
from cases.logic.kit import built_in_kits, fill
from cases.logic.world import Location
from games.detective.rules import verdict
from tests.cases import specs
from tests.cases.kinds.counts_reader import Reader
from tests.cases.second_solver import value
from tests.games.detective.desk import Desk, sound_marks

STORY = Headcounts.nouns_of(built_in_kits()["travelling-snowman"]).counts


def puzzle_on(layout):
    wheres = {"Markt": "auf dem Markt", "Café": "im Café", "Hafen": "am Hafen"}
    places = tuple(Location(name=name, where=where) for name, where in wheres.items())
    names = ("Ada", "Dr. Bo", "{when}", "Dex")
    return Headcounts(suspects=names, moments=(STORY.before, STORY.after), places=places, layout=layout)


def reader_of(puzzle):
    return Reader(" ".join((puzzle.premise(), *puzzle.rules())), puzzle.suspects)


def values(puzzle, world, culprit=""):
    return {CULPRIT: culprit} | {
        f"{time}/{name}": puzzle.places[place].name
        for name, way in zip(puzzle.suspects, world, strict=True)
        for time, place in zip(("before", "after"), way, strict=True)
    }


@cache
def proofs(difficulty, suspects):
    cases = [case for seed in range(4) for case in specs.each_culprit(seed, difficulty, suspects, "counts")]
    return [(case, reasoning.arguments(case, case.cards)) for case in cases]


@pytest.mark.parametrize("layout", WAYS)
def test_the_rules_tell_the_ways_that_the_logic_allows(layout):
    puzzle = puzzle_on(layout)
    told = reader_of(puzzle).ways
    for way in WAYS["open"]:
        world = values(puzzle, [way] * 4)
        assert all(value(rule, world) for rule in puzzle.logic().rules) == (way in told)


def test_every_wording_means_what_its_formula_does():
    puzzle, random = puzzle_on("open"), Random(1)
    reader, found = reader_of(puzzle), {sort for sorts in FOUND.values() for sort in sorts}
    worlds = random.sample(reader.worlds(), 60)
    for fact in (*facts.facts_about(0, puzzle.town.everyone), *facts.headcounts()):
        wordings = list(sentences.SAID[fact.sort]) if fact.sort in WEIGHTS else []
        if fact.sort in found:
            lead = sentences.PAPER_LEADS[0] if fact.sort in sentences.PAPERS else sentences.TRAILS[fact.time][1]
            wordings += [sentences.FOLLOWS[fact.sort], *(f"{lead} {seen}" for seen in sentences.SEEN[fact.sort])]
        formula = facts.formula(puzzle.town, fact, 0)
        meant = [value(formula, values(puzzle, world)) for world in worlds]
        for wording in wordings:
            text = fill(wording, **sentences.slots(fact, STORY, puzzle.suspects, puzzle.places))
            is_true = reader.read(text)
            assert [is_true(world, "Ada") for world in worlds] == meant, text


@pytest.mark.parametrize("difficulty", ["mittel", "knifflig"])
def test_the_words_of_a_case_settle_both_maps_and_the_culprit(difficulty):
    for case, _ in proofs(difficulty, 4)[::3]:
        reader = reader_of(puzzle_of(case))
        told = [(reader.read(card.text), card.speaker) for card in case.cards if card.kind == "statement"]
        [world] = (world for world in reader.worlds() if all(is_true(world, who) for is_true, who in told))
        clues = [reader.read(card.text) for card in case.cards if card.is_deciding]
        assert [name for name in case.suspect_names if all(fits(world, name) for fits in clues)] == [case.culprit]


@pytest.mark.parametrize("suspects", Headcounts.sizes)
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_the_proof_is_as_hard_as_was_asked_whoever_did_it(difficulty, suspects):
    for case, steps in proofs(difficulty, suspects):
        assert max(len(step.cards) for step in steps) == HARDEST_STEP[difficulty]
        assert proof.level(steps) == difficulty
        told = Counter(card.speaker for card in case.cards if card.kind == "statement")
        assert {told[name] for name in case.suspect_names} <= {1, 2}
        assert len({card.thing.name for card in case.cards if card.is_deciding}) == 2


def test_harder_means_more_cards_in_the_proof_and_no_more_to_read():
    def medians(measure):
        return [median(measure(*one) for one in proofs(difficulty, 5)) for difficulty in specs.LEVELS]

    easy, middling, hard = medians(lambda _, steps: len({card for step in steps for card in step.cards}))
    assert easy <= min(middling, hard)
    assert hard >= 6
    easy, *harder = medians(lambda case, _: sum(len(card.text.split()) for card in case.cards if card.formula))
    assert max(harder) < 1.15 * easy


@pytest.mark.parametrize(("count", "has_scene"), [(3, True), (4, False)])
def test_the_scene_is_on_the_map_only_where_the_town_has_no_other_place(count, has_scene):
    places = tuple(Location(name=f"Ort {n}", where=f"am Ort {n}") for n in range(count))
    spec = specs.spec(1, "leicht", 4, "counts").but(places=places)
    case = generator.generate(spec, built_in_kits()["foam-fountain"], "1")
    assert (places[0] in puzzle_of(case).places) == has_scene


def test_a_token_moves_on_its_own_map_and_leaves_crosses_lying():
    desk = Desk(specs.case(1, "leicht", 4, "counts"))
    for column, entry in (("0/0", "o"), ("1/0", "o"), ("0/2", "x"), ("0/1", "o")):
        desk.do("mark", suspect="Ada", column=column, entry=entry)
    assert {key: entry for key, entry in desk.state.marks.items() if entry} == {
        "Ada/0/1": "o",
        "Ada/0/2": "x",
        "Ada/1/0": "o",
    }


def test_the_third_star_goes_to_tokens_or_to_the_entries_of_the_proof_and_not_to_one_token_or_a_blind_map():
    case, steps = proofs("knifflig", 5)[0]
    desk = Desk(case)
    desk.state = collected = desk.state.learning(next(iter(desk.state.actors)), *case.cards)

    def stars(marks):
        desk.state = collected
        for mark in marks:
            desk.do("mark", **mark)
        desk.accuse(case.culprit)
        return verdict.result(case, desk.state).stars

    tokens = [mark for mark in sound_marks(case, case.cards) if mark["entry"] == "o"]
    proved = [{"suspect": c.suspect, "column": c.column, "entry": c.entry} for s in steps for c in s.conclusions]
    blind = [{"suspect": name, "column": f"{time}/0", "entry": "o"} for name in case.suspect_names for time in (0, 1)]
    assert [stars(marks) for marks in (tokens, proved, tokens[:1], blind)] == [3, 3, 2, 2]


def test_a_story_needs_two_different_moments():
    assert Nouns(counts=STORY.model_dump())
    with pytest.raises(ValidationError, match="must differ"):
        Nouns(counts=STORY.but(after=STORY.before).model_dump())
