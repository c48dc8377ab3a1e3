import json
from types import SimpleNamespace

import pytest

from cases.catalogue.wares import describe
from cases.models.figures import Car
from cases.staging.scenes import Town
from cases.staging.towns import STANDARD_TOWN
from games.detective.rules.searching import spot_of
from games.detective.rules.view import view
from games.detective.shop import wallet
from games.detective.solo import profiles, town_3d
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.games.detective.desk import Desk

pytestmark = pytest.mark.django_db


@pytest.fixture
def desk():
    return Desk(specs.case(3, "mittel", 4).model_copy(update={"town": Town()}))


def setting(desk, profile=None):
    moment = SimpleNamespace(case=desk.case, play=SimpleNamespace(profile=profile))
    return town_3d.setting(moment, view(desk.case, desk.state, ME))


def test_only_the_investigation_of_a_chapter_with_a_town_is_walked(desk):
    assert json.loads(setting(desk).plan)["town"]["rows"] == list(STANDARD_TOWN)
    assert setting(Desk(specs.case(3, "mittel", 4))) is None
    desk.do("accuse", suspect=desk.case.culprit)
    assert setting(desk) is None


def test_the_town_stands_while_the_progress_changes(desk):
    before = setting(desk)
    place, spot = spot_of(desk.case, next(card for card in desk.case.cards if card.is_deciding))
    desk.do("search", place=place, spot=spot)
    after = setting(desk)
    progress = json.loads(after.progress)
    assert (after.key, after.plan) == (before.key, before.plan)
    here = [one.name for one in desk.case.places].index(place)
    prop = [prop["spot"] for prop in json.loads(after.plan)["places"][here]["props"]].index(spot)
    assert "wrapped" in json.loads(before.progress)["peeking"][here][prop]
    assert (progress["here"], progress["searched"][here][prop], progress["peeking"][here][prop]) == (here, True, False)


def test_the_town_tells_nothing_of_who_did_it(desk):
    cases = [case.but(town=desk.case.town) for case in specs.each_culprit(3, "mittel", 4)]
    assert len({setting(Desk(case)) for case in cases}) == 1


def test_the_detective_drives_the_car_in_the_garage(desk):
    profile = profiles.current("a-device")
    assert json.loads(setting(desk, profile).plan)["car"]["name"] == "Dienstwagen"
    wallet.give(profile, "gift", describe(Car.objects.create(name="Blitz")).ref)
    assert json.loads(setting(desk, profile).plan)["car"]["name"] == "Blitz"
