"""A trait that is drawn on the suspects is true, gives nothing away, and counts as known."""

from itertools import product

import pytest

from cases.logic import generator, outfit_words, reasoning
from cases.logic.case import Case
from cases.logic.kinds import dressed, puzzle_of
from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kit import built_in_kits
from cases.models.sealed import SealedCase
from games.detective.rules import verdict, view
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.games.detective.desk import Desk

pytestmark = pytest.mark.django_db
KEY, KIT = next((key, kit) for key, kit in built_in_kits().items() if key.startswith("cabbage"))


def scarves(seed=1, difficulty="leicht", suspects=4, kit=KIT):
    return generator.fair_cases(specs.spec(seed, difficulty, suspects), kit, str(seed), KEY)


def as_stored_earlier(case):
    stored = case.model_dump(mode="json")
    stored["setup"].pop("seen", None)
    for resident in stored["suspects"]:
        resident["who"].pop("outfit", None)
    for card in stored["cards"]:
        card.pop("is_seen", None)
        (card["thing"] or {}).pop("trace_of", None)
    return Case.model_validate(stored)


@pytest.mark.parametrize(("difficulty", "suspects"), list(product(specs.LEVELS, range(4, 8))))
def test_what_is_drawn_is_true_the_same_for_each_culprit_and_leaves_testimony_needed(difficulty, suspects):
    for seed in range(3):
        cases = scarves(seed, difficulty, suspects)
        assert len({case.suspects for case in cases}) == 1
        for case in cases:
            worn = {one.who.name: one.who.outfit for one in case.suspects if one.who.outfit}
            seen = [card for card in case.cards if card.is_seen]
            assert len(worn) == len(seen) == suspects * any(axis.name == "Schal" for axis in case.axes)
            assert worn or difficulty != "leicht"
            for card in seen:
                assert worn[card.suspect] == (outfit_words.piece_in(card.text.removeprefix(card.suspect)[:-1]),)
            traces = tuple(card.thing.trace_of for card in case.cards if card.thing and card.thing.trace_of)
            assert traces == worn.get(case.culprit, ())
            assert not any((card.kind, card.axis) == ("statement", "Schal") for card in case.cards)
            assert len(reasoning.remaining(case, [card for card in case.cards if card.thing or card.is_seen])) > 1


def test_of_two_traits_that_could_be_seen_only_one_is_drawn():
    nouns = Alibi.nouns_of(KIT).model_dump()
    for value, colour in zip(nouns["axes"][1]["values"], ("gelbe", "grüne"), strict=True):
        value["has"] = f"trägt {colour} Stiefel"
    for case in scarves(suspects=5, kit=KIT.but(**nouns)):
        assert [len(one.who.outfit) for one in case.suspects] == [1] * 5


def test_three_stars_take_neither_asking_for_the_scarves_nor_copying_them():
    desk = Desk(scarves()[0])
    desk.learn_everything()
    assert not any(card.is_seen for card in desk.state.collected(desk.case))
    assert not desk.state.within_reach(desk.case)
    desk.fill_notebook()
    desk.state = desk.state.but(marks={key: entry for key, entry in desk.state.marks.items() if "Schal" not in key})
    desk.accuse(desk.case.culprit)
    assert verdict.result(desk.case, desk.state).stars == 3
    cards = [card for step in view.view(desk.case, desk.state, ME).resolution.steps for card in step.cards]
    assert "Das sieht man" in {card.label for card in cards}
    assert not any(card.was_missed for card in cards)


def test_the_notebook_shows_and_names_each_scarf_from_the_start():
    desk = Desk(scarves()[0], record=True)
    for card in (card for card in desk.case.cards if card.is_seen):
        assert f'alt="{card.suspect}, Schal: {card.value}"' in desk.shown[-1][0]
        desk.do("mark", suspect=card.suspect, column="Schal", entry=card.value)
        assert view.view(desk.case, desk.state, ME).cell(card.suspect, "Schal").support == "supported"


def test_a_wrong_entry_from_before_the_pictures_can_still_be_changed():
    desk = Desk(scarves()[0], record=True)
    card = next(card for card in desk.case.cards if card.is_seen and card.value == "gepunktet")
    desk.do("mark", suspect=card.suspect, column="Schal", entry="gestreift")
    assert f'aria-label="{card.suspect}, Schal: gestreift' in desk.shown[-1][0]


def test_any_animal_points_out_what_can_be_seen():
    desk = Desk(scarves()[0])
    card = next(card for card in desk.case.cards if card.is_seen and card.suspect == "Bo")
    for name in ("Ada", "Cleo", "Dex"):
        desk.visit(name)
        desk.do("ask", text="Welchen Schal trägt Bo?")
        assert card.text in desk.state.talk[-1].reply


def test_a_case_stored_without_pictures_gets_them_and_its_play_goes_on():
    case = scarves()[0]
    desk = Desk(earlier := as_stored_earlier(case))
    desk.learn_everything()
    assert puzzle_of(earlier).seen is None
    desk.case, desk.record = SealedCase.keep(earlier).open(), True
    assert desk.case == case == dressed(case)
    assert sorted(card.id for card in desk.state.cards(case)) == [card.id for card in case.cards]
    desk.fill_notebook()
    desk.accuse(case.culprit)
    assert verdict.result(case, desk.state).stars == 3


def test_a_stored_case_stays_as_it_is_where_pictures_and_papers_would_solve_it():
    earlier = as_stored_earlier(scarves()[0])
    alibi, find = next(c for c in earlier.cards if c.kind == "alibi"), next(c for c in earlier.cards if c.thing)
    on_paper = alibi.but(speaker=None, thing=find.thing, place=find.place)
    earlier = earlier.but(cards=tuple(on_paper if card == alibi else card for card in earlier.cards))
    assert dressed(earlier) == earlier


def test_a_trace_of_another_colour_than_the_drawing_keeps_its_plain_icon():
    earlier = as_stored_earlier(scarves()[0])
    cards = tuple(c.but(text=f"Ein grüner Faden. {c.follows}") if c.kind == "trace" else c for c in earlier.cards)
    assert not any(card.thing.trace_of for card in dressed(earlier.but(cards=cards)).cards if card.thing)
