"""A Bilderfall on a server with keys: recordings speak it, and Claude adds no word."""

from cases.jobs.campaigns import usual_suspects
from cases.logic.kinds.pictures import script
from cases.starter.catalogue import load_catalogue
from tests.cases import specs
from tests.cases.providers.ordering import order, staff, work
from tests.cases.providers.test_voiced_cases import campaign_of, recordings_in
from tests.games.detective.rooms.table import Table
from tests.games.detective.test_pages import begin
from tests.games.detective.test_picture_cases import solve


def test_claude_is_asked_for_neither_story_nor_ending(fake, client):
    load_catalogue()
    assert "Toll gemacht!" in solve(client, begin(client, kind="pictures", suspects="4")).json()["screen"]
    team = Table("together", bots=1, kind="pictures")
    assert (team.state.case.kind, list(team.effects), team.state.content.payer) == ("pictures", [], "")
    assert not fake.requests


def test_a_campaign_has_a_recording_of_each_line_and_gives_out_none_too_early(elevenlabs, client, db):
    load_catalogue()
    campaign = campaign_of(case := specs.case(1, "leicht", usual_suspects("pictures"), "pictures"))
    order(staff("change_campaign", "order_speech"), "voice_everything", campaign, voice="voice1")
    work()
    play = begin(client, campaign=campaign.pk)
    heard = recordings_in(client.get(f"/detective/fall/{play.pk}/").text)
    assert list(heard.keys() - script.before_the_end(case, ())) == []
    assert {case.intro, case.deed, script.SEARCH} <= heard.keys()
    assert recordings_in(solve(client, play).json()["screen"]).keys() == set(script.whole(case))
    assert f'value="{campaign.pk}"' in client.get("/detective/").text
