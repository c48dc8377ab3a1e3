"""A party in one of the detective's rooms."""

from asgiref.sync import async_to_sync

from lobby.rules import timers
from tests.party import Party


class Table(Party):
    def __init__(self, game, names=("Anna", "Ben", "Cem"), bots=0, kind=None):
        super().__init__(game, *names)
        if kind:
            self.ask(names[0], "options", "choose_case", kind=kind)
        for _ in range(bots):
            self.command(names[0], "add_bot")
        self.command(names[0], "start")

    def region(self, device, name):
        return self.screen(device).regions.get(name)

    @property
    def effects(self):
        return self.evening.game.effects(self.state)

    def work(self):
        """Performs the oldest pending effect, as the server would."""
        effect = self.effects[0]
        result = async_to_sync(self.evening.game.perform)(effect)
        self.store(timers.finish_effect(self.evening, self.room.matches_started, effect.key, result, self.now))

    def reach_deadline(self):
        self.pulse = self.pulse.but(now=self.evening.game.deadline(self.state))
        self.store(timers.advance(self.evening, self.now))
