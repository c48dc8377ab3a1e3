import pytest

from cases.staging import towns
from cases.staging.scenes import STANDARD_ARENA, Town, World


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ((), "3 bis 14"),
        (("...", "..."), "3 bis 14"),
        (("..",) * 3, "3 bis 14"),
        (("." * 15,) * 3, "3 bis 14"),
        (("...",) * 15, "3 bis 14"),
        (("...", "....", "..."), "Reihe 2 ist nicht so lang"),
        (("...", "...", ".x."), "Reihe 3 steht das unbekannte Feld „x“"),
        (("HHH", "HPH", "HTH"), "Straßenfeld"),
    ],
)
def test_a_plan_that_is_no_town_says_why(rows, words):
    assert words in towns.problem(rows)
    assert towns.town_or_standard(Town(rows=rows)).rows == towns.STANDARD_TOWN


@pytest.mark.parametrize("rows", [("123", "T.P", "HHH"), ("." * 14,) * 14, towns.STANDARD_TOWN, STANDARD_ARENA])
def test_a_town_is_kept(rows):
    assert towns.problem(rows) == ""
    assert towns.unreachable(rows) == set()
    assert towns.town_or_standard(Town(rows=rows)).rows == rows


def test_streets_apart_from_the_largest_network_are_unreachable_even_if_corners_touch():
    assert towns.unreachable((".H..", "H.H.", "HHH.")) == {(0, 0), (1, 1)}
    assert towns.unreachable((".H.", "HHH", "HHH")) == {(0, 2)}


def test_an_arena_needs_nine_connected_streets_and_keeps_its_weather_either_way():
    world = World(surface="sand", sky="nebel")
    nine = Town(rows=("...", "...", "..."), world=world)
    assert towns.arena_or_standard(nine) == nine
    for rows in (("...", ".H.", "..."), ("..H..",) * 3, ()):
        assert towns.arena_or_standard(Town(rows=rows, world=world)) == Town(rows=STANDARD_ARENA, world=world)
