"""An evening played through the real rules with no socket. A person's device is named after them."""

from dataclasses import replace

from lobby import store
from lobby.live.frames import Renderer
from lobby.rules import membership, presence, requests, screen, timers
from lobby.rules.commands import with_current_offer
from lobby.rules.presence import Pulse, Sign
from lobby.rules.regions import Invitation
from lobby.rules.room import Evening, Room

INVITATION = Invitation("ACDE", "token", ("http://192.168.1.2:8000",))


class Party:
    def __init__(self, game, *names):
        self.evening = with_current_offer(Evening(Room(game=game)))
        self.wall = 1000.0
        self.pulse = Pulse(attended_at=self.wall, resumed_at=self.wall - 60)
        self.silent = set()
        self.events = []
        self.taps = requests.Taps()
        for name in names:
            self.join(name)

    @property
    def room(self):
        return self.evening.room

    @property
    def state(self):
        return self.evening.match.state

    @property
    def now(self):
        return self.pulse.now

    def id(self, name):
        return next(member.id for member in self.room.members if member.name == name)

    def name(self, member_id):
        return self.room.member(member_id).name

    def store(self, evening):
        if evening.match:
            self.events += evening.match.unsaved
            evening = replace(evening, match=replace(evening.match, unsaved=()))
        self.evening = evening

    def join(self, name, device=None):
        self.store(membership.join(self.evening, device or name, name, self.now))
        self.pulse = self.pulse.beat(self.wall, {device or name: Sign(at=self.wall)})

    def ask(self, device, to, type, /, seat=None, phase=None, **fields):
        action = {"type": type, **fields}
        request = requests.Request(id="x", phase=phase or self.evening.phase, to=to, seat=seat, action=action)
        self.store(requests.handle(self.evening, device, request, self.now))

    def tap(self, device, sent, phase):
        """A button's request as the server takes it: a repeat that is refused stays silent."""
        request = requests.Request(id="x", phase=phase, **sent)
        self.store(self.taps.handle(self.evening, device, request, self.now))

    def command(self, device, type, /, **fields):
        self.ask(device, "room", type, **fields)

    def act(self, name, type, /, **fields):
        member = self.room.member(self.id(name))
        self.ask(member.device, "match", type, seat=member.id, **fields)

    def fall_silent(self, device, hidden=False):
        self.silent.add(device)
        self.pulse = self.pulse.beat(self.wall, {device: Sign(at=self.wall, hidden=hidden)})

    def wait(self, seconds):
        """Heartbeats and timers, as the server runs them."""
        for _ in range(int(seconds)):
            self.wall += 1
            signs = {m.device: Sign(at=self.wall) for m in self.room.people() if m.device not in self.silent}
            self.pulse = self.pulse.beat(self.wall, signs)
            self.store(self.evening.in_room(presence.take_attendance(self.room, self.pulse)))
            if signs:
                self.store(timers.advance(self.evening, self.now))

    def screen(self, device):
        return screen.compose(self.evening, device, INVITATION)

    def frame(self, device):
        """The bytes that a new socket of this device gets."""
        return Renderer().frame(None, self.screen(device))


class StoredParty(Party):
    """Goes on with a stored room, and stores each step."""

    def __init__(self, room_id):
        evening = store.read(room_id).evening
        super().__init__(evening.room.game)
        self.room_id, self.evening = room_id, evening

    def store(self, evening):
        self.evening = store.write(self.room_id, lambda *_: evening).evening
