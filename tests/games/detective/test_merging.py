"""Two profiles of one child become one: everything adds up, and nothing is paid twice."""

import pytest
from django.test import Client

from cases.catalogue import wares
from cases.models.figures import Car
from cases.models.wares import Accessory
from games.detective.models import Profile
from games.detective.models.sagas import Journey
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import merging, people
from tests.cases.sagas.made import saga
from tests.games.detective.test_journeys import catalogue, set_out, solve
from tests.games.detective.test_pages import begin, prove

__all__ = ["catalogue"]
pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")]


def test_stars_and_coins_add_up_and_a_case_of_both_counts_once(client):
    tablet = Client()
    for browser in (client, tablet):
        prove(browser, begin(browser, daily=""))
        prove(browser, begin(browser, suspects=3))
    kept, other = Profile.objects.order_by("pk")
    merging.merge(kept.person, other.person)
    assert (profiles.album(kept).stars, wallet.balance(kept), Profile.objects.count()) == (9, 300, 1)


def test_a_saga_goes_on_from_the_later_place(client):
    row, tablet = saga(), Client()
    solve(set_out(client, row), "Fenja")
    ahead = set_out(tablet, row)
    solve(ahead, "Fenja")
    ahead.on_to("investigating")
    kept, other = Profile.objects.order_by("pk")
    further = other.journeys.get()
    merging.merge(kept.person, other.person)
    assert (Journey.objects.get(profile=kept), wallet.balance(kept)) == (further, wallet.PAY_BY_STARS[0])
    assert set_out(client, row).step == "investigating"


def test_purchases_add_up_and_what_was_spent_twice_leaves_no_debt():
    lens = wares.describe(Accessory.objects.create(name="Lupe", effect="find", price=40))
    car = wares.describe(Car.objects.create(name="Flitzer", price=20))
    kept, other = (profiles.current(device) for device in ("phone", "tablet"))
    for profile in (kept, other):
        wallet.pay(profile, "case/same", 100)
        wallet.buy(profile, car.ref, price=20, earlier=0)
        for earlier in range(2):
            wallet.buy(profile, lens.ref, price=40, earlier=earlier)
    merging.merge(kept.person, other.person)
    assert (wallet.balance(kept), wallet.bag(kept), wallet.purchases(kept)[car.ref]) == (0, {lens: 4}, 1)
    wallet.pay(kept, "case/next", 40)
    assert wallet.buy(kept, lens.ref, price=40, earlier=4)


def test_someone_who_never_investigated_gets_it_all_and_lends_the_name():
    other, kept = profiles.current("tablet"), people.create("phone", "Mia", None)
    wallet.pay(other, "case/one", 60)
    merging.merge(kept, other.person)
    assert (wallet.balance(profiles.playing("tablet")), people.playing("tablet").name) == (60, "Mia")
