"""Those who see everything. Erna narrates."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import GAME, Village

TABLE = "Wolf:werewolf Sina:seer Jan:hunter Anna Ben Cem"


@pytest.fixture
def village():
    return Village(TABLE, narrator="Erna")


def narrate_to(village, phase):
    while village.phase != phase:
        village.act("Erna", "narrate")
    return village


def test_the_narrator_holds_no_role_and_sees_everything_and_what_to_say(village):
    view = narrate_to(village, "hunt").pick(Wolf="Anna").view("Erna")
    assert "Erna" not in village.living
    assert "role-card" not in view
    assert ("Sina", "Seherin", True) in view["backstage"].roles
    assert view["backstage"].picks == ("Wolf (Werwolf) wählt Anna.",)
    assert view["narration"].line
    assert "backstage" not in village.view("Anna", moderates=True)


def test_the_app_keeps_quiet_while_a_person_narrates(village):
    assert not village.view("Wolf", moderates=True)["narration"].speech
    assert village.leave("Erna").view("Wolf", moderates=True)["narration"].speech


def test_only_the_narrator_advances_the_phases(village):
    for name in village.living:
        village.act(name, "ready")
    for action in ("narrate", "hurry"):
        with pytest.raises(Refused):
            village.act("Wolf", action)
    assert village.phase == "roles"
    assert village.act("Erna", "narrate").phase == "dusk"


def test_the_narrator_leads_to_the_end_but_neither_votes_nor_wins(village):
    narrate_to(village, "hunt").pick(Wolf="Anna")
    narrate_to(village, "vote").pick(Ben="Wolf")
    for wrong in ({"Erna": "Ben"}, {"Cem": "Erna"}):
        with pytest.raises(Refused):
            village.pick(**wrong)
    assert narrate_to(village, "end").winners == ["Sina", "Jan", "Anna", "Ben", "Cem"]


def test_a_long_timer_keeps_a_narrated_match_from_hanging(village):
    assert village.deadline - village.now >= 600
    assert village.until("end").winners is not None


@pytest.mark.parametrize(("phase", "seconds"), [("dusk", 60), ("hunt", 20), ("dawn", 14), ("day", 180), ("vote", 45)])
def test_the_app_takes_over_from_a_narrator_who_leaves_and_hands_back(village, phase, seconds):
    narrate_to(village, phase).now += 200
    assert village.leave("Erna").deadline == village.now + seconds
    assert village.id("Erna") not in GAME.seated(village.state)
    assert village.arrive("Erna").deadline - village.now >= 600
    assert village.act("Erna", "narrate").phase != phase


def test_a_phase_that_waited_only_for_the_narrator_ends_when_she_leaves(village):
    for name in village.living:
        village.act(name, "ready")
    assert village.leave("Erna").phase == "dusk"


def test_a_returning_narrator_ends_the_pause_since_the_host_has_no_clock_beside_her(village):
    village.leave("Erna").host("pause", paused=True).now += 100
    assert village.arrive("Erna").deadline - village.now >= 600
    assert village.act("Erna", "narrate").phase == "dusk"


@pytest.mark.parametrize("ghosts", [True, False])
def test_the_dead_see_everything_in_ghost_mode_only_and_never_vote(ghosts):
    village = Village(TABLE, ghosts=ghosts).night(Wolf="Anna").until("vote")
    assert ("backstage" in village.view("Anna")) == ghosts
    assert any(chair.role == "werewolf" for chair in village.view("Anna")["circle"].chairs) == ghosts
    assert "backstage" not in village.view("Ben")
    with pytest.raises(Refused):
        village.pick(Anna="Wolf")
    village.pick(Ben="Wolf")


def test_a_hunter_becomes_a_ghost_only_after_his_shot():
    village = Village(TABLE, ghosts=True).night(Wolf="Jan")
    assert "backstage" not in village.view("Jan")
    assert "backstage" not in village.until("shot").view("Jan")
    assert "backstage" in village.shoot("Anna").view("Jan")
