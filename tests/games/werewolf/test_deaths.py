"""The hunter, chains of deaths, how they are told, and who has won."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

TABLE = "Wolf:werewolf Jan:hunter Hexe:witch Amor:cupid Anna Ben Cem Dora"
FIVE = "Wolf:werewolf Jan:hunter Hexe:witch Amor:cupid Anna"


@pytest.mark.parametrize(
    ("night", "condemned", "then"),
    [
        pytest.param({"love": "Cem Dora", "Wolf": "Jan"}, None, "day", id="wolves"),
        pytest.param({"love": "Cem Dora", "Wolf": "Ben", "poison": "Jan"}, None, "day", id="poison"),
        pytest.param({"love": "Jan Ben", "Wolf": "Ben"}, None, "day", id="heartbreak at night"),
        pytest.param({"love": "Cem Dora", "Wolf": "Ben"}, "Jan", "dusk", id="vote"),
        pytest.param({"love": "Jan Cem", "Wolf": "Ben"}, "Cem", "dusk", id="heartbreak by day"),
    ],
)
def test_the_hunter_shoots_after_any_death(night, condemned, then):
    village = Village(TABLE).night(**night)
    if condemned:
        village.condemn(condemned)
    assert village.time_out().phase == "shot"
    assert {"Jan", "Anna"} <= set(village.pick(Jan="Anna").dead)
    assert village.time_out().phase == then


@pytest.mark.parametrize("decline", [lambda village: village.act("Jan", "pass"), Village.time_out])
def test_a_hunter_who_passes_or_hesitates_shoots_nobody(decline):
    village = decline(Village(TABLE).night(love="Cem Dora", Wolf="Jan").until("shot"))
    assert (village.phase, village.dead) == ("aftermath", ["Jan"])
    assert village.time_out().phase == "day"


def test_only_the_hunter_shoots_and_only_at_the_living():
    village = Village(TABLE).night(love="Cem Dora", Wolf="Jan", poison="Ben").until("shot")
    for wrong in ({"Anna": "Wolf"}, {"Jan": "Ben"}, {"Jan": "Jan"}):
        with pytest.raises(Refused):
            village.pick(**wrong)
    with pytest.raises(Refused):
        village.act("Anna", "pass")
    assert "Wolf" in village.pick(Jan="Wolf").dead


def test_a_shot_lover_takes_the_other_along():
    village = Village(TABLE).night(love="Cem Dora", Wolf="Jan").shoot("Dora")
    assert village.dead == ["Jan", "Cem", "Dora"]
    assert "Cem kann ohne die große Liebe nicht leben" in village.line


def test_the_village_wins_when_the_last_wolf_is_dead_and_its_dead_win_too():
    village = Village("Wolf:werewolf Anna Ben Cem Dora").night(Wolf="Anna").condemn("Wolf").time_out()
    assert (village.phase, village.state.winner, village.deadline) == ("end", "village", None)
    assert village.winners == ["Anna", "Ben", "Cem", "Dora"]


def test_the_wolves_win_at_parity_and_not_before():
    village = Village("Wolf:werewolf Ulf:werewolf Anna Ben Cem Dora").night(Wolf="Anna").time_out()
    assert (village.phase, village.winners) == ("day", None)
    assert village.condemn("Ben").time_out().winners == ["Wolf", "Ulf"]


def test_parity_does_not_count_while_the_hunter_has_yet_to_shoot():
    village = Village("Wolf:werewolf Ulf:werewolf Jan:hunter Anna Ben").night(Wolf="Jan")
    assert village.shoot("Ulf").time_out().phase == "day"


def test_the_last_wolfs_death_does_not_count_before_the_chain_has_ended():
    village = Village(FIVE).night(love="Wolf Jan", Wolf="Anna").condemn("Wolf").time_out()
    assert (village.phase, village.winners) == ("shot", None)
    assert village.shoot("Hexe").time_out().state.winner == "village"


def test_everyone_dead_is_a_draw():
    village = Village(FIVE).night(love="Wolf Amor", Wolf="Anna").vote().night(Wolf="Jan", poison="Amor")
    village.shoot("Hexe").time_out()
    assert (village.living, village.state.winner, village.winners) == ([], "draw", [])


def test_a_hunter_with_nobody_left_to_shoot_is_not_waited_for():
    village = Village(FIVE).night(love="Jan Hexe", Wolf="Anna").condemn("Amor").night(Wolf="Jan", poison="Wolf")
    assert village.time_out().state.winner == "draw"


def test_a_mixed_couple_wins_as_the_last_two_alive():
    village = Village(FIVE).night(love="Wolf Anna", Wolf="Hexe").condemn("Amor").night(Wolf="Jan").until("end")
    assert (village.state.winner, village.winners) == ("lovers", ["Wolf", "Anna"])


def test_a_mixed_couple_with_a_second_wolf_beside_it_has_not_won():
    village = Village("Wolf:werewolf Ulf:werewolf Amor:cupid Anna Ben").night(love="Wolf Anna", Wolf="Ben")
    assert village.time_out().winners == ["Wolf", "Ulf"]


def test_a_couple_of_one_side_wins_with_its_side():
    village = Village(FIVE).night(love="Amor Anna", Wolf="Jan", poison="Wolf").shoot("Hexe").time_out()
    assert (village.living, village.state.winner) == (["Amor", "Anna"], "village")
    village = Village("Wolf:werewolf Ulf:werewolf Amor:cupid Hexe:witch Jan:hunter")
    village.night(love="Wolf Ulf", Wolf="Hexe", poison="Jan").shoot("Amor").time_out()
    assert (village.living, village.state.winner) == (["Wolf", "Ulf"], "wolves")


@pytest.mark.parametrize("seed", range(6))
def test_dawn_tells_deaths_in_seat_order_and_the_same_whatever_the_cause(seed):
    nights = [
        {"love": "Cem Dora", "Wolf": "Anna", "poison": "Ben"},
        {"love": "Cem Dora", "Wolf": "Ben", "poison": "Anna"},
        {"love": "Anna Ben", "Wolf": "Ben"},
        {"love": "Anna Ben", "Wolf": "Cem", "heal": "Cem", "poison": "Anna"},
    ]
    first, *others = (Village(TABLE, seed=seed).night(**night).view() for night in nights)
    assert all(other == first for other in others)
    assert "Anna und Ben" in first["narration"].line
    assert [fallen.name for fallen in first["news"].fallen] == ["Anna", "Ben"]


def test_a_quiet_dawn_does_not_tell_who_saved_whom():
    table = "Wolf:werewolf Hexe:witch Gerd:guard Sami:sleepwalker Anna"
    nights = [{"Wolf": "Anna", "Gerd": "Anna"}, {"Wolf": "Anna", "Gerd": "Gerd", "heal": "Anna"}]
    first, *others = (Village(table).night(**night).view() for night in (*nights, {"Wolf": "Sami", "Gerd": "Anna"}))
    assert all(other == first for other in others)


def test_roles_are_revealed_on_death_unless_the_host_says_otherwise():
    shown = Village(TABLE).night(love="Cem Dora", Wolf="Hexe")
    assert "Hexe war die Hexe." in shown.line
    assert [chair.role for chair in shown.until("day").view("Ben")["circle"].chairs if chair.role] == ["witch"]
    hidden = Village(TABLE, reveal_roles=False).night(love="Cem Dora", Wolf="Hexe")
    assert "die Hexe" not in hidden.line
    assert hidden.view("Ben")["news"].fallen[0].role == ""
    assert not any(chair.role for chair in hidden.until("day").view("Ben")["circle"].chairs)


def test_the_narrator_has_several_wordings_for_every_phase():
    wordings = {}
    for seed in range(12):
        village = Village(FIVE, seed=seed)
        picks = {
            "love": {"Amor": "Amor Anna"},
            "hunt": {"Wolf": "Jan"},
            "vote": {"Anna": "Wolf", "Wolf": "Anna"},
            "runoff": {"Anna": "Wolf"},
        }
        while village.phase != "end":
            wordings.setdefault(village.phase, set()).add(village.line)
            village.pick(**picks.get(village.phase, {})).time_out()
        wordings.setdefault("end", set()).add(village.line)
    assert len(wordings) == 15
    assert all(len(lines) > 1 for lines in wordings.values())


def test_the_end_tells_the_match_night_by_night_and_reveals_every_role():
    village = Village("Wolf:werewolf Sina:seer Anna Ben Cem", reveal_roles=False)
    view = village.night(Wolf="Anna", Sina="Wolf").condemn("Wolf").time_out().view()
    assert [(chapter.title, chapter.lines) for chapter in view["story"].chapters] == [
        (
            "Nacht 1",
            ("Die Wölfe schlichen zu Anna.", "Sina sah: Wolf ist ein Werwolf.", "Anna fiel den Wölfen zum Opfer."),
        ),
        ("Tag 1", ("Das Dorf verurteilte Wolf.",)),
    ]
    assert {one.name: one.role for one in view["curtain"].cast} == {p.name: p.role for p in village.state.players}
