import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from common.limits import LOCAL_COUNTS, Quota
from tests.load.services import Redis

QUOTA = Quota("test", times=5, seconds=600)


@pytest.fixture
def redis(settings, tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    with Redis(str(tmp_path)) as service:
        settings.REDIS_URL = service.url
        yield service


def taken_at_once(who):
    with ThreadPoolExecutor(8) as threads:
        return sum(threads.map(QUOTA.take, [who] * 40))


def test_simultaneous_requests_get_no_more_than_the_quota():
    assert (taken_at_once("anna"), QUOTA.is_spent("anna"), QUOTA.is_spent("ben")) == (5, True, False)


def test_redis_holds_the_counts_and_a_process_counts_for_itself_while_it_is_away(redis):
    assert taken_at_once("anna") == 5
    LOCAL_COUNTS.reset()
    assert QUOTA.is_spent("anna")
    redis.stop()
    assert taken_at_once("ben") == 5
    redis.start()
    assert taken_at_once("cleo") == 5
    LOCAL_COUNTS.reset()
    assert QUOTA.is_spent("cleo")


def test_refused_requests_do_not_prolong_the_window(monkeypatch):
    start = time.time()
    assert QUOTA.take("anna", 5)
    monkeypatch.setattr(time, "time", lambda: start + 590)
    assert not QUOTA.take("anna")
    monkeypatch.setattr(time, "time", lambda: start + 610)
    assert taken_at_once("anna") == 5


def test_only_wrong_guesses_count_and_past_the_limit_a_right_one_is_refused_too():
    assert all(QUOTA.allows_guess("anna", is_right=is_right) for is_right in [True] * 9 + [False] * 5)
    assert [QUOTA.allows_guess("anna", is_right=is_right) for is_right in (True, False)] == [False, False]
