"""Leaving for good: out at the next phase change, with no shot and no heartbreak."""

import pytest

from games.werewolf.rules.roles import ROLES
from tests.games.werewolf.village import Village

TABLE = (
    "Anna:villager Wolf:werewolf Sina:seer Hexe:witch Jan:hunter Amor:cupid Gerd:guard Nora:watchman "
    "Sami:sleepwalker Ulf:werewolf Ben Cem Dora Emil Fritz Gabi"
)
HOLDERS = dict(reversed(seat.split(":")) for seat in TABLE.split()[:9])
# None of the nine comes to harm: the wolves take Ben, and the village condemns Cem in a run-off.
SCRIPT = {
    "love": {"Amor": "Fritz Gabi"},
    "hunt": {"Ulf": "Ben", "Gerd": "Gerd"},
    "vote": {"Dora": "Cem", "Cem": "Dora"},
    "runoff": {"Dora": "Cem"},
}
PHASES = ("roles", "dusk", "love", "hunt", "heal", "poison", "stirring", "dawn", "day", "vote", "runoff", "verdict")
SMALL = "Wolf:werewolf Jan:hunter Amor:cupid Anna Ben Cem"


def played_to(phase):
    village = Village(TABLE)
    while village.pick(**SCRIPT.get(village.phase, {})).phase != phase:
        village.time_out()
    return village


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("role", ROLES)
def test_each_role_is_out_at_the_next_phase_change_and_the_match_goes_on(role, phase):
    name = HOLDERS[role]
    village = played_to(phase).leave(name)
    assert (village.phase, name in village.living) == (phase, True)
    village.time_out()
    assert name in village.dead
    assert village.phase == (*PHASES, "dusk")[PHASES.index(phase) + 1]
    assert f"{name} hat das Dorf verlassen. {name} war {ROLES[role].with_article}." in village.line
    assert village.state.shooters == ()
    assert name not in village.until("end").winners


@pytest.mark.parametrize("phase", ["shot", "aftermath"])
@pytest.mark.parametrize("role", [role for role in ROLES if role != "hunter"])
def test_each_role_can_leave_around_the_hunters_shot(role, phase):
    village = Village(TABLE).night(love="Fritz Gabi", Wolf="Jan", Gerd="Gerd").until(phase).leave(HOLDERS[role])
    assert set(village.time_out().dead) == {"Jan", HOLDERS[role]}
    assert village.until("day").winners is None


def test_a_leavers_role_stays_hidden_if_roles_are_not_revealed():
    village = Village(SMALL, reveal_roles=False).leave("Jan").time_out()
    assert "Jan hat das Dorf verlassen." in village.line
    assert "Jäger" not in village.line


@pytest.mark.parametrize("phase", ["hunt", "stirring", "day"])
def test_a_leaving_lover_breaks_no_heart(phase):
    village = Village(SMALL).until("love").pick(Amor="Anna Ben").until("hunt").pick(Wolf="Cem")
    assert village.until(phase).leave("Anna").until("vote").dead == ["Anna", "Cem"]


def test_a_victim_who_leaves_before_dawn_neither_shoots_nor_breaks_a_heart():
    village = Village(SMALL).until("love").pick(Amor="Jan Ben").until("hunt").pick(Wolf="Jan").time_out()
    village.leave("Jan").time_out().time_out()
    assert (village.phase, village.dead) == ("day", ["Jan"])


def test_a_dead_hunter_who_leaves_before_his_turn_gets_none():
    village = Village(SMALL).night(love="Anna Ben", Wolf="Jan").leave("Jan")
    assert village.time_out().phase == "day"


def test_nobody_waits_for_a_hunter_who_leaves_while_aiming():
    village = Village(SMALL).night(love="Anna Ben", Wolf="Jan").until("shot").leave("Jan")
    assert (village.phase, village.dead) == ("aftermath", ["Jan"])
    assert village.time_out().phase == "day"


@pytest.mark.parametrize("phase", ["roles", "dusk", "hunt", "dawn", "day", "verdict"])
def test_the_village_wins_when_the_last_wolf_leaves_and_is_told_why(phase):
    village = Village("Wolf:werewolf Anna Ben Cem Dora").until(phase).leave("Wolf").time_out()
    assert village.state.winner == "village"
    assert "Wolf hat das Dorf verlassen." in village.line


@pytest.mark.parametrize(("phase", "telling"), [("stirring", "dawn"), ("vote", "verdict")])
def test_victory_waits_until_what_was_decided_has_been_told(phase, telling):
    village = Village("Wolf:werewolf Anna Ben Cem Dora").until(phase).leave("Wolf").time_out()
    assert (village.phase, village.winners) == (telling, None)
    assert village.time_out().state.winner == "village"


@pytest.mark.parametrize("role", [role for role in ROLES if role != "werewolf"])
def test_the_wolves_win_when_any_role_leaves_them_at_parity(role):
    village = Village(f"Wolf:werewolf Ulf:werewolf Anna:{role} Ben Cem").until("dusk").leave("Anna")
    assert village.time_out().winners == ["Wolf", "Ulf"]


def test_a_leaver_does_not_rob_the_hunter_of_his_shot():
    village = Village("Wolf:werewolf Ulf:werewolf Jan:hunter Anna Ben Cem").night(Wolf="Jan").leave("Cem")
    assert village.shoot("Ulf").time_out().phase == "day"


def test_leaving_can_leave_the_mixed_couple_alone_or_nobody():
    village = Village(SMALL).night(love="Wolf Anna", Wolf="Cem").until("day")
    assert village.leave("Jan").leave("Amor").leave("Ben").time_out().winners == ["Wolf", "Anna"]
    village = Village(SMALL)
    for name in village.living:
        village.leave(name)
    assert village.state.winner == "draw"


def test_someone_back_before_the_phase_changes_plays_on_and_later_does_not():
    village = Village(SMALL).leave("Jan").leave("Anna").arrive("Jan").time_out()
    assert village.arrive("Anna").time_out().dead == ["Anna"]


def test_a_pause_holds_even_when_the_last_one_awaited_leaves():
    village = Village(SMALL)
    for name in village.living[:-1]:
        village.act(name, "ready")
    assert village.host("pause", paused=True).leave("Cem").phase == "roles"
    assert village.host("pause", paused=False).phase == "dusk"
