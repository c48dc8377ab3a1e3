"""By day. Fritz died in the night, and five are left."""

import pytest

from lobby.rules.base import Refused
from tests.games.werewolf.village import Village

TIE = {"Anna": "Ben", "Ben": "Anna", "Cem": "Ben", "Dora": "Anna", "Wolf": "Cem"}


def at_the_vote(**settings):
    return Village("Wolf:werewolf Anna Ben Cem Dora Fritz", **settings).night(Wolf="Fritz").until("vote")


def test_the_most_votes_condemn_and_night_follows():
    village = at_the_vote().vote(Anna="Ben", Cem="Ben", Ben="Wolf")
    assert (village.phase, village.dead) == ("verdict", ["Ben", "Fritz"])
    assert village.time_out().phase == "dusk"


def test_the_vote_ends_once_everyone_has_voted_or_abstained():
    village = at_the_vote().pick(Anna="Ben", Ben="Anna", Cem="Ben", Dora="Ben")
    assert village.phase == "vote"
    assert village.act("Wolf", "pass").phase == "verdict"


def test_a_vote_can_be_changed_or_withdrawn():
    village = at_the_vote().pick(Anna="Ben Cem", Dora="Ben").act("Dora", "pass")
    assert village.time_out().dead == ["Cem", "Fritz"]


def test_only_the_living_vote_and_only_for_another_who_lives():
    village = at_the_vote().pick(Anna="Ben")
    for wrong in ({"Fritz": "Ben"}, {"Anna": "Fritz"}, {"Anna": "Anna"}):
        with pytest.raises(Refused):
            village.pick(**wrong)
    with pytest.raises(Refused):
        village.act("Anna", "pick", target=99)


def test_nobody_votes_during_the_discussion():
    village = Village("Wolf:werewolf Anna Ben Cem Dora").night(Wolf="Dora").until("day")
    with pytest.raises(Refused):
        village.pick(Anna="Ben")
    village.time_out().pick(Anna="Ben")


def test_ballots_are_secret_until_they_are_counted():
    one, other = at_the_vote().pick(Anna="Ben"), at_the_vote().pick(Anna="Cem")
    assert one.view("Dora") == other.view("Dora") == at_the_vote().act("Anna", "pass").view("Dora")
    assert [(row[1], row[3]) for row in one.time_out().view("Dora")["news"].tally.rows] == [("Ben", ("Anna",))]


@pytest.mark.parametrize("tie", ["runoff", "spare"])
def test_when_nobody_votes_nobody_dies(tie):
    village = at_the_vote(tie=tie).time_out()
    assert (village.phase, village.dead, village.view()["news"].fallen) == ("verdict", ["Fritz"], ())


def test_a_tie_can_spare_everyone():
    village = at_the_vote(tie="spare").vote(**TIE)
    assert (village.phase, village.dead) == ("verdict", ["Fritz"])


def test_a_tie_can_go_to_a_runoff_between_those_in_front():
    village = at_the_vote(tie="runoff").vote(**TIE)
    assert village.phase == "runoff"
    assert "Anna und Ben" in village.line
    with pytest.raises(Refused):
        village.pick(Wolf="Cem")
    assert village.vote(Wolf="Anna").dead == ["Anna", "Fritz"]


@pytest.mark.parametrize("votes", [{}, {"Anna": "Ben", "Ben": "Anna"}])
def test_there_is_only_one_runoff(votes):
    village = at_the_vote().vote(**TIE).vote(**votes)
    assert (village.phase, village.dead) == ("verdict", ["Fritz"])


def test_the_next_days_vote_is_open_to_all_again():
    village = at_the_vote().vote(**TIE).vote().night(Wolf="Dora")
    assert "Cem" in village.condemn("Cem").dead


def test_everyone_sees_the_tied_ballot_while_they_vote_again():
    village = at_the_vote()
    assert "tied-ballot" not in village.view("Dora")
    village.vote(**TIE)
    for view in (village.view("Dora"), village.view("Fritz"), village.view(is_screen=True)):
        rows = [(name, voters) for _, name, _, voters in view["tied-ballot"].tally.rows]
        assert rows == [("Ben", ("Anna", "Cem")), ("Anna", ("Ben", "Dora")), ("Cem", ("Wolf",))]
    assert [ballot.is_runoff for ballot in village.vote().view("Dora")["role-card"].ballots] == [False, True]
