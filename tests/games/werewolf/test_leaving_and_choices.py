"""Leaving never changes what anyone chose, and never undoes what was decided."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

TABLE = "Wolf:werewolf Ulf:werewolf Sina:seer Hexe:witch Gerd:guard Jan:hunter Anna Ben Cem Dora Emil"
LOVE = "Wolf:werewolf Amor:cupid Anna Ben Cem Dora Emil"


def at_the_vote(**settings):
    return Village("Wolf:werewolf Anna Ben Cem Dora Emil Fritz Gabi", **settings).night(Wolf="Gabi").until("vote")


def tally(village):
    return [(name, voters) for _, name, _, voters in village.view()["news"].tally.rows]


def test_when_the_accused_leaves_nobody_else_is_condemned_and_the_tally_is_whole():
    village = at_the_vote().pick(Anna="Ben", Cem="Ben", Dora="Anna").leave("Ben").time_out()
    assert (village.phase, village.dead) == ("verdict", ["Ben", "Gabi"])
    assert tally(village) == [("Ben", ("Anna", "Cem")), ("Anna", ("Dora",))]
    assert "Für Ben kommt das Urteil zu spät." in village.line
    assert village.story[-2:] == ["Ben verließ das Dorf.", "Für Ben kam das Urteil zu spät."]


def test_a_vote_counts_although_the_voter_has_left_and_nobody_waits_for_a_leaver():
    village = at_the_vote().pick(Anna="Ben", Cem="Ben", Ben="Cem", Dora="Wolf").leave("Anna").leave("Emil")
    assert village.act("Wolf", "pass").leave("Fritz").phase == "verdict"
    assert "Ben" in village.dead
    assert tally(village)[0] == ("Ben", ("Anna", "Cem"))


@pytest.mark.parametrize("tie", ["runoff", "spare"])
def test_a_tie_with_a_leaver_does_not_condemn_the_other(tie):
    village = at_the_vote(tie=tie).pick(Anna="Ben", Ben="Anna").leave("Ben").time_out()
    assert (village.phase, village.dead) == ("verdict", ["Ben", "Gabi"])


def test_a_runoff_goes_on_between_those_who_are_left_and_forces_no_vote_onto_the_last():
    village = at_the_vote().pick(Anna="Ben", Ben="Cem", Cem="Anna").leave("Ben").time_out()
    assert (village.phase, village.names(village.state.candidates)) == ("runoff", ["Anna", "Cem"])
    assert village.leave("Cem").vote(Dora="Cem", Emil="Cem", Wolf="Anna").dead == ["Ben", "Cem", "Gabi"]


def test_a_runoff_is_held_although_a_leaver_has_brought_the_wolves_to_parity():
    village = Village("Wolf:werewolf Ulf:werewolf Anna Ben Cem Dora").night(Wolf="Dora").until("vote")
    village.pick(Anna="Wolf", Wolf="Anna").leave("Cem").time_out()
    assert village.vote(Anna="Wolf", Ben="Wolf", Ulf="Anna").time_out().phase == "dusk"


@pytest.mark.parametrize("seed", range(5))
def test_a_pick_of_someone_who_left_falls_on_nobody_else(seed):
    village = Village(TABLE, seed=seed).until("hunt").pick(Wolf="Ben", Sina="Ben", Gerd="Ben").leave("Ben").time_out()
    assert (village.state.night.victim, village.state.night.guarded) == (None, ())
    village.until("stirring")
    for name in ("Wolf", "Ulf", "Sina", "Gerd"):
        assert village.notes(name) == ["Die Wahl ging ins Leere: Ben war schon fort."]
        assert village.view(name)["circle"].text == village.notes(name)[0]
    assert village.until("day").dead == ["Ben"]
    assert "Die Wahl von Sina (Seherin) ging ins Leere: Ben war schon fort." in village.story


def test_everyone_whose_pick_left_is_asked_again_in_the_same_words_and_may_pick_again():
    pickers = ("Wolf", "Sina", "Gerd", "Anna")
    village = Village(TABLE).until("hunt").pick(**dict.fromkeys(pickers, "Ben")).leave("Ben")
    assert {village.view(name)["circle"].choice for name in pickers} == {"Ben ist fort. Wähle neu."}
    for name in pickers:
        with pytest.raises(Refused):
            village.pick(**{name: "Ben"})
    assert village.pick(Wolf="Cem", Sina="Ulf", Gerd="Dora").until("day").dead == ["Ben", "Cem"]
    assert village.notes("Sina") + village.notes("Gerd") == ["Ulf ist ein Werwolf.", "Du hast Dora beschützt."]


def test_a_pick_holds_again_when_its_target_is_back_in_time():
    village = Village(TABLE).until("hunt").pick(Wolf="Ben", Gerd="Gerd").leave("Ben").arrive("Ben")
    assert village.view("Wolf")["circle"].choice == "Ben"
    assert village.until("dawn").line.count("Ben") == 2


@pytest.mark.parametrize(("picks", "dead"), [("Ben Ben Cem", ["Ben"]), ("Ben Cem", ["Ben", "Cem"])])
def test_an_outvoted_wolf_does_not_get_his_way_but_a_tied_one_does(picks, dead):
    village = Village("Wolf:werewolf Ulf:werewolf Rolf:werewolf Anna Ben Cem Dora Emil Fritz Gabi").until("hunt")
    village.pick(**dict(zip(("Wolf", "Ulf", "Rolf"), picks.split(), strict=False)))
    assert village.leave("Ben").until("day").dead == dead


def test_amors_arrow_hits_no_stranger_and_a_new_pick_replaces_the_one_who_left():
    def after_ben_left():
        return Village(LOVE).until("love").pick(Amor="Anna Ben").leave("Ben")

    assert after_ben_left().time_out().state.lovers == ()
    assert after_ben_left().pick(Amor="Anna").time_out().state.lovers == ()
    village = after_ben_left().pick(Amor="Cem").time_out()
    assert village.names(village.state.lovers) == ["Anna", "Cem"]


@pytest.mark.parametrize("step", ["heal", "poison"])
def test_the_witch_keeps_a_potion_whose_target_left(step):
    village = Village(TABLE).until("hunt").pick(Wolf="Ben", Gerd="Gerd").until(step).pick(Hexe="Ben").leave("Ben")
    assert village.until("day").dead == ["Ben"]
    assert village.player("Hexe").spent == ()


def test_what_someone_picked_before_leaving_counts_but_chance_picks_nothing_for_them():
    village = Village(TABLE).until("hunt").pick(Wolf="Dora").leave("Wolf").leave("Gerd").leave("Sina").time_out()
    assert [entry.kind for entry in village.state.log if entry.kind != "death"] == ["attack"]
    village.until("poison").pick(Hexe="Emil").leave("Hexe")
    assert village.until("dawn").dead == ["Wolf", "Sina", "Hexe", "Gerd", "Dora", "Emil"]
    assert Village(LOVE).until("love").pick(Amor="Anna").leave("Amor").time_out().state.lovers == ()


@pytest.mark.parametrize("step", ["hunt", "heal", "poison", "stirring"])
def test_the_night_is_played_out_although_a_leaver_has_brought_the_wolves_to_parity(step):
    village = Village("Wolf:werewolf Ulf:werewolf Hexe:witch Anna Ben").until("hunt")
    script = {"hunt": {"Wolf": "Anna"}, "heal": {"Hexe": "Anna"}, "poison": {"Hexe": "Ulf"}}
    while village.pick(**script.get(village.phase, {})).phase != "dawn":
        (village.leave("Ben") if village.phase == step else village).time_out()
    assert (village.time_out().phase, village.dead) == ("day", ["Ulf", "Ben"])


def test_the_poison_works_although_the_last_wolf_leaves():
    village = Village("Wolf:werewolf Hexe:witch Anna Ben Cem").until("hunt").pick(Wolf="Anna").until("poison")
    assert village.pick(Hexe="Ben").leave("Wolf").until("end").dead == ["Wolf", "Anna", "Ben"]
    assert village.state.winner == "village"


def test_a_wolf_left_alone_with_his_love_does_not_kill_her_by_chance():
    village = Village("Wolf:werewolf Amor:cupid Anna Ben Cem").until("love").pick(Amor="Wolf Anna").until("hunt")
    assert village.leave("Amor").leave("Ben").leave("Cem").time_out().winners == ["Wolf", "Anna"]


def test_a_match_that_has_been_decided_is_not_turned_by_leaving_while_it_is_told():
    village = Village("Wolf:werewolf Ulf:werewolf Anna Ben Cem").night(Wolf="Anna")
    assert village.leave("Wolf").leave("Ulf").time_out().winners == ["Wolf", "Ulf"]
    village = Village("Wolf:werewolf Anna Ben Cem Dora").night(Wolf="Anna").condemn("Wolf")
    assert village.leave("Ben").time_out().winners == ["Anna", "Ben", "Cem", "Dora"]


def aiming_at_ben():
    """Only beside a narrator does a shot wait."""
    return Village(TABLE, narrator="Erna").night(Wolf="Jan", Gerd="Gerd").shoot("Ben")


def test_a_confirmed_shot_falls_although_the_hunter_has_left():
    assert aiming_at_ben().leave("Jan").act("Erna", "narrate").dead == ["Jan", "Ben"]


def test_a_hunter_whose_target_left_may_aim_again():
    village = aiming_at_ben().leave("Ben")
    assert village.view("Erna")["prompter"].waiting == "Warten auf Jan …"
    assert village.pick(Jan="Cem").time_out().dead == ["Jan", "Ben", "Cem"]
    village = aiming_at_ben().leave("Ben").time_out()
    assert village.story[-2:] == ["Jan zielte auf Ben, doch zu spät.", "Ben verließ das Dorf."]
