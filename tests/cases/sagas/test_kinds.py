"""Which kind of puzzle a chapter is, and that making a saga again keeps it."""

from itertools import pairwise

import pytest

from cases.logic import fairness, variety
from cases.logic.kit import built_in_kits
from cases.sagas.logic import chapter_kinds, clues, edition, older_cases
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.draws import Draws
from cases.sagas.logic.plan import Chapter, Plan
from cases.sagas.logic.prose import built_in_prose
from cases.sagas.logic.story import built_in_stories
from tests.cases.sagas.plans import STOCK, cast, make

PLAN = Plan(seed="kinds", cast=cast(4), difficulty="leicht")


def remake(plan, draws):
    stock = STOCK.but(draws=draws)
    return edition.assemble(plan, stock, built_in_prose(plan, stock))


def messages(plan):
    return " ".join(conflict.message for conflict in conflicts(plan, STOCK))


@pytest.mark.parametrize("story", built_in_stories())
def test_neighbours_differ_and_the_finale_is_of_alibis(story):
    kinds = [case.kind for case in make(PLAN.but(seed=story, story=story, chapters=(Chapter(),) * 4))[1]]
    assert kinds[-1] == "alibi"
    assert all(one != other for one, other in pairwise(kinds))


def test_the_draw_looks_ahead_to_chapters_that_have_no_choice():
    for seed in "0123456789":
        assert chapter_kinds.draw(PLAN.but(seed=seed), STOCK, [["a", "b"]] * 3 + [["b"]]) == list("abab")


@pytest.mark.parametrize("kind", variety.playable_kinds())
def test_a_chosen_kind_is_fair_with_its_long_range_clue_and_tells_nothing_of_the_mastermind(kind):
    plan = PLAN.but(chapters=(Chapter(kind=kind),) * 2)
    made = [make(plan.but(mastermind=one.animal))[1][:-1] for one in plan.cast[:2]]
    for case, twin in zip(*made, strict=True):
        [far] = [card for card in case.cards if card.lasting]
        assert (case.kind, fairness.faults(case), far.formula, bool(far.place)) == (kind, [], None, True)
        assert [card for card in case.cards if not card.lasting] == [card for card in twin.cards if not card.lasting]


@pytest.mark.parametrize("kind", variety.playable_kinds().values(), ids=variety.playable_kinds())
def test_a_kind_that_does_not_suit_the_cast_or_the_chosen_story_is_a_conflict(kind):
    for size in (3, 4, 8):
        problem = messages(PLAN.but(cast=cast(size), chapters=(Chapter(), Chapter(kind=kind.key))))
        assert (f"Kapitel 2: Die Rätselart „{kind.title}“ braucht" in problem) == (size not in kind.sizes)
    for key in built_in_kits():
        problem = messages(PLAN.but(chapters=(Chapter(kit=key, kind=kind.key), Chapter())))
        assert ("Diese Geschichte gibt es nicht als" in problem) == (key not in variety.kits_for(kind.key))


def test_a_kind_that_is_gone_is_a_conflict():
    assert "Rätselarten gibt es nicht mehr" in messages(PLAN.but(chapters=(Chapter(kind="sudoku"), Chapter())))


def test_choosing_one_chapters_kind_leaves_the_others_as_they_are():
    made, cases = make(PLAN)
    _, changed = remake(PLAN.but(chapters=(Chapter(kind=cases[1].kind), Chapter(), Chapter())), made.draws)
    assert (changed[0].kind, changed[1:]) == (cases[1].kind, cases[1:])


def test_an_edition_from_before_the_kinds_keeps_every_case_that_the_curator_left_alone():
    made, cases = make(PLAN.but(chapters=(Chapter(kind="alibi"),) * 3))
    stored = made.draws.model_dump(exclude={"chapters": {"__all__": {"kind", "chosen"}}, "finale": {"kind"}})

    def aged(card):
        return card.but(text=f"Früher: {card.text} {card.follows}".strip(), follows="")

    earlier = made.but(plan=PLAN, draws=Draws.model_validate(stored), clues=tuple(map(aged, made.clues)))
    *chapters, finale = [case.but(cards=tuple(map(aged, case.cards)), setup={}, motive="Von früher.") for case in cases]
    before = [*map(clues.with_clue, chapters, earlier.clues), finale]

    def again(plan):
        return older_cases.kept(earlier, before, *remake(plan, earlier.draws), STOCK)

    assert again(PLAN)[1] == before
    now, (first, *others) = again(PLAN.but(chapters=(Chapter(motive="Aus Hunger."), Chapter(), Chapter())))
    assert (first.kind, first.motive, others, now.clues) == ("alibi", "Aus Hunger.", before[1:], earlier.clues)
    assert first.card(clues.FAR_ID).text == before[0].card(clues.FAR_ID).text
