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


def test_the_narrator_is_told_the_step_and_what_the_witch_means():
    village = narrate_to(Village("Wolf:werewolf Hexe:witch Anna Ben Cem", narrator="Erna"), "hunt").pick(Wolf="Anna")
    read = []
    for step, target in (("heal", "Ben"), ("heal", "Anna"), ("poison", "Hexe"), ("poison", "Ben")):
        view = narrate_to(village, step).pick(Hexe=target).view("Erna")
        read.append((view["prompter"].step, *view["backstage"].picks))
    assert read == [
        ("Schritt 2 von 3: Der Heiltrank der Hexe", "Hexe (Hexe) heilt niemanden."),
        ("Schritt 2 von 3: Der Heiltrank der Hexe", "Hexe (Hexe) heilt Anna."),
        ("Schritt 3 von 3: Das Gift der Hexe", "Hexe (Hexe) vergiftet niemanden."),
        ("Schritt 3 von 3: Das Gift der Hexe", "Hexe (Hexe) vergiftet Ben."),
    ]


def test_the_narrator_is_asked_before_she_cuts_anyone_off(village):
    narrate_to(village, "hunt").pick(Wolf="Anna", Sina="Anna", Jan="Ben", Anna="Ben", Ben="Anna")
    assert village.view("Erna")["prompter"].is_early
    assert not village.pick(Cem="Anna").view("Erna")["prompter"].is_early
    assert village.leave("Ben").view("Erna")["prompter"].waiting == "Warten auf Jan und Anna …"


def test_everyone_is_told_when_the_narrators_phone_drops_unless_it_is_only_locked_by_day(village):
    erna = frozenset({village.id("Erna")})
    for name in ("Anna", None):
        assert village.view(name)["narration"].missing_narrator == ""
        assert village.view(name, away=erna, dozing=erna)["narration"].missing_narrator == "Erna"
    narrate_to(village, "day")
    assert village.view(away=erna, dozing=erna)["narration"].missing_narrator == ""
    assert village.view(away=erna, moderates=True)["host-desk"].offers_app_narrator


def test_the_host_lets_the_app_stand_in_until_the_narrator_takes_over_again(village):
    narrate_to(village, "hunt").now += 100
    once = village.host("let_app_narrate").state
    assert village.deadline == village.now + 20
    village.now += 1
    assert village.host("let_app_narrate").state == once
    assert village.id("Erna") in GAME.seated(village.state)
    for name, action in (("Erna", "narrate"), ("Wolf", "narrate_again")):
        with pytest.raises(Refused):
            village.act(name, action)
    assert village.act("Erna", "narrate_again").deadline - village.now >= 600
    assert village.id("Erna") not in GAME.seated(village.host("let_app_narrate").leave("Erna").state)
    with pytest.raises(Refused):
        village.host("let_app_narrate")


def test_a_pause_that_nobody_could_end_is_refused(village):
    with pytest.raises(Refused):
        village.host("pause", paused=True)
    assert village.leave("Erna").host("pause", paused=True).deadline is None
