"""Playing a Bilderfall: its rules, its pages, and a room."""

from itertools import product
from random import Random

import pytest

from cases.logic.kinds.pictures import script
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.models import GameSettings
from cases.starter.catalogue import load_catalogue
from games.detective.models import Play, Profile
from games.detective.rules import verdict
from games.detective.rules.pictures.view import view
from games.detective.rules.searching import hidden_at
from games.detective.shop import wallet
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs
from tests.games.detective.desk import Desk
from tests.games.detective.test_pages import act, begin

SHAPES = list(product(specs.LEVELS, Pictures.sizes))


def tapping(seen, portrait):
    name = portrait.who.name
    return {
        "ask": {"type": "ask_picture", "animal": name, "question": seen.at_hand.feature},
        "flip": {"type": "mark", "suspect": name, "column": "", "entry": "x"},
        "flip_back": {"type": "mark", "suspect": name, "column": "", "entry": ""},
        "point": {"type": "accuse", "suspect": name, "evidence": [trace.id for trace in seen.traces]},
    }[portrait.tap]


def next_move(case, state, dice=None):
    """Where the hand points, or with `dice` any portrait."""
    seen, place = view(case, state, ME), case.places[0].name
    if state.step != "investigating":
        return {"type": "proceed", "step": state.step}
    if not seen.at_hand:
        return {"type": "search", "spot": min(n for n, c in hidden_at(case, place).items() if not state.knows(c.id))}
    return tapping(seen, dice.choice([one for one in seen.portraits if one.tap]) if dice else seen.following)


def follow_the_hand(desk):
    for taps in range(30):
        if desk.state.step == "over":
            return taps
        desk.do(**next_move(desk.case, desk.state))
    raise AssertionError("the hand leads in circles")


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_hand_leads_to_three_stars_whoever_did_it(shape):
    for case in specs.each_culprit(2, *shape, "pictures"):
        assert follow_the_hand(desk := Desk(case)) <= 16
        assert verdict.result(case, desk.state).stars == 3


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_after_any_tapping_about_the_hand_still_leads_to_a_solved_case(shape):
    for seed in range(25):
        desk, dice = Desk(specs.case(seed, *shape, "pictures")), Random(seed)
        for _ in range(5 + seed):
            desk.do(**next_move(desk.case, desk.state, dice))
            assert desk.state.step != "cleared" or view(desk.case, desk.state, ME).misfit
        follow_the_hand(desk)
        assert verdict.result(desk.case, desk.state).stars >= 1


def test_with_every_portrait_flipped_from_two_tabs_the_hand_brings_one_back():
    desk = Desk(specs.case(1, "mittel", 4, "pictures"))
    for spot in range(4):
        desk.do("search", spot=spot)
    for name in desk.case.suspect_names:
        desk.do("mark", suspect=name, column="", entry="x")
    assert view(desk.case, desk.state, ME).lines == (script.FLIP_BACK,)
    follow_the_hand(desk)


def test_nothing_depends_on_the_culprit_before_a_trace_is_found(db):
    shown = []
    for case in specs.each_culprit(3, "mittel", 4, "pictures"):
        desk = Desk(case, record=True)
        [stray] = (spot for spot, card in hidden_at(case, case.places[0].name).items() if not card.is_deciding)
        desk.do("search", spot=stray)
        desk.do("ask_picture", animal="Bo", question="time")
        shown.append(desk.shown)
    assert all(screens == shown[0] for screens in shown)


def test_moves_that_need_words_or_come_too_early_are_refused():
    desk = Desk(specs.case(1, "mittel", 4, "pictures"))
    for move, reason in (
        ({"type": "hint"}, "in einem Bilderfall nicht"),
        ({"type": "approach", "animal": "Bo"}, "in einem Bilderfall nicht"),
        ({"type": "accuse", "suspect": "Bo"}, "erst alle Spuren"),
        ({"type": "ask_picture", "animal": "Bo", "question": "Schuhgröße"}, "nicht fragen"),
    ):
        with pytest.raises(Refused, match=reason):
            desk.do(**move)
    assert desk.do("ask_picture", animal="Bo", question="time").state.learned
    alibis = Desk(specs.case(1, "leicht", 4))
    trait = next(card for card in alibis.case.cards if card.speaker and card.axis)
    with pytest.raises(Refused, match="nicht fragen"):
        alibis.do("ask_picture", animal=trait.speaker, question=trait.axis)


def solve(client, play):
    case = play.case.open()
    while (state := Play.objects.get(pk=play.pk).open()).step != "over":
        move = next_move(case, state)
        answer = act(client, play, move.pop("type"), **move)
    return answer


def test_the_one_button_resumes_pays_and_grows_with_the_child_until_an_adult_leaves(client, db):
    load_catalogue()
    GameSettings.objects.update_or_create(defaults={"intro": False})
    first = begin(client, pictures="")
    assert (first.open().step, begin(client, pictures="")) == ("intro", first)
    assert "Neuen Fall starten" not in client.get("/detective/").text
    cases = []
    for _ in range(7):
        cases.append((play := begin(client, pictures="")).case.open())
        solve(client, play)
    assert [len(cases[0].suspects), len(cases[-1].suspects), len({case.kit for case in cases})] == [3, 4, 7]
    assert wallet.balance(Profile.objects.get()) == 7 * wallet.PAY_BY_STARS[3]
    assert client.get("/detective/album/").text.count("Bilderfall") == 7
    client.post("/detective/", {"all_cases": ""})
    assert "Neuen Fall starten" in client.get("/detective/").text
