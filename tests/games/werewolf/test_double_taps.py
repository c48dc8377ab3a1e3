"""Sending what a button sends twice does what sending it once does."""

import pytest

from tests.games.werewolf.village import Village

TABLE = "Wolf:werewolf Ulf:werewolf Amor:cupid Anna Ben Cem Dora"


@pytest.mark.parametrize(
    ("phase", "action", "fields"),
    [
        ("roles", "ready", {}),
        ("love", "pick", {"target": 4}),
        ("hunt", "write", {"text": "Anna?"}),
        ("day", "pause", {"paused": True}),
        ("day", "extend", {"beyond": 180}),
        ("vote", "pass", {}),
    ],
)
def test_a_second_tap_changes_nothing(phase, action, fields):
    village = Village(TABLE, whispers=True).until("love").pick(Amor="Ben Cem") if phase != "roles" else Village(TABLE)
    before = village.until(phase).state
    once = village.act("Amor", action, **fields).state
    village.now += 0.2
    assert before != once == village.act("Amor", action, **fields).state


def test_more_time_can_be_given_again_from_the_new_screen():
    village = Village(TABLE).until("day")
    for _ in range(2):
        village.host("extend", beyond=village.view("Wolf", moderates=True)["host-desk"].seconds)
    assert village.deadline == village.now + 300


def test_a_wolf_may_repeat_himself_in_answer_to_another():
    village = Village(TABLE, whispers=True).until("hunt")
    for name, text in (("Wolf", "Ja"), ("Anna", "Mäh"), ("Wolf", "Ja"), ("Ulf", "Ben?"), ("Wolf", "Ja")):
        village.act(name, "write", text=text)
    assert [text for _, text in village.view("Ulf")["whispers"].lines] == ["Ja", "Ben?", "Ja"]


@pytest.mark.parametrize("phase", ["dusk", "day"])
def test_admitting_twice_deals_in_once(phase):
    village = Village(TABLE).until(phase).admit("Lena")
    assert village.state == village.admit("Lena").state
    assert village.until("hunt").living.count("Lena") == 1


def test_two_seats_are_not_swapped_back():
    village = Village(TABLE).until("dusk").admit("Lena")
    anna = next(chair for chair in village.view("Cem")["circle"].chairs if chair.name == "Anna")
    for _ in range(2):
        village.host("swap_seats", one=village.id("Lena"), other=anna.id, position=anna.position)
        assert (village.living[3], village.living[-1]) == ("Lena", "Anna")
