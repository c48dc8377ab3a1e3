from datetime import datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from cases.logic.variety import playable_kinds
from cases.models import Animal
from games.detective import housekeeping
from games.detective.models import Profile
from games.detective.solo import daily, profiles
from tests.games.detective.test_pages import act, begin, catalogue, guess

__all__ = ["catalogue"]
pytestmark = pytest.mark.django_db
# The clocks go forward on the Sunday after it.
MONDAY = datetime(2027, 3, 22, tzinfo=ZoneInfo("Europe/Berlin"))


@pytest.fixture
def on(monkeypatch):
    def set_clock(day, hours=12.0):
        moment = (MONDAY + timedelta(days=day, hours=hours)).astimezone(ZoneInfo("UTC"))
        monkeypatch.setattr(timezone, "now", lambda: moment)

    return set_clock


def solve(client):
    return guess(client, begin(client, daily=""))


def lose(client):
    play = begin(client, daily="")
    case = play.case.open()
    act(client, play, "proceed", step="intro")
    for innocent in [name for name in case.suspect_names if name != case.culprit][: case.accusations]:
        act(client, play, "accuse", suspect=innocent)
        act(client, play, "proceed", step="accused")
        screen = act(client, play, "proceed", step="cleared").json()["screen"]
    return screen


def streak():
    return daily.standing(Profile.objects.get()).streak


def test_the_week_gets_harder_and_the_kinds_take_turns(on):
    cases = []
    for day in range(8):
        on(day, 0.01)
        cases.append(daily.case_of_the_day())
        on(day, 23.99)
        assert daily.case_of_the_day() == cases[-1]
    assert [case.difficulty for case in cases] == [*["leicht"] * 2, *["mittel"] * 3, *["knifflig"] * 2, "leicht"]
    assert {case.kind for case in cases} == set(playable_kinds())
    assert all(one.kind != other.kind and one.kit != other.kit for one, other in pairwise(cases))


def test_a_small_catalogue_gets_a_smaller_case_and_too_small_a_one_the_cause(client, on):
    suspects = list(Animal.objects.filter(part=Animal.Part.SUSPECT, is_active=True))
    Animal.objects.filter(pk__in=[one.pk for one in suspects[3:]]).update(is_active=False)
    on(0)
    assert len(daily.case_of_the_day().open().suspects) == 3
    suspects[0].delete()
    on(1)
    assert "Ein Fall braucht 3 bis 8 Verdächtige" in client.post("/detective/", {"daily": ""}).text


def test_a_streak_grows_by_the_day_outlives_housekeeping_and_ends_with_a_day_left_out(client, on):
    on(0, 23.9)
    assert "<strong>1</strong> Tag in Folge" in solve(client)
    on(1, 0.1)
    assert "<strong>1</strong> Tag in Folge" in client.get("/detective/").text
    assert "<strong>2</strong> Tage in Folge" in solve(client)
    assert "<strong>2</strong> Tage in Folge" in solve(client)
    assert "in Folge" not in guess(client, begin(client))
    on(400)
    housekeeping.expire_unused()
    housekeeping.delete_unreachable()
    on(2, 23.9)
    assert streak() == 2
    on(3, 0.1)
    assert "in Folge" not in client.get("/detective/").text
    solve(client)
    assert streak() == 1
    profiles.reset(Profile.objects.get())
    assert streak() == 0


@pytest.mark.parametrize(("finished_on", "days"), [(2, 3), (3, 1)])
def test_a_case_counts_for_its_own_day_if_it_is_solved_by_the_end_of_the_next(client, on, finished_on, days):
    on(0)
    solve(client)
    on(1, 23.9)
    late = begin(client, daily="")
    on(2)
    assert "Löse heute noch den von gestern" in client.get("/detective/").text
    assert "Löse heute noch den von gestern" in solve(client)
    on(finished_on)
    guess(client, late)
    assert streak() == days


def test_a_lost_go_ends_the_streak_and_naming_the_known_culprit_does_not_mend_it(client, on):
    on(0)
    solve(client)
    on(1)
    assert "Morgen kannst du eine neue beginnen" in lose(client)
    on(1, 13)
    solve(client)
    assert streak() == 0
