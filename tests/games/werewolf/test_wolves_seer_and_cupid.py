"""The roles that must choose at night, and what chance chooses when they do not."""

from collections import Counter

import pytest

from games.werewolf.rules.roles import ROLES
from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

PACK = "Anna:werewolf Ben:werewolf Cem:werewolf Dora Emil Fritz Gabi Hans"
SEER = "Anna:werewolf Ben:seer Cem:witch Dora Emil"
CUPID = "Anna:werewolf Ben:cupid Cem Dora Emil Fritz"


def paws(village, name):
    return {chair.name: chair.picked_by for chair in village.view(name)["circle"].chairs if chair.picked_by}


def test_there_are_nine_roles_with_a_file_each():
    names = "Dorfbewohner Werwolf Seherin Hexe Jäger Amor Beschützer Nachtwächter Schlafwandler"
    assert [role.name for role in ROLES.values()] == names.split()
    assert all(type(role).__module__.endswith(f".{key}") for key, role in ROLES.items())


def test_a_villagers_dream_changes_nothing():
    village = Village(SEER).night(Anna="Dora", Emil="Anna", Dora="Cem")
    assert village.dead == ["Dora"]
    assert "Anna" in village.notes("Emil", "dream")[0]


def test_wolves_know_their_pack_and_nobody_else_does():
    village = Village(PACK)
    assert village.view("Anna")["role-card"].belongings == ("Dein Rudel: Ben und Cem",)
    assert village.view("Dora")["role-card"].pack == ()


def test_wolves_see_each_others_picks_live_and_may_change_them():
    village = Village(PACK).until("hunt").pick(Anna="Dora", Ben="Dora", Gabi="Hans")
    assert paws(village, "Cem") == {"Dora": ("Anna", "Ben")}
    assert paws(village, "Dora") == {}
    village.pick(Anna="Emil", Cem="Emil")
    assert paws(village, "Ben") == {"Emil": ("Anna", "Cem")}
    assert village.until("dawn").dead == ["Emil"]


def test_wolves_hunt_neither_each_other_nor_the_dead():
    village = Village(PACK).night(Anna="Dora").until("hunt")
    for spared in ("Anna", "Ben", "Dora"):
        with pytest.raises(Refused):
            village.pick(Anna=spared)
    assert village.pick(Anna="Emil").until("dawn").dead == ["Dora", "Emil"]


def test_the_dead_pick_nobody():
    village = Village(PACK).night(Anna="Dora").condemn("Cem").until("hunt")
    for name in ("Cem", "Dora"):
        with pytest.raises(Refused):
            village.pick(**{name: "Emil"})
    village.pick(Ben="Emil", Fritz="Emil")


def test_chance_settles_a_tie_among_those_picked():
    victims = Counter(Village(PACK, seed=seed).night(Anna="Dora", Ben="Emil").dead[0] for seed in range(100))
    assert set(victims) == {"Dora", "Emil"}
    assert min(victims.values()) >= 35


def test_chance_picks_the_victim_when_no_wolf_does():
    victims = Counter(Village(PACK, seed=seed).night().dead[0] for seed in range(200))
    assert set(victims) == {"Dora", "Emil", "Fritz", "Gabi", "Hans"}
    assert min(victims.values()) >= 25


def test_nobody_dies_before_dawn():
    village = Village(SEER).until("hunt").pick(Anna="Dora").until("poison").pick(Cem="Emil")
    assert village.until("stirring").dead == []
    assert village.time_out().dead == ["Dora", "Emil"]


@pytest.mark.parametrize(
    ("learns", "seen", "note"),
    [
        ("role", "Anna", "Anna ist ein Werwolf."),
        ("role", "Cem", "Cem ist die Hexe."),
        ("side", "Anna", "Anna ist ein Werwolf."),
        ("side", "Cem", "Cem ist kein Werwolf."),
    ],
)
def test_the_seer_alone_learns_the_role_or_the_side(learns, seen, note):
    village = Village(SEER, seer_learns=learns).night(Anna="Dora", Ben=seen)
    assert village.notes("Ben") == [note]
    assert not any(village.notes(name, "vision") for name in ("Anna", "Cem", "Dora", "Emil"))


def test_the_seer_gets_one_answer_however_often_she_changes_her_mind():
    village = Village(SEER).until("hunt").pick(Ben="Anna Cem Emil")
    assert village.notes("Ben") == []
    assert village.until("stirring").notes("Ben") == ["Emil ist ein Dorfbewohner."]


def test_the_seer_looks_at_anyone_but_herself():
    village = Village(SEER).until("hunt").pick(Ben="Anna")
    with pytest.raises(Refused):
        village.pick(Ben="Ben")


def test_a_seer_who_does_not_pick_sees_someone_at_random():
    seen = {Village(SEER, seed=seed).night().notes("Ben")[0].split()[0] for seed in range(30)}
    assert seen == {"Anna", "Cem", "Dora", "Emil"}


def test_lovers_learn_of_each_other_but_not_their_roles():
    village = Village(CUPID).night(love="Anna Cem", Anna="Fritz")
    assert village.notes("Cem") == ["Du bist in Anna verliebt. Ihr lebt und sterbt gemeinsam."]
    assert village.notes("Anna", "love") == ["Du bist in Cem verliebt. Ihr lebt und sterbt gemeinsam."]
    assert village.notes("Ben") == ["Du hast Anna und Cem verkuppelt."]
    assert village.notes("Dora", "love") == []


def test_amor_may_pick_himself():
    assert Village(CUPID).night(love="Ben Cem", Anna="Cem").dead == ["Ben", "Cem"]


def test_amors_last_two_picks_count_and_nobody_loves_themselves():
    village = Village(CUPID).night(love="Anna Cem Dora Dora", Anna="Fritz")
    assert village.names(village.state.lovers) == ["Cem", "Dora"]


@pytest.mark.parametrize("picked", ["", "Cem"])
def test_chance_fills_in_what_amor_left_open(picked):
    villages = [Village(CUPID, seed=seed).night(love=picked) for seed in range(20)]
    couples = {frozenset(village.names(village.state.lovers)) for village in villages}
    assert len(couples) > 2
    assert all(len(couple) == 2 and couple >= set(picked.split()) for couple in couples)


def test_amor_wakes_in_the_first_night_only():
    village = Village(CUPID)
    assert village.until("dusk").time_out().phase == "love"
    village.pick(Ben="Cem Dora").until("hunt").pick(Anna="Fritz")
    assert village.until("dusk").time_out().phase == "hunt"


def test_a_wolf_in_love_is_warned_before_the_first_hunt():
    village = Village("Anna:werewolf Ben:cupid Cem Dora Emil Fritz:werewolf Gabi").until("love")
    village.pick(Ben="Anna Cem")
    village.until("hunt")
    assert ["Du liebst jetzt Cem" in village.view(name)["circle"].text for name in ("Anna", "Fritz")] == [True, False]
