"""A werewolf match played through the pure rules, with named players in given roles.

    village = Village("Anna:werewolf Ben:seer Cem Dora Emil", tie="spare")
    village.night(Anna="Cem", Ben="Anna")
    village.vote(Ben="Anna", Dora="Anna")

Seats go clockwise and count from 1. Whoever has no role after their name is a villager.
"""

from collections import Counter

from games.werewolf.game import Werewolf
from games.werewolf.rules.options import Options
from games.werewolf.rules.settings import Settings
from games.werewolf.rules.views.ending import chapters
from lobby.rules.base import RosterChange, Seat, Viewer
from lobby.rules.chance import Rng

GAME = Werewolf()


class Village:
    def __init__(self, table, *, seed="seed", narrator=None, **settings):
        roles = {name: role or "villager" for name, _, role in (seat.partition(":") for seat in table.split())}
        self.seats = {}
        lineup = [self.seat(name) for name in (*roles, *([narrator] if narrator else []))]
        options = Options(
            settings=Settings(**settings),
            roles=dict(Counter(role for role in roles.values() if role != "villager")),
            narrator=self.id(narrator) if narrator else None,
        )
        self.rng, self.now = Rng(str(seed)), 1000.0
        state = GAME.start(lineup, options, self.rng, self.now)
        self.state = state.but(players=tuple(player.but(role=roles[player.name]) for player in state.players))

    # Who is who

    def seat(self, name):
        """A name that is new gets the next number, as a late arrival would."""
        return self.seats.setdefault(name, Seat(id=len(self.seats) + 1, name=name))

    def id(self, name):
        return self.seats[name].id

    def names(self, ids):
        names = {seat.id: name for name, seat in self.seats.items()}
        return [names[seat] for seat in ids]

    def player(self, name):
        return self.state.player(self.id(name))

    # What is the case

    @property
    def phase(self):
        """The kind of phase, or at night the step: love, hunt, heal or poison."""
        return self.state.phase.step or self.state.phase.kind

    @property
    def living(self):
        return [player.name for player in self.state.living]

    @property
    def dead(self):
        return [player.name for player in self.state.players if not player.alive]

    @property
    def winners(self):
        outcome = GAME.outcome(self.state)
        return outcome and self.names(sorted(outcome.winners))

    @property
    def deadline(self):
        return GAME.deadline(self.state)

    @property
    def line(self):
        return self.view()["narration"].line

    def view(self, name=None, **viewer):
        """Without a name, what a spectator sees."""
        return GAME.view(self.state, Viewer(seats=(self.id(name),) if name else (), **viewer))

    def notes(self, name, kind=None):
        """What their role card says that they have learnt."""
        return [note.text for note in self.view(name)["role-card"].notes if kind in (None, note.kind)]

    @property
    def story(self):
        return [line for chapter in chapters(self.state) for line in chapter.lines]

    # Single moves

    def act(self, name, type, /, **fields):
        action = GAME.actions.validate_python({"type": type, **fields})
        self.state = GAME.act(self.state, self.id(name), action, self.rng, self.now)
        return self

    def host(self, type, /, **fields):
        return self.act(next(iter(self.seats)), type, **fields)

    def pick(self, **picks):
        """`Anna="Ben"` taps Ben on Anna's phone, and `Anna="Ben Cem"` taps both."""
        for name, targets in picks.items():
            for target in targets.split():
                self.act(name, "pick", target=self.id(target))
        return self

    def roster(self, kind, name):
        self.state = GAME.on_roster(self.state, RosterChange(kind=kind, seat=self.seat(name)), self.rng, self.now)
        return self

    def leave(self, name):
        return self.roster("left", name)

    def arrive(self, name):
        return self.roster("arrived", name)

    def admit(self, name):
        return self.roster("admitted", name)

    def time_out(self):
        self.now = max(self.now, self.deadline)
        self.state = GAME.on_deadline(self.state, self.rng, self.now)
        return self

    # Whole stretches

    def until(self, *phases):
        """Lets timers run out until one of these phases, which may be the current one."""
        while self.phase not in phases:
            assert not self.state.winner, f"The match ended ({self.state.winner}) before {phases}"
            self.time_out()
        return self

    def night(self, *, love=None, heal=None, poison=None, **hunt):
        """Plays the next night up to dawn. Amor and the witch are given by their step, the others by name."""
        self.until("dusk")
        special = {"love": ("cupid", love), "heal": ("witch", heal), "poison": ("witch", poison)}
        while self.phase not in ("dawn", "end"):
            role, targets = special.get(self.phase, (None, None))
            if self.phase == "hunt":
                self.pick(**hunt)
            elif targets:
                self.pick(**{next(p.name for p in self.state.players if p.role == role): targets})
            self.time_out()
        return self

    def vote(self, **votes):
        """Plays the next vote or run-off until it is counted. The others abstain."""
        serial = self.until("vote", "runoff").state.phase.serial
        self.pick(**votes)
        return self.time_out() if self.state.phase.serial == serial else self

    def condemn(self, name):
        self.until("vote")
        return self.vote(**{next(voter for voter in self.living if voter != name): name})

    def shoot(self, target):
        [hunter] = self.names(self.until("shot").state.shooters[:1])
        return self.pick(**{hunter: target})
