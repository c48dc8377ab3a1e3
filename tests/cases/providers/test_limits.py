from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F

from cases.models.providers import Outcome, ProviderCall, ProviderLimits
from cases.providers import ledger, prices, talking
from cases.providers.request import Failed
from tests.cases.providers.scenes import PLAYER, TURN, is_answered, is_available, outcomes, say, write_kit

SIBLING, STRANGER, STAFF = ("device-of-tom", PLAYER[1]), ("device-of-eva", "192.0.2.8"), ()


def spend(cents):
    assert is_answered(PLAYER)
    ProviderCall.objects.update(cost=cents * ledger.CENT)


@pytest.mark.parametrize(
    ("cents", "served", "cause"),
    [
        (90, [PLAYER, SIBLING, STRANGER, STAFF], None),
        (100, [SIBLING, STRANGER, STAFF], "player_limit"),
        (300, [STRANGER, STAFF], "address_limit"),
        (500, [], "day_limit"),
    ],
)
def test_each_limit_binds_whom_it_should_until_the_next_day(fake, cents, served, cause):
    spend(cents)
    assert [who for who in (PLAYER, SIBLING, STRANGER, STAFF) if is_answered(who)] == served
    assert len(fake.requests) == 1 + len(served)
    assert [outcome for outcome in outcomes() if outcome != "ok"] == ([cause] if cause else [])
    assert is_available() == bool(served)
    ProviderCall.objects.update(day=F("day") - timedelta(days=1))
    assert is_answered(PLAYER)


def test_calls_that_cost_nothing_are_limited_by_their_number(fake):
    ProviderLimits(per_day=10).save()
    ProviderCall.objects.bulk_create(ProviderCall(outcome=Outcome.OK) for _ in range(199))
    assert [is_answered(who) for who in (PLAYER, STRANGER)] == [True, False]


def test_a_call_that_could_pass_the_limit_is_not_made(fake):
    spend(90)
    assert write_kit() == (None, Outcome.PLAYER_LIMIT.label)
    assert say()


def test_a_daily_limit_of_nothing_switches_claude_off(fake):
    ProviderLimits(per_day=0).save()
    assert not is_available()
    assert not is_answered(STAFF)
    assert not fake.requests


def test_old_calls_are_forgotten(fake):
    for days in (2, 89):
        is_answered(PLAYER)
        ProviderCall.objects.update(day=F("day") - timedelta(days=days))
    is_answered(PLAYER)
    assert len(outcomes()) == 2


def test_reservations_on_many_connections_at_once_stay_within_the_limit(transactional_db):
    ProviderLimits(per_day=10).save()
    request = talking.voice_request(TURN)

    def reserve(number):
        with suppress(Failed):
            ledger.reserve(request, (f"device-{number}", f"address-{number}"))
        connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(reserve, range(24)))
    assert outcomes().count("running") == 10 * ledger.CENT // prices.highest_cost(request) > 1
