"""Bots decide from their own view."""

from random import Random

import pytest

from tests.games.werewolf.village import GAME, Village
from tests.party import Party

TABLE = "Wolf:werewolf Ulf:werewolf Sina:seer Hexe:witch Nora:watchman Anna Jan:hunter Amor:cupid Ben Cem Dora"
LOVE = "Cem Dora"


def choices(village, name):
    """Whom this bot would tap, over many rolls of its dice. None stands for nobody."""
    view = village.view(name)
    moves = [GAME.bot(view, Random(seed)) for seed in range(80)]
    return {village.names([move.target])[0] if move and move.type == "pick" else None for move in moves}


def test_the_seer_votes_for_a_wolf_she_saw_and_looks_at_someone_new():
    village = Village(TABLE).night(love=LOVE, Wolf="Ben", Sina="Ulf").until("vote")
    assert choices(village, "Sina") == {"Ulf"}
    assert "Ulf" not in choices(village.until("hunt"), "Sina")


@pytest.mark.parametrize(
    ("name", "trusted"),
    [("Sina", {"Jan"}), ("Hexe", {"Ben"}), ("Cem", {"Dora"}), ("Wolf", {"Ulf"}), ("Anna", set())],
)
def test_nobody_votes_for_someone_they_know_to_be_on_their_side(name, trusted):
    village = Village(TABLE).night(love=LOVE, Wolf="Ben", Sina="Jan", heal="Ben").until("vote")
    assert choices(village, name) == set(village.living) - trusted - {name}


def test_the_watchman_trusts_sleeping_neighbours_and_suspects_waking_ones():
    asleep = Village(TABLE).night(love=LOVE, Wolf="Ben").until("vote")
    assert not choices(asleep, "Nora") & {"Hexe", "Anna"}
    awake = Village("Wolf:werewolf Nora:watchman Ulf:werewolf Anna Ben Cem").night(Wolf="Ben").until("vote")
    assert choices(awake, "Nora") == {"Wolf", "Ulf"}


def test_the_witch_heals_and_keeps_her_poison_until_she_has_a_suspect():
    village = Village(TABLE).until("hunt").pick(Wolf="Ben").time_out()
    assert choices(village, "Hexe") == {"Ben"}
    assert choices(village.time_out(), "Hexe") == {"Hexe"}


def test_a_hunter_without_a_suspect_passes_and_one_with_a_suspect_shoots():
    assert choices(Village(TABLE).night(love=LOVE, Wolf="Jan").until("shot"), "Jan") == {None}
    village = Village(TABLE).night(love=LOVE, Wolf="Ben").vote(Sina="Ulf", Ulf="Sina", Anna="Sina")
    assert choices(village.night(Wolf="Jan").until("shot"), "Jan") == {"Ulf"}


def test_those_who_voted_against_a_wolf_are_trusted():
    village = Village(TABLE).night(love=LOVE, Wolf="Ben").vote(Anna="Ulf", Jan="Ulf").night(Wolf="Amor").until("vote")
    assert not choices(village, "Cem") & {"Anna", "Jan"}


def test_a_wolf_goes_along_with_the_pack_and_then_rests():
    village = Village(TABLE).until("hunt").pick(Ulf="Anna", Wolf="Ben")
    assert choices(village, "Ulf") == {"Ben"}
    assert choices(village.pick(Ulf="Ben"), "Ulf") == {None}


def test_a_wolf_does_not_go_along_against_its_love():
    village = Village(TABLE).night(love="Ulf Anna", Wolf="Ben").until("hunt").pick(Wolf="Anna")
    assert not choices(village, "Ulf") & {"Anna", None}


def test_one_person_who_does_nothing_gets_a_whole_match_from_bots():
    party = Party("werewolf", "Anna")
    for _ in range(7):
        party.command("Anna", "add_bot")
    party.ask("Anna", "options", "rule", name="day_seconds", value=30)
    party.command("Anna", "start")
    party.wait(3000)
    assert party.state.winner
    assert party.state.ballots[0].votes
