"""What keeps everyone equally busy at night: the same steps, sheep to count, and dreams to type."""

import pytest

from games.werewolf.rules.roles import ROLES
from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

TABLE = (
    "Wolf:werewolf Sina:seer Hexe:witch Jan:hunter Amor:cupid Gerd:guard Nora:watchman Sami:sleepwalker "
    "Anna:villager Ulf:werewolf Ben Cem"
)
SMALL = "Wolf:werewolf Ulf:werewolf Anna Ben Cem Dora Emil"


def steps_of_the_night(village):
    """What an onlooker could notice of each step. It must be one thing for all the living."""
    steps = []
    village.until("dusk").time_out()
    while village.phase != "stirring":
        views = [village.view(name) for name in village.living]
        [looks] = {(tuple(view), view["circle"].picks, view["meadow"].flock) for view in views}
        assert all(sum(chair.pickable for chair in view["circle"].chairs) >= looks[1] for view in views)
        steps.append((village.phase, village.deadline - village.now, *looks))
        village.time_out()
    return steps


def flock(village):
    return village.view("Anna")["meadow"].flock


def catch(village, name, *, black=False, nth=0):
    index = [index for index, sheep in enumerate(flock(village)) if sheep.black == black][nth]
    village.now = village.state.phase.began + flock(village)[index].at + 1
    return village.act(name, "sheep", sheep=index)


def test_every_living_player_has_the_same_steps_picks_and_flock():
    steps = steps_of_the_night(Village(TABLE))
    assert [(step, picks) for step, _, _, picks, _ in steps] == [("love", 2), ("hunt", 1), ("heal", 1), ("poison", 1)]


@pytest.mark.parametrize("role", ROLES)
def test_the_night_is_the_same_when_a_role_is_dead(role):
    village = Village(TABLE)
    holder = next(player.name for player in village.state.players if player.role == role)
    assert steps_of_the_night(village.leave(holder)) == steps_of_the_night(Village(TABLE))


def test_the_night_is_the_same_when_the_potions_are_gone():
    first = {"love": "Ben Cem", "Wolf": "Anna", "Gerd": "Gerd"}
    spent, kept = Village(TABLE).night(**first, heal="Anna", poison="Anna"), Village(TABLE).night(**first)
    assert steps_of_the_night(spent) == steps_of_the_night(kept)


def test_a_step_runs_its_full_length_when_all_have_picked_and_cannot_be_passed():
    village = Village(TABLE).until("hunt")
    deadline = village.deadline
    village.pick(**{name: "Cem" if name == "Ben" else "Ben" for name in village.living})
    assert (village.phase, village.deadline) == ("hunt", deadline)
    with pytest.raises(Refused):
        village.act("Anna", "pass")


def test_everyone_has_something_to_read_before_dawn():
    village = Village(TABLE).until("stirring")
    assert all(village.view(name)["circle"].text for name in village.living)


def test_white_sheep_score_and_black_ones_cost():
    village = Village(SMALL, night_seconds=60).until("hunt")
    assert catch(catch(village, "Anna"), "Anna", nth=1).view("Anna")["meadow"].points == 2
    assert catch(village, "Wolf", black=True).view("Wolf")["meadow"].points == -2
    village.until("day")
    assert [village.player(name).dream_points for name in ("Anna", "Wolf", "Ben")] == [2, -2, 0]


def test_each_player_counts_a_sheep_once():
    village = catch(Village(SMALL).until("hunt"), "Anna")
    with pytest.raises(Refused):
        catch(village, "Anna")
    catch(village, "Ben")


@pytest.mark.parametrize(("delay", "counts"), [(-2.1, False), (-1.9, True), (1, True), (4.9, True), (5.1, False)])
def test_a_sheep_counts_only_while_it_crosses_give_or_take_slow_wifi(delay, counts):
    village = Village(SMALL).until("hunt")
    village.now += flock(village)[5].at + delay
    if counts:
        assert village.act("Anna", "sheep", sheep=5).view("Anna")["meadow"].caught == (5,)
    else:
        with pytest.raises(Refused):
            village.act("Anna", "sheep", sheep=5)


def test_sheep_are_for_the_living_at_night_and_must_exist():
    village = Village(SMALL).night(Wolf="Ben")
    with pytest.raises(Refused):
        village.act("Anna", "sheep", sheep=0)
    catch(village.until("hunt"), "Anna")
    with pytest.raises(Refused):
        catch(village, "Ben")
    with pytest.raises(Refused):
        village.act("Anna", "sheep", sheep=len(flock(village)))


def test_all_sheep_cross_within_the_step_and_neither_more_time_nor_a_pause_moves_them():
    village = Village(SMALL).until("hunt")
    before = flock(village)
    assert before[-1].at + 3 <= 20
    longer = flock(village.host("extend"))
    assert len(longer) > len(before)
    assert longer[: len(before)] == before
    village.host("pause", paused=True).now += 100
    village.host("pause", paused=False).act("Anna", "sheep", sheep=0)


def test_the_best_dreamer_has_the_most_points_over_all_nights():
    village = Village(SMALL)
    catch(catch(village.until("hunt"), "Anna"), "Ben").pick(Wolf="Cem").until("dusk")
    catch(village.until("hunt"), "Ben").pick(Wolf="Ben")
    assert [(one.name, one.dream_points) for one in village.until("end").view()["curtain"].best_dreamers] == [
        ("Ben", 2)
    ]


def test_the_sheep_of_a_night_that_a_leaver_ends_still_count():
    village = catch(Village(SMALL).until("hunt"), "Anna").leave("Wolf").leave("Ulf").time_out()
    assert [one.name for one in village.view()["curtain"].best_dreamers] == ["Anna"]


def test_wolves_whisper_to_each_other_while_the_others_type_a_dream():
    village = Village(SMALL, whispers=True).until("hunt")
    village.act("Wolf", "write", text=" Anna,\u200b  oder? ").act("Anna", "write", text="Ich fliege")
    read = {name: village.view(name)["whispers"].lines for name in ("Ulf", "Anna", "Ben")}
    assert read == {"Ulf": (("Wolf", "Anna, oder?"),), "Anna": (("Anna", "Ich fliege"),), "Ben": ()}
    assert "whispers" not in village.view()
    assert village.until("dusk").until("hunt").view("Ulf")["whispers"].lines == ()


def test_writing_needs_the_setting_the_hunt_and_a_life():
    with pytest.raises(Refused):
        Village(SMALL).until("hunt").act("Wolf", "write", text="Hallo")
    village = Village(SMALL, whispers=True).night(Wolf="Anna").condemn("Ulf")
    with pytest.raises(Refused):
        village.act("Wolf", "write", text="Hallo")
    village.until("hunt").act("Wolf", "write", text="Hallo")
    with pytest.raises(Refused):
        village.act("Ulf", "write", text="Hallo")


@pytest.mark.parametrize("name", ["Wolf", "Anna"])
def test_whispers_and_dreams_have_the_same_limits(name):
    village = Village(SMALL, whispers=True).until("hunt")
    for text in ("", " \u200b", "x" * 81):
        with pytest.raises(Refused, match="1 bis 80"):
            village.act(name, "write", text=text)
    for letter in "abcdefghijkl":
        village.act(name, "write", text=letter * 80)
    with pytest.raises(Refused, match="genug"):
        village.act(name, "write", text="x")
