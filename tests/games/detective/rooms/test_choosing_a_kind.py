import pytest

from cases.logic import variety
from lobby.rules.base import Refused
from tests.cases.providers.fake_anthropic import TITLE, kind_of
from tests.games.detective.rooms.table import Table
from tests.games.detective.rooms.test_together import briefed, vote


def again(team, **choice):
    team.command("Anna", "to_lobby")
    team.ask("Anna", "options", "choose_case", **choice)
    team.command("Anna", "start")
    return team.state.case


def finish(team):
    briefed(team).act("Anna", "accuse", suspect=team.state.case.culprit)
    vote(team, "Ben")
    team.act("Anna", "proceed", step="accused")


def test_a_surprise_avoids_the_rooms_latest_kinds_and_stories():
    team = Table("together")
    cases = [team.state.case, *(again(team) for _ in range(variety.KINDS_AVOIDED))]
    assert len({case.kind for case in cases}) == len({case.kit for case in cases}) == len(cases)


@pytest.mark.parametrize("kind", variety.playable_kinds().values(), ids=variety.playable_kinds())
def test_the_host_picks_a_kind_and_the_lobby_shows_the_size_that_is_played(kind):
    team = Table("together")
    again(team, suspects=8)
    case = again(team, kind=kind.key)
    assert (case.kind, len(case.suspects), team.evening.options.suspects) == (kind.key, *[kind.sizes[-1]] * 2)
    assert team.evening.options.sizes == list(kind.sizes)
    with pytest.raises(Refused, match="Rätselart gibt es nicht"):
        again(team, kind="sudoku")


def test_a_kind_is_taught_until_the_room_has_finished_one_of_its_cases():
    team, (first, *_, last) = Table("together"), variety.playable_kinds()
    again(team, kind=first)
    again(team)
    assert team.state.content.teaches
    finish(team)
    again(team)
    assert not team.state.content.teaches
    again(team, kind=last)
    assert team.state.content.teaches


@pytest.mark.parametrize("kind", variety.playable_kinds())
def test_claude_writes_for_the_kind(fake, kind):
    team = Table("together")
    again(team, kind=kind)
    team.work()
    assert (team.state.case.title, team.state.case.kind, kind_of(fake.requests[-1])) == (TITLE, kind, kind)
