"""Nora is the Nachtwächter, between Lea and Rolf."""

import pytest

from tests.games.werewolf.village import Village


def between(lea, rolf):
    return Village(f"Nora:watchman Lea:{lea} Anna Wolf:werewolf Ben Cem Dora Rolf:{rolf}")


def counts(village):
    return [note.value for note in village.view("Nora")["role-card"].notes if note.kind == "watch"]


@pytest.mark.parametrize(
    ("lea", "rolf", "awake"),
    [
        ("villager", "villager", 0),
        ("hunter", "sleepwalker", 0),
        ("werewolf", "villager", 1),
        ("villager", "seer", 1),
        ("guard", "werewolf", 2),
    ],
)
def test_the_watchman_counts_real_actions_and_no_dreams(lea, rolf, awake):
    assert counts(between(lea, rolf).night(Wolf="Ben", Lea="Ben", Rolf="Ben")) == [awake]


def test_he_is_told_how_many_but_not_who():
    notes = [between(*roles).night(Wolf="Ben").notes("Nora") for roles in (("seer", ""), ("", "werewolf"))]
    assert notes == [["Von Rolf und Lea war genau eine Person wach."]] * 2


def test_amor_is_awake_in_the_first_night_only():
    assert counts(between("cupid", "").night(love="Anna Dora", Wolf="Ben").night(Wolf="Cem")) == [1, 0]


def test_the_witch_is_awake_when_she_uses_a_potion_and_counts_once():
    village = between("witch", "").night(Wolf="Ben").night(Wolf="Cem", heal="Cem", poison="Dora")
    assert counts(village) == [0, 1]


def test_his_neighbours_are_the_nearest_living_and_tonights_victim_is_one():
    village = between("", "").night(Wolf="Lea").condemn("Anna").night(Wolf="Ben")
    assert village.notes("Nora") == [
        "Von Rolf und Lea war niemand wach.",
        "Von Rolf und Wolf war genau eine Person wach.",
    ]


def test_a_dead_watchman_hears_no_more():
    assert len(counts(between("seer", "").night(Wolf="Nora").night(Wolf="Ben"))) == 1
