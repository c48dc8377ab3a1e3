"""People with a phone each, in a room that goes through the store and the pages."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from lobby import chronicle, models, players, store
from lobby.rules import requests, timers


def _time_passing(evening, pulse):
    if effects := evening.game.effects(evening.match.state):
        return timers.finish_effect(evening, evening.room.matches_started, effects[0].key, None, pulse.now)
    return timers.advance(evening, timers.next_due(evening))


class Phone(Client):
    def __init__(self):
        super().__init__()
        self.device = players.known_device(self.get("/").wsgi_request)

    def text(self, url):
        return self.get(url).content.decode()


class Family:
    def __init__(self, *guests, game="toy"):
        self.phones, self.taps = {name: Phone() for name in ("Anna", *guests)}, 0
        self.row = store.create(game, self["Anna"].device, "Anna", "home")
        self.url = self.row.get_absolute_url()
        for name in guests:
            self[name].post(f"{self.url}?i={self.row.invite_token}", {"name": name})

    def __getitem__(self, name):
        return self.phones[name]

    @property
    def evening(self):
        return store.read(self.row.pk).evening

    @property
    def room(self):
        return self.evening.room

    def ask(self, who, type, /, to="room", receipt=None, **fields):
        def step(evening, pulse):
            request = requests.Request(id="x", phase=evening.phase, to=to, action={"type": type, **fields})
            return requests.handle(evening, self[who].device, request, pulse.now)

        self.taps += 1
        store.write(self.row.pk, step, receipt=receipt or f"tap {self.taps}")

    def keep(self):
        self.ask("Anna", "keep", name="Sonntagsrunde")
        return self

    def play(self, winner, last_receipt=None):
        room = self.room
        self.ask(room.member(room.host).name, "start")
        for member in room.members:
            if member.name != winner:
                self.ask(member.name, "pick", "match", number=1)
        self.ask(winner, "pick", "match", last_receipt, number=5)
        while self.evening.running:
            store.write(self.row.pk, _time_passing)

    def wait(self, **time):
        models.Room.objects.update(active_at=timezone.now() - timedelta(**time))

    def person(self, name):
        return models.Person.objects.get(name=name)

    def sit_down(self, name):
        return self[name].post(self.url, {"person": self.person(name).pk})

    def manage(self, who, **data):
        return self[who].post(f"{self.url}stammtisch/", data)

    def standings(self, season=1):
        found = chronicle.season(models.Table.objects.get(room=self.row), season).standings
        return [(row.person.name, row.wins, row.matches) for row in found]
