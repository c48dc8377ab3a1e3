"""Many tabs at the same moment, each with a database connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from cases.catalogue import wares
from cases.models.wares import Accessory
from games.detective.rules import moves
from games.detective.rules.actions import Proceed, Use
from games.detective.shop import wallet
from games.detective.solo import plays, profiles
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs

pytestmark = pytest.mark.django_db(transaction=True)
TABS = 5


def successes(task):
    start = Barrier(TABS)

    def tab(number):
        try:
            connection.ensure_connection()
            start.wait()
            return bool(task(number))
        except Refused:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(TABS) as pool:
        return sum(pool.map(tab, range(TABS)))


def test_tabs_at_once_pay_give_buy_and_use_once():
    profile = profiles.current("device")
    lenses = [wares.describe(Accessory.objects.create(name=str(n), effect="find", price=40)) for n in range(TABS)]
    assert successes(lambda tab: wallet.pay(profile, "saga", 130)) == 1
    assert successes(lambda tab: wallet.buy(profile, lenses[0].ref, price=40, earlier=0)) == 1
    assert successes(lambda tab: wallet.buy(profile, lenses[tab].ref, price=40, earlier=int(tab == 0))) == 2
    assert (wallet.balance(profile), sum(wallet.bag(profile).values())) == (10, 3)

    gift = wares.describe(Accessory.objects.create(name="Geschenk", effect="find"))
    assert successes(lambda tab: wallet.give(profile, "chapter", gift.ref)) == 1
    cases = [plays.start_new(profile, specs.case(tab, "leicht", 3)) for tab in range(TABS)]

    def act(tab, action):
        return plays.step(cases[tab].pk, "device", lambda case, state: moves.act(case, state, ME, action))

    assert successes(lambda tab: act(tab, Proceed(step="intro"))) == TABS
    assert successes(lambda tab: act(tab, Use(effect="find", ware=gift.ref, earlier=0))) == 1
    assert sum(len(play.open().learned) for play in profile.plays.all()) == 1
    assert gift not in wallet.bag(profile)
