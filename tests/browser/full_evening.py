"""Run on a test server's data: fills a table up with people, who then play some games through the store."""

from lobby import models, store
from lobby.rules import membership
from lobby.rules.commands import ChooseGame, Start
from tests.contract.playing import play
from tests.party import StoredParty

NAMES = ("Wilhelmine-Auguste", "Opa Maximilian Max", "Lina", "Tante Hannelore", "Jo", "Mehmet", "Zoë", "Paul", "Oma")


def play_at(code, games):
    room = models.Room.objects.get(code=code, closed_at=None).pk
    for name in NAMES:
        store.write(room, lambda evening, pulse, name=name: membership.join(evening, name, name, pulse.now))
    for game in games:

        def begin(evening, pulse, game=game):
            host = evening.room.member(evening.room.host).device
            evening = ChooseGame(game=game).apply(evening.in_room(evening.room.but(absent={})), host, pulse.now)
            return Start().apply(evening, host, pulse.now)

        store.write(room, begin)
        for _ in play(StoredParty(room)):
            pass
