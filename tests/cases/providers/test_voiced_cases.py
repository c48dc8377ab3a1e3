"""A campaign's cards, spoken in the admin and heard in play."""

import json
import re
from itertools import cycle

import pytest
from django.test import Client

from cases.logic.kinds import puzzle_of
from cases.logic.variety import playable_kinds
from cases.models import Campaign, SealedCase
from cases.script.spoken import PROLOGUE, texts_of
from cases.starter.catalogue import load_catalogue
from games.detective.models import Play
from games.detective.rules.searching import spot_of
from tests.cases import specs
from tests.cases.providers.ordering import ask, order, staff, work
from tests.games.detective.test_pages import act, begin, guess


def campaign_of(case):
    return Campaign.objects.create(name="Zimt", case=SealedCase.keep(case), status=Campaign.Status.READY)


def recordings_in(screen):
    return json.loads(re.search(r"data-voiced='(.*?)'", screen)[1])


@pytest.fixture
def curator(db):
    return staff("change_campaign", "order_speech")


def test_a_player_gets_the_recordings_of_what_they_have_learned_and_no_other(elevenlabs, curator, client):
    load_catalogue()
    campaign = campaign_of(case := specs.case(1, "leicht", 3))
    page = order(curator, "voice_everything", campaign, voice="voice1")
    work()
    assert sorted(elevenlabs.texts) == sorted({*PROLOGUE, *texts_of(case)})
    shown = curator.get(page).text
    assert re.findall(r'<audio[^>]* aria-label="Prolog: (.*?)"', shown) == list(PROLOGUE)
    assert shown.count("<audio") == len(PROLOGUE)
    assert not [card for card in case.cards if card.text in shown]

    play = begin(client, campaign=campaign.pk)
    opening = {case.intro, case.deed, puzzle_of(case).premise()}
    assert recordings_in(act(client, play, "proceed", step="intro").json()["screen"]).keys() == opening
    act(client, play, "travel", place=case.suspects[0].place)
    act(client, play, "approach", animal=case.suspect_names[0])
    act(client, play, "ask", topic="whereabouts")
    heard = recordings_in(client.get(f"/detective/fall/{play.pk}/").text)
    learned = [card.text for card in Play.objects.get().open().cards(case)]
    assert heard.keys() == {*opening, *learned}

    url, stranger = heard[learned[0]]["url"], Client()
    assert client.get(url, headers={"Range": "bytes=0-2"}).getvalue() == b"ID3"
    assert stranger.get(url).status_code == 404
    stranger.get("/detective/")
    assert stranger.get(url).status_code == 404
    assert case.motive in recordings_in(guess(client, play))
    assert len(elevenlabs.requests) == len(set(elevenlabs.texts))


@pytest.mark.parametrize(("kind", "level"), list(zip(playable_kinds(), cycle(("mittel", "knifflig")))))
def test_what_a_find_proves_is_heard_only_when_it_may_be_read(elevenlabs, curator, client, kind, level):
    load_catalogue()
    campaign = campaign_of(case := specs.case(1, level, 4, kind))
    order(curator, "voice_everything", campaign, voice="voice1")
    work()
    found, *others = (card for card in case.cards if card.is_deciding)
    act(client, play := begin(client, campaign=campaign.pk), "proceed", step="intro")
    place, spot = spot_of(case, found)
    act(client, play, "travel", place=place)
    heard = recordings_in(act(client, play, "search", spot=spot).json()["screen"])
    assert (found.text in heard, found.follows in heard) == (True, level == "mittel")
    assert not [card for card in others if card.follows in heard and card.place != place]
    assert {card.follows for card in (found, *others)} <= recordings_in(guess(client, play)).keys()


@pytest.mark.parametrize("kind", playable_kinds())
def test_the_amount_to_confirm_is_the_same_whoever_did_it(elevenlabs, curator, kind):
    for seed, level in enumerate(specs.LEVELS):
        cases = specs.each_culprit(seed, level, 5, kind)
        questions = [ask(curator, "voice_everything", campaign_of(case)) for case in cases]
        assert len({question.context["missing"] for question in questions}) == 1
