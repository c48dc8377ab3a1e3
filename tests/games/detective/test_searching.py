import re
from random import Random

import pytest
from markupsafe import escape

from cases.logic.variety import playable_kinds
from cases.media.art.scenery_props import props
from games.detective.rules.searching import hidden_at
from games.detective.rules.state import Investigation
from games.detective.rules.together.bot import legwork
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.games.detective.desk import Desk


def stops(desk):
    return view(desk.case, desk.state, ME).stops


def spots(desk):
    return [(stop.place, spot) for stop in stops(desk) for spot in stop.spots]


@pytest.mark.parametrize("kind", playable_kinds())
def test_half_of_the_things_hold_a_find_every_place_has_one_and_exactly_the_finds_peek(kind):
    for seed in range(8):
        desk = Desk(specs.case(seed, "leicht", 4, kind))
        peeking = {(place.name, spot.number) for place, spot in spots(desk) if spot.peeks}
        assert peeking == {(p.name, spot) for p in desk.case.places for spot in hidden_at(desk.case, p.name)}
        assert len(peeking) < len(spots(desk)) <= 2 * len(peeking)
        assert all(stop.spots for stop in stops(desk))


@pytest.mark.parametrize(("difficulty", "shown"), [("mittel", {"colour"}), ("knifflig", set())])
def test_a_find_peeks_out_as_itself_only_where_that_tells_nothing(difficulty, shown):
    desk = Desk(specs.case(3, difficulty, 5, "order"))
    finds = [(spot.thing, hidden_at(desk.case, place.name)[spot.number]) for place, spot in spots(desk) if spot.peeks]
    assert {card.kind for thing, card in finds if thing == card.thing} == shown
    assert [thing for thing, card in finds if card.is_deciding and thing] == []


@pytest.mark.django_db
def test_a_search_in_vain_tells_that_things_joke_until_the_next_move():
    desk = Desk(specs.case(3, "mittel", 4), record=True)
    place, spot = next((place, spot) for place, spot in spots(desk) if not spot.peeks)
    desk.do("search", place=place.name, spot=spot.number)
    desk.do("hint")
    prop, ((told, _), (later, _)) = props(place)[spot.number], desk.shown[-2:]
    assert f"data-read>{escape(prop.joke)}<" in told
    assert (told.count(prop.surprise), told.count("data-joke="), later.count("data-joke=")) == (1, 1, 0)
    assert f"{prop.label} durchsuchen, schon durchsucht" in later


@pytest.mark.django_db
def test_a_screen_reader_is_told_of_a_peeking_find_until_it_is_found():
    desk = Desk(specs.case(3, "mittel", 4), record=True)
    place, spot = next((place, spot) for place, spot in spots(desk) if spot.peeks)
    desk.do("travel", place=place.name)
    desk.do("search", spot=spot.number)
    before, after = (re.findall(r'"([^"]+) durchsuchen, da guckt etwas hervor', page) for page, _ in desk.shown[-2:])
    assert set(before) - set(after) == {props(place)[spot.number].label}


def test_a_play_from_when_every_place_had_four_things_keeps_its_searches_and_its_finds():
    desk = Desk(specs.case(3, "mittel", 4))
    place = next(stop.place.name for stop in stops(desk) if stop.finds_left == 1)
    [(hiding, find)] = hidden_at(desk.case, place).items()
    in_vain = [[place, spot] for spot in range(4) if spot != hiding]
    stored = {"step": "investigating", "actors": {ME: {"place": place}}, "searched": in_vain}
    desk.state = Investigation.model_validate(stored)
    here = view(desk.case, desk.state, ME).here
    assert [(spot.is_searched, spot.peeks) for spot in here.spots] == [(n != hiding, n == hiding) for n in range(4)]
    assert desk.do(**legwork(view(desk.case, desk.state, ME), Random(1)).model_dump()).found == find
