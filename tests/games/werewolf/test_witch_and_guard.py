"""Those who stand between the wolves and their victim: witch, guard and the sleepwalker himself."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

TABLE = "Wolf:werewolf Hexe:witch Gerd:guard Sami:sleepwalker Anna Ben Cem Jan:hunter"


@pytest.fixture
def village():
    return Village(TABLE)


def shown_victim(village, name="Hexe"):
    circle = village.view(name)["circle"]
    victims = [chair.name for chair in circle.chairs if chair.in_focus]
    assert victims == [other for other in village.living if f"holen {other}" in circle.text]
    return victims


def test_the_witch_heals_the_victim_once(village):
    assert village.night(Wolf="Anna", Gerd="Cem", heal="Anna").dead == []
    assert village.night(Wolf="Anna", Gerd="Ben", heal="Anna").dead == ["Anna"]


def test_the_witch_poisons_once(village):
    assert village.night(Wolf="Cem", Gerd="Cem", poison="Anna").dead == ["Anna"]
    assert village.night(Wolf="Gerd", Gerd="Gerd", poison="Ben").dead == ["Anna"]


def test_an_attacked_witch_heals_herself(village):
    assert village.night(Wolf="Hexe", Gerd="Cem", heal="Hexe").dead == []


def test_a_dying_witch_still_poisons(village):
    assert village.night(Wolf="Hexe", Gerd="Cem", poison="Anna").dead == ["Hexe", "Anna"]


def test_the_witch_uses_both_potions_in_one_night(village):
    assert village.night(Wolf="Anna", Gerd="Cem", heal="Anna", poison="Ben").dead == ["Ben"]
    assert village.view("Hexe")["role-card"].belongings == ("Heiltrank leer, Gifttrank leer",)


@pytest.mark.parametrize("taps", [{}, {"heal": "Ben", "poison": "Hexe"}, {"heal": "Anna Ben", "poison": "Ben Hexe"}])
def test_a_witch_who_declines_or_does_nothing_keeps_her_potions(village, taps):
    assert village.night(Wolf="Anna", Gerd="Cem", **taps).dead == ["Anna"]
    assert village.night(Wolf="Ben", Gerd="Gerd", heal="Ben", poison="Cem").dead == ["Anna", "Cem"]


def test_the_witch_alone_sees_the_victim_and_only_while_she_has_the_heal(village):
    village.until("hunt").pick(Wolf="Anna", Gerd="Cem").time_out()
    assert shown_victim(village) == ["Anna"]
    assert shown_victim(village, "Ben") == []
    village.pick(Hexe="Anna").until("hunt").pick(Wolf="Ben", Gerd="Gerd")
    for step in ("heal", "poison"):
        assert shown_victim(village.until(step)) == []


def test_the_witch_sees_a_guarded_victim_and_guard_plus_heal_lives(village):
    village.until("hunt").pick(Wolf="Anna", Gerd="Anna").time_out()
    assert shown_victim(village) == ["Anna"]
    assert village.pick(Hexe="Anna").until("dawn").dead == []


def test_the_heal_does_not_stop_the_poison(village):
    assert village.night(Wolf="Anna", Gerd="Cem", heal="Anna", poison="Anna").dead == ["Anna"]


def test_someone_attacked_and_poisoned_dies_once(village):
    village.night(Wolf="Jan", Gerd="Cem", poison="Jan").shoot("Anna")
    assert village.time_out().phase == "day"


@pytest.mark.parametrize("name", ["Anna", "Gerd"])
def test_the_guard_stops_the_wolves_at_any_door_including_his_own(village, name):
    assert village.night(Wolf=name, Gerd=name).dead == []


def test_the_guard_stops_neither_poison_nor_shot_nor_vote(village):
    assert village.night(Wolf="Anna", Gerd="Anna", poison="Anna").dead == ["Anna"]
    assert "Ben" in village.night(Wolf="Jan", Gerd="Ben").shoot("Ben").dead
    assert "Cem" in village.night(Wolf="Cem", Gerd="Cem").condemn("Cem").dead


def test_the_shield_lasts_one_night(village):
    assert village.night(Wolf="Anna", Gerd="Anna").night(Wolf="Anna", Gerd="Ben").dead == ["Anna"]


@pytest.mark.parametrize("name", ["Anna", "Gerd"])
def test_the_guard_never_guards_the_same_player_twice_running(village, name):
    village.night(Wolf=name, Gerd=name).until("hunt")
    with pytest.raises(Refused):
        village.pick(Gerd=name)
    village.pick(Wolf="Ben", Gerd="Ben").until("dawn")
    assert village.night(Wolf=name, Gerd=name).dead == []


def test_a_guard_who_does_not_pick_guards_at_random_but_not_twice_running():
    guarded = set()
    for seed in range(60):
        village = Village(TABLE, seed=seed).night(Wolf="Anna", Gerd="Anna").night(Wolf="Ben")
        guarded.update(village.names(village.state.night.guarded))
    assert guarded == set(village.seats) - {"Anna"}


def test_the_sleepwalker_survives_the_first_attack_only(village):
    assert village.night(Wolf="Sami", Gerd="Anna").dead == []
    assert village.notes("Sami", "escape")
    assert village.night(Wolf="Sami", Gerd="Ben").dead == ["Sami"]


@pytest.mark.parametrize("rescue", [{"Gerd": "Sami"}, {"Gerd": "Anna", "heal": "Sami"}])
def test_the_sleepwalker_keeps_his_luck_when_someone_else_saves_him(village, rescue):
    assert village.night(Wolf="Sami", **rescue).night(Wolf="Sami", Gerd="Ben").dead == []


def test_the_sleepwalkers_luck_is_for_wolves_only():
    assert Village(TABLE).night(Wolf="Cem", Gerd="Cem", poison="Sami").dead == ["Sami"]
    assert Village(TABLE).night(Wolf="Cem", Gerd="Cem").condemn("Sami").dead == ["Sami"]
    assert Village(TABLE).night(Wolf="Jan", Gerd="Cem").shoot("Sami").dead == ["Sami", "Jan"]
