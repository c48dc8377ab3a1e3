"""Anna comes back with her old cookie, and everything that she had begun is played on."""

from django.shortcuts import redirect
from django.test import Client

from games.detective.models.sagas import Journey
from lobby import models, players, store
from tests.contract.playing import play
from tests.games.detective.traveller import follow
from tests.party import Party


def play_on(cookie):
    anna = Client()
    anna.cookies[players.COOKIE] = cookie
    for row in models.Room.objects.all():
        assert 'data-scene="match"' in anna.get(row.get_absolute_url()).text
        stored = store.read(row.pk)
        party = Party(stored.evening.game.key)
        party.evening, party.pulse = stored.evening, stored.pulse
        for _ in play(party):
            pass
        assert party.room.matches_finished == 1

    journey = Journey.objects.get()
    traveller = follow(anna, redirect("detective-journey", journey.pk))
    assert traveller.step == "investigating"
    traveller.accuse(journey.play.case.open().culprit)
    journey.play.refresh_from_db()
    assert journey.play.solved
