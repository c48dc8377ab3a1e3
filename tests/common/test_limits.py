import time

from django.core.cache import cache

from common.limits import Quota


def test_a_quota_still_counts_while_its_cache_is_away(monkeypatch):
    def away(*args):
        raise ConnectionError

    for method in ("get", "add", "incr"):
        monkeypatch.setattr(cache, method, away)
    quota, spent = Quota("cache-away", times=2, seconds=600), []
    for _ in range(2):
        quota.count("anna")
        spent.append(quota.is_spent("anna"))
    assert (spent, quota.is_spent("ben")) == ([False, True], False)


def test_a_window_that_ends_in_the_middle_of_a_count_opens_one_that_ends_too(monkeypatch):
    def as_redis_does_with_a_key_that_has_just_expired(key, times):
        cache.set(key, times, timeout=None)
        return times

    quota = Quota("just-expired", times=1, seconds=600)
    quota.count("anna")
    monkeypatch.setattr(cache, "incr", as_redis_does_with_a_key_that_has_just_expired)
    quota.count("anna")
    assert quota.is_spent("anna")
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert not quota.is_spent("anna")
