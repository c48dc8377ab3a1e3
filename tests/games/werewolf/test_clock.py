"""Every phase has a timer, and the host has a hand on it."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

TABLE = "Wolf:werewolf Hexe:witch Amor:cupid Anna Ben Cem Dora"


def test_timers_alone_carry_a_match_from_the_deal_to_its_winners():
    village = Village("Wolf:werewolf Anna Ben Cem Dora", night_seconds=30, day_seconds=100, vote_seconds=20)
    phases = []
    while not village.winners:
        phases.append((village.phase, village.deadline - village.now))
        village.time_out()
    assert [phase for phase, _ in phases[:9]] == [
        *("roles", "dusk", "hunt", "stirring", "dawn", "day", "vote", "verdict", "dusk")
    ]
    assert {("hunt", 30), ("day", 100), ("vote", 20)} <= set(phases)
    assert all(seconds > 0 for _, seconds in phases)
    assert village.winners == ["Wolf"]


def test_roles_are_confirmed_and_each_night_begins_with_all_the_living_ready():
    village = Village(TABLE)
    for phase in ("roles", "dusk"):
        for name in village.living:
            assert village.phase == phase
            village.act(name, "ready")
    village.pick(Amor="Anna Ben").time_out().pick(Wolf="Dora").until("dusk")
    with pytest.raises(Refused):
        village.act("Dora", "ready")
    for name in village.living:
        assert village.phase == "dusk"
        village.act(name, "ready")
    assert village.phase == "hunt"


def test_a_pause_stops_the_clock_and_all_taps():
    village = Village(TABLE).until("hunt")
    village.now += 5
    left = village.deadline - village.now
    assert village.host("pause", paused=True).deadline is None
    with pytest.raises(Refused, match="Pause"):
        village.pick(Wolf="Anna")
    village.now += 300
    village.host("pause", paused=True)
    village.now += 300
    assert village.host("pause", paused=False).deadline == village.now + left
    assert village.host("pause", paused=False).deadline == village.now + left
    village.pick(Wolf="Anna")


@pytest.mark.parametrize(("phase", "seconds"), [("day", 60), ("vote", 20), ("hunt", 20), ("dusk", 20)])
def test_the_host_extends_a_phase(phase, seconds):
    village = Village(TABLE).until(phase)
    before = village.deadline
    assert village.host("extend").deadline == before + seconds


def test_the_host_calls_the_vote_early():
    village = Village(TABLE).until("day").host("hurry")
    assert (village.phase, village.deadline) == ("vote", village.now + 45)


@pytest.mark.parametrize("phase", ["love", "hunt", "heal", "poison", "stirring", "vote"])
def test_the_host_cannot_cut_short_what_others_have_to_decide_or_read(phase):
    village = Village(TABLE).host("hurry")
    assert village.phase == "dusk"
    with pytest.raises(Refused):
        village.until(phase).host("hurry")
