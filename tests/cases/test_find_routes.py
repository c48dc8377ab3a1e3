"""A find away from the scene says how it got there, and that tells nothing."""

import re

import pytest

from cases.catalogue import find_routes
from cases.logic import generator
from cases.logic.kinds import all_kinds
from cases.logic.world import Location, Thing
from cases.media.art.animal_species import SPECIES
from cases.media.art.scenery_kinds import KINDS
from cases.sagas.logic.story import OF_A_STORY, built_in_stories
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.games.detective.desk import Desk

LINES = [line for pools in find_routes.LINES.values() for lines in pools.values() for line in lines]


def routes(case):
    return {(card.id, card.thing.name): find_routes.of(case, card) for card in case.cards if card.thing}


@pytest.mark.parametrize("kind", sorted(set(all_kinds()) - {"pictures"}))
def test_each_find_away_from_the_scene_has_one_that_is_the_same_whoever_did_it(kind):
    for seed in range(4):
        told = {}
        for case in specs.each_culprit(seed, "mittel", 5, kind):
            for find, route in routes(case).items():
                assert bool(route) == (case.card(find[0]).place != case.places[0].name)
                assert told.setdefault(find, route) == route


def test_the_lines_are_short_and_have_no_animal_in_them():
    assert find_routes.LINES["at"].keys() == KINDS.keys()
    assert len(set(LINES)) == len(LINES)
    assert [line for line in LINES if len(line) > 75] == []
    beings = "|".join(word for words in (*SPECIES, "tier jemand täter") for word in re.findall(r"\w+", words))
    assert [line for line in LINES if re.search(rf"\b({beings})(e|en|n|s)?\b", line.lower())] == []


def test_a_line_fits_the_thing_and_the_place():
    case, harbour = specs.case(1, "leicht", 4), Location(name="Hafen", where="im Hafen")
    card = next(card for card in case.cards if card.thing)

    def told(name):
        find = card.but(thing=Thing(name=name), place="Hafen")
        lying = case.but(cards=(find,), places=(case.places[0], harbour))
        return {find_routes.of(lying.but(seed=str(seed)), find) for seed in range(30)}

    light, heavy = find_routes.LINES["at"]["harbour"]
    for name, sort, local in (("Brief der Postbotin", "paper", light), ("Platter Fußball", "round", heavy)):
        assert {local} < told(name) <= {local, *find_routes.LINES["anywhere"][sort]}


def test_no_wind_blows_while_it_has_a_knot():
    for seed, kit in enumerate(built_in_stories()["knotted-wind"].episodes * 5):
        case = generator.generate(specs.spec(seed, "leicht", 4), kit, str(seed), kit_key=OF_A_STORY)
        assert [line for line in routes(case).values() if "wind" in line.lower()] == []


def test_the_find_and_the_bag_say_it(db):
    desk = Desk(specs.case(2, "leicht", 4), record=True)
    desk.search()
    told = [find.route for find in view(desk.case, desk.state, ME).finds if find.route]
    assert len(set(told)) == len(told) > 1
    for route in told:
        assert any(route in screen.partition("data-find")[2].partition("</template>")[0] for screen, _ in desk.shown)
        assert route in desk.shown[-1][0]
