"""Lena arrives while a match is running."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import GAME, Village

TABLE = "Wolf:werewolf Ulf:werewolf Sina:seer Anna Ben Cem Dora Emil"


def lenas_roles(prepare, times):
    return [prepare(seed).admit("Lena").player("Lena").role for seed in range(times)]


def test_a_late_arrival_sees_only_what_is_public_even_in_ghost_mode():
    swapped = "Wolf Ulf:seer Sina:werewolf Anna:werewolf Ben Cem Dora Emil"
    one, other = (Village(table, ghosts=True).arrive("Lena").until("hunt") for table in (TABLE, swapped))
    one.pick(Wolf="Emil")
    other.pick(Anna="Emil")
    while one.phase != "dusk":
        assert one.view("Lena") == other.view("Lena") == one.view()
        one.time_out()
        other.time_out()
    assert one.id("Lena") not in GAME.seated(one.state)


def test_someone_admitted_by_day_is_dealt_in_at_nightfall():
    village = Village(TABLE).night(Wolf="Emil").until("day").admit("Lena").until("verdict")
    assert "Lena" not in village.living
    assert "Lena" in village.time_out().living
    assert village.view("Lena")["role-card"].is_new
    assert len({player.persona for player in village.state.players}) == 9
    village.act("Lena", "ready").until("hunt").pick(Lena="Anna")


def test_someone_admitted_at_nightfall_plays_that_night_and_later_waits_for_the_next():
    village = Village(TABLE).until("dusk").admit("Lena").until("hunt").admit("Mia")
    assert village.until("day").state.players[-1].name == "Lena"
    assert "Mia" in village.until("dusk").living


def test_a_late_arrival_is_a_wolf_with_the_wolves_share_of_the_living():
    def two_of_six(seed):
        return Village(TABLE, seed=seed).night(Wolf="Anna").condemn("Ben").until("dusk")

    roles = lenas_roles(two_of_six, 900)
    assert set(roles) == {"werewolf", "villager"}
    assert roles.count("werewolf") / 900 == pytest.approx(1 / 3, abs=0.045)


def test_a_late_arrival_is_no_wolf_if_that_would_end_the_game():
    def two_of_five(seed):
        return Village("Wolf:werewolf Ulf:werewolf Anna Ben Cem", seed=seed).until("dusk")

    assert set(lenas_roles(two_of_five, 40)) == {"villager"}


def test_a_crowd_of_late_arrivals_does_not_end_the_game_either():
    for seed in range(40):
        village = Village("Wolf:werewolf Ulf:werewolf Anna Ben Cem", seed=seed)
        for name in ("Lena", "Mia", "Nils", "Olga"):
            village.admit(name)
        assert village.until("dusk").time_out().phase == "hunt"


@pytest.mark.parametrize(("table", "leaver"), [("Anna Ben Cem", "Ulf"), ("Anna Ben Cem Dora", "Dora")])
@pytest.mark.parametrize("returns", [True, False])
def test_nor_does_a_late_arrival_end_it_while_someone_is_at_the_door(table, leaver, returns):
    for seed in range(30):
        village = Village(f"Wolf:werewolf Ulf:werewolf {table}", seed=seed).until("dusk").leave(leaver).admit("Lena")
        if returns:
            village.arrive(leaver)
        assert village.time_out().phase == "hunt"


def test_a_late_wolf_joins_the_pack():
    villages = (Village(TABLE, seed=seed).until("dusk").admit("Lena") for seed in range(50))
    village = next(village for village in villages if village.player("Lena").role == "werewolf")
    assert village.view("Wolf")["role-card"].belongings == ("Dein Rudel: Ulf und Lena",)
    assert village.view("Anna")["role-card"].deal == Village(TABLE).view("Anna")["role-card"].deal
    assert village.night(Lena="Cem").dead == ["Cem"]


def test_a_match_that_is_decided_takes_nobody_in():
    village = Village("Wolf:werewolf Anna Ben Cem Dora").night(Wolf="Anna").admit("Lena").condemn("Wolf").time_out()
    assert village.winners == ["Anna", "Ben", "Cem", "Dora"]


def test_someone_who_goes_again_before_nightfall_is_not_dealt_in():
    assert "Lena" not in Village(TABLE).admit("Lena").leave("Lena").until("dusk").living


def test_nobody_who_had_a_role_or_the_narrators_book_is_dealt_in_again():
    village = Village(TABLE, narrator="Erna").leave("Anna").leave("Erna").time_out().arrive("Anna")
    for name in ("Anna", "Erna"):
        with pytest.raises(Refused):
            village.admit(name)
    village.admit("Lena")


def test_the_table_holds_twenty():
    village = Village(" ".join(["Wolf:werewolf", *(f"Gast{number}" for number in range(18))])).admit("Lena")
    with pytest.raises(Refused):
        village.admit("Mia")


def test_the_host_may_reseat_only_when_someone_has_just_come():
    village = Village(TABLE).until("dusk")
    with pytest.raises(Refused):
        village.host("swap_seats", one=1, other=2)
    village.admit("Lena").host("swap_seats", one=village.id("Lena"), other=village.id("Sina"))
    assert (village.living[2], village.living[-1]) == ("Lena", "Sina")
    assert village.player("Sina").role == "seer"
    with pytest.raises(Refused):
        village.time_out().host("swap_seats", one=1, other=2)


@pytest.mark.parametrize("paused", [True, False])
def test_someone_admitted_at_the_last_moment_has_a_whole_dusk_to_read_their_card(paused):
    village = Village(TABLE).until("dusk")
    village.now += 56
    village.host("pause", paused=paused).admit("Lena").host("pause", paused=False)
    assert village.deadline == village.now + 60
    assert village.host("extend").admit("Mia").deadline == village.now + 80
