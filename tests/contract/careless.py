"""An evening of people who leave, come back, change phones and tap in a hurry. Each step checks its own promise."""

from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import count, product

from lobby.live.frames import render
from lobby.rules import membership, screen, timers
from lobby.rules.base import Refused, Viewer
from lobby.rules.requests import Taps
from tests.contract.buttons import requests_in
from tests.contract.kits import KITS
from tests.contract.playing import host_moves, pass_time, play
from tests.party import INVITATION, Party

# They end the match or the evening, which would leave little to try.
RARELY = {"leave", "to_lobby", "choose_game", "end_evening"}
TRIES_A_PAIR = 2


class Careless:
    def __init__(self, key, size, random, party=None):
        self.random, self.numbers, self.story, self.html = random, count(size), [], {}
        self.pairs_tried = Counter()
        self.party = party = party or Party(key, *(f"Gast {number}" for number in range(size)))
        if party.evening.game.shares_devices:
            with suppress(Refused):
                party.command("Gast 1", "add_name", name="Mitleser")
        self.begin()

    def begin(self):
        self.party.command("Gast 0", "start")

    @property
    def kit(self):
        return KITS[self.party.room.game]

    def devices(self):
        return list(dict.fromkeys(member.device for member in self.party.room.people()))

    def host(self):
        return self.party.room.member(self.party.room.host).device

    def step(self):
        weights = {
            self.move: 12,
            self.tap_twice: 4,
            self.tap_two_buttons: 5,
            self.let_time_pass: 1,
            self.leave: 1,
            self.be_removed: 1,
            self.come_back: 3,
            self.arrive: 0.5,
            self.move_a_seat: 1,
        }
        [step] = self.random.choices(list(weights), list(weights.values()))
        self.story.append(f"{self.party.evening.phase} {step.__name__}")
        step()

    def note(self, *what):
        self.story[-1] += " " + " ".join(map(str, what))

    # Tapping

    def drawn(self, shown):
        for region in shown.regions.values():
            if region not in self.html:
                self.html[region] = render(region)
        return {name: self.html[region] for name, region in shown.regions.items()}

    def own_move(self, device):
        """A sensible one. It stands for the controls that scripts send."""
        party, game = self.party, self.party.evening.game
        for member in party.room.on_device(device):
            if party.evening.running and member.id in game.seated(party.state):
                view = game.view(party.state, Viewer(seats=(member.id,)))
                if action := game.bot(view, self.random) or self.kit.human_move(view):
                    return [{"to": "match", "seat": member.id, "action": action.model_dump(mode="json")}]
        return []

    def offered(self, device):
        html = "".join(self.drawn(self.party.screen(device)).values())
        return requests_in(html, f"Wort {next(self.numbers)}") + self.own_move(device)

    def buttons(self, device, number):
        """Some of one screen, mostly the game's own."""
        offered = self.offered(device)
        if len(self.devices()) == 1:
            offered = [sent for sent in offered if sent["action"]["type"] not in ("leave", "remove")]
        # By kind first, so that a notebook's many cells do not crowd out the one "Weiter".
        kinds = [sent["action"]["type"] for sent in offered]
        weights = [
            (0.02 if kind in RARELY else 0.15 if sent["to"] == "room" else 1) / kinds.count(kind)
            for sent, kind in zip(offered, kinds, strict=True)
        ]
        return self.random.choices(offered, weights, k=number) if offered else []

    def tap(self, device, sent, phase):
        self.note(device, sent)
        self.party.tap(device, sent, phase)

    def move(self):
        party, devices = self.party, self.random.sample(self.devices(), len(self.devices()))
        if not party.evening.running:
            with suppress(Refused):
                party.command(self.host(), "start")
        elif host_moves(party):
            self.note("by the host")
        elif found := next(((device, sent) for device in devices for sent in self.own_move(device)), None):
            self.tap(*found, party.evening.phase)
        else:
            self.let_time_pass()

    def let_time_pass(self):
        evening = self.party.evening
        if evening.running and (evening.game.effects(self.party.state) or timers.next_due(evening) is not None):
            pass_time(self.party)

    def tap_twice(self):
        party, device = self.party, self.random.choice(self.devices())
        phase = party.evening.phase
        for sent in self.buttons(device, 1):
            try:
                self.tap(device, sent, phase)
            except Refused:
                return
            once = party.evening
            party.tap(device, sent, phase)
            assert party.room == once.room, "a second tap changed the room"
            assert not once.match or party.state == once.match.state, "a second tap changed the match"

    def tap_two_buttons(self):
        device, phase = self.random.choice(self.devices()), self.party.evening.phase
        for sent in self.buttons(device, 2):
            with suppress(Refused):
                self.tap(device, sent, phase)

    # Coming and going

    def finished(self):
        party = self.party
        tally = party.screen(None).regions.get("tally")
        wins = set(range(sum(wins for _, wins, _ in tally.wins))) if tally else set()
        return wins | (self.kit.finished(party.state) if party.evening.match else set())

    def erasing_nothing(self, change):
        before = self.finished()
        change()
        assert before <= self.finished(), "what was finished is gone"

    def leave(self):
        if len(self.devices()) > 1:
            self.note(device := self.random.choice(self.devices()))
            self.erasing_nothing(lambda: self.party.command(device, "leave"))

    def be_removed(self):
        if others := [member for member in self.party.room.members if member.id != self.party.room.host]:
            self.note((member := self.random.choice(others)).name)
            self.erasing_nothing(lambda: self.party.command(self.host(), "remove", member=member.id))

    def join(self, name, device):
        self.note(name, "on", device)
        with suppress(Refused):
            self.erasing_nothing(lambda: self.party.join(name, device))

    def come_back(self):
        room = self.party.room
        if gone := [d.member for d in room.departures if d.member.device and not room.on_device(d.member.device)]:
            member, number = self.random.choice(gone), next(self.numbers)
            name = self.random.choice([member.name, member.name, f"Gast {number}"])
            self.join(name, self.random.choice([member.device] * 3 + [f"Handy {number}"]))

    def arrive(self):
        number = next(self.numbers)
        self.join(f"Gast {number}", f"Handy {number}")

    def move_a_seat(self):
        party = self.party
        member = self.random.choice(party.room.people())
        device = self.random.choice([f"Handy {next(self.numbers)}", self.random.choice(self.devices())])
        self.note(member.name, "to", device)
        party.command(member.device, "offer_seat", member=member.id)
        [code] = [offer.code for offer in party.room.seat_codes if offer.member == member.id]
        with suppress(Refused):
            moved = membership.claim_seat(party.evening, device, code, party.now)
            assert moved.match == party.evening.match, "moving a seat changed the match"
            party.store(moved)

    # What holds after every step

    def check_screens_and_secrets(self):
        party, evening = self.party, self.party.evening
        for device in (None, *self.devices()):
            shown = self.drawn(party.screen(device))
            if not evening.running:
                continue
            mine = [member.id for member in party.room.on_device(device or "")]
            seats = set(mine) & set(evening.game.seated(party.state))
            assert evening.game.shares_devices or len(seats) <= 1, "one device holds two seats"
            state = self.kit.with_other_secrets(party.state, mine, self.random)
            other = replace(evening, match=replace(evening.match, state=state, seed="other"))
            assert self.drawn(screen.compose(other, device, INVITATION)) == shown, f"{device} sees a secret"

    def check_new_pairs_of_buttons(self):
        """On copies. Chance alone would seldom bring each of the game's kinds of button right after each other."""
        device, phase = self.random.choice(self.devices()), self.party.evening.phase
        offered = [sent for sent in self.offered(device) if sent["to"] != "room"]
        one_of_each = {sent["action"]["type"]: sent for sent in self.random.sample(offered, len(offered))}
        for kinds in product(one_of_each, repeat=2):
            if self.pairs_tried[kinds] < TRIES_A_PAIR:
                self.pairs_tried[kinds] += 1
                party = self.copy_of_party()
                self.story.append(f"on a copy: {device} {[one_of_each[kind] for kind in kinds]}")
                for kind in kinds:
                    with suppress(Refused):
                        party.tap(device, one_of_each[kind], phase)
                self.drawn(party.screen(device))
                self.story.pop()

    def copy_of_party(self):
        party = copy(self.party)
        party.events, party.taps = [], Taps()
        return party

    def check_that_it_can_end(self):
        """On a copy. A table that has become too small may wait for new people."""
        party = self.copy_of_party()
        newcomers = (f"Ersatz {number}" for number in range(3))

        def fill_a_seat():
            name = next(newcomers, None)
            assert name, "the match waits for nobody"
            party.store(party.evening.in_room(party.room.but(locked=False)))
            party.join(name)

        for _ in play(party, when_stuck=fill_a_seat):
            pass
