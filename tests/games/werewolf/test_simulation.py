"""The simulation, the published odds, and the balance of the suggested deals."""

import json
from copy import copy, deepcopy
from fractions import Fraction
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.werewolf.rules import dealing
from games.werewolf.rules.roles import ROLES
from tests.games.werewolf.village import Village

PUBLISHED = [(6, 1, Fraction(7, 15)), (12, 2, Fraction(244, 693))]
SIZES = range(5, 21)


def simulate(arguments):
    output = StringIO()
    call_command("simulate_werewolf", *arguments.split(), stdout=output)
    return json.loads(output.getvalue())


def exact_odds(village):
    """Follows both outcomes of every vote through the real rules, weighted as a uniform lynch would."""
    if village.until("vote", "end").phase == "end":
        return Fraction(village.state.winner == "village")
    odds = Fraction(0)
    for role in ("werewolf", "villager"):
        names = [player.name for player in village.state.living if player.role == role]
        branch = copy(village)
        branch.rng = deepcopy(village.rng)
        odds += Fraction(len(names), len(village.living)) * exact_odds(branch.condemn(names[0]))
    return odds


@pytest.mark.parametrize(("players", "wolves", "odds"), PUBLISHED)
def test_the_rules_give_exactly_the_published_odds(players, wolves, odds):
    table = " ".join(f"Gast{number}:{'werewolf' if number < wolves else ''}" for number in range(players))
    assert exact_odds(Village(table)) == odds


@pytest.mark.parametrize(("players", "wolves", "odds"), PUBLISHED)
def test_the_command_comes_within_three_standard_errors_of_them(players, wolves, odds):
    shares = simulate(f"--players {players} --wolves {wolves} --policy random-lynch --games 900 --seed 1")
    assert shares == pytest.approx({"village": odds, "wolves": 1 - odds, "lovers": 0, "draw": 0}, abs=0.05)


def test_the_seed_decides_the_result():
    first, again, other = (simulate(f"--players 7 --policy bots --games 15 --seed {seed}") for seed in (1, 1, 2))
    assert first == again != other
    assert list(first) == ["village", "wolves", "lovers", "draw"]
    assert sum(first.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    "wrong", ["--players 4", "--players 21", "--wolves 3", "--wolves 0", "--wolves -1", "--games 0", "--policy luck"]
)
def test_the_command_refuses_what_cannot_be_played(wrong):
    simulate("--players 6 --wolves 2 --games 1")
    with pytest.raises(CommandError):
        simulate(f"--players 6 --wolves 2 --games 1 {wrong}")


@pytest.mark.parametrize("players", SIZES)
def test_each_suggestion_has_about_a_wolf_in_four_a_seer_and_a_plain_villager(players):
    counts = dealing.suggestion(players)
    assert dealing.objection(counts, players) is None
    assert abs(counts["werewolf"] - players / 4) <= 0.75
    assert {"seer", "villager"} <= set(dealing.cards(counts, players))


def test_suggestions_grow_with_the_table_and_use_every_role():
    deals = [dealing.suggestion(players) for players in SIZES]
    for counts in ([deal["werewolf"] for deal in deals], [len(deal) for deal in deals]):
        assert counts == sorted(counts)
    assert {role for deal in deals for role in deal} | {"villager"} == set(ROLES)


@pytest.mark.parametrize(("players", "games"), [(5, 400), (8, 300), (12, 200)])
def test_with_bots_the_village_wins_40_to_60_percent(players, games):
    """A small sample. If a change tips it, measure as docs/werewolf.md says before you retune."""
    assert 0.4 <= simulate(f"--players {players} --policy bots --games {games} --seed 1")["village"] <= 0.6
