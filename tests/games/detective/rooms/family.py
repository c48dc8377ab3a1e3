"""A party that plays sagas. Its steps go through the room's write path, which keeps its place and pays it."""

from dataclasses import replace
from uuid import uuid4

from cases.catalogue import wares
from cases.starter.wares import load_accessories
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import store
from lobby.rules.requests import Request, Taps
from tests.games.detective import courtroom
from tests.games.detective.rooms.table import Table
from tests.party import Party


class Family(Table):
    def __init__(self, *names, row=None):
        Party.__init__(self, "together")
        self.row = row or store.create("together", names[0], names[0])
        self.reload()
        for name in names[1:]:
            self.join(name)

    def __copy__(self):
        """For trying things out: it stores nothing."""
        party = Party.__new__(Party)
        party.__dict__.update(self.__dict__, taps=Taps())
        return party

    def reload(self):
        """As after a restart."""
        self.snapshot = store.read(self.row.pk)
        self.evening = self.snapshot.evening

    def store(self, evening, receipt=None):
        self.snapshot = store.write(self.row.pk, lambda *_: evening, known=self.snapshot, receipt=receipt)
        self.evening = self.snapshot.evening

    def tap(self, device, sent, phase):
        """With a receipt, or the write path would take a tap that changes nothing for a heartbeat."""
        request = Request(id=uuid4().hex, phase=phase, **sent)
        self.store(self.taps.handle(self.evening, device, request, self.now), request.id)

    @property
    def names(self):
        return [sleuth.seat.name for sleuth in self.state.people]

    @property
    def host(self):
        return self.room.member(self.room.host).device

    @property
    def offers(self):
        return {story.name: story for story in self.evening.game.offer(self.evening.options).stories}

    def profile(self, name):
        return profiles.of_person(self.room.member(self.id(name)).person)

    def give(self, name, *effects):
        """Puts an accessory with each effect into the person's bag."""
        if not wares.accessories():
            load_accessories()
        for effect in effects:
            ware = next(ware for ware in wares.accessories() if ware.effect == effect)
            wallet.give(self.profile(name), f"gift/{uuid4()}", ware.ref)

    def heartbeat(self):
        self.store(self.evening)

    def begin_case(self, kind="alibi", **wishes):
        self.ask(self.host, "options", "choose_case", kind=kind, **wishes)
        self.command(self.host, "start")
        for name in self.names:
            self.act(name, "proceed", step="intro")

    def begin(self, story, **wishes):
        self.command(self.host, "to_lobby")
        self.ask(self.host, "options", "choose_story", story=str(story.pk), **wishes)
        self.command(self.host, "start")

    def switch_television(self, is_on):
        self.store(self.evening.in_room(self.room.but(has_screen=is_on)))

    def stage(self, device):
        return self.region(device, "play")

    def on_to(self, step):
        """Gives what was shown on the way."""
        passed = []
        while self.state.step != step:
            passed.append(self.state.progress.leg.kind if self.state.step in ("show", "scene") else self.state.step)
            if (meeting := self.state.progress.meeting) and self.state.step == "assembly" and not meeting.is_over:
                self.hold_assembly()
            self.act(self.names[0], "onward")
        return passed

    def hold_assembly(self):
        speakers = self.state.episode.hall.speakers
        while not (meeting := self.state.progress.meeting).is_over:
            animal = next((who.name for who in speakers if who.name not in meeting.won), "")
            manner = ("wants_charm", "wants_proof", "wants_pressure")[meeting.round % 3]
            self.act(
                self.names[meeting.round % len(self.names)],
                "address",
                round=meeting.round,
                animal=animal,
                manner=manner,
            )

    def decide(self, type, **fields):
        """The first proposes, and the others agree until it is carried."""
        first, *others = self.names
        self.act(first, type, **fields)
        for name in others:
            if poll := self.state.proposal or self.state.sitting.motion:
                self.act(name, "vote", proposal=poll.number, agrees=True)

    def accuse(self, suspect):
        self.decide("accuse", suspect=suspect)
        self.act(self.names[0], "proceed", step="accused")

    def solve(self):
        self.on_to("case")
        self.accuse(self.state.case.culprit)
        return self.on_to("rest")

    def lose(self):
        self.on_to("case")
        for suspect in (name for name in self.state.case.suspect_names if name != self.state.case.culprit):
            if not self.state.sitting.ending:
                self.act(self.names[0], "proceed", step="cleared")
                self.accuse(suspect)
        return self.on_to("rest")

    def search(self, name):
        for place in self.state.case.places:
            for spot in range(4):
                self.act(name, "search", place=place.name, spot=spot)

    def learn_everything(self):
        """In one step, as if the first had done all the legwork."""
        state = self.state
        known = state.investigation.learning(state.people[0].actor, *state.case.cards)
        self.store(replace(self.evening, match=replace(self.evening.match, state=state.but(investigation=known))))
        self.act(self.names[0], "travel", place=state.case.places[0].name)

    def charge(self, suspect):
        self.decide("charge", suspect=suspect, bag=courtroom.deciding(self.state.court))
        self.on_to("hearing")

    @property
    def hearing(self):
        return self.state.progress.trial.hearing

    def argue(self):
        while not self.hearing.outcome:
            self.decide("present", round=self.hearing.round, card=courtroom.answer(self.state.court, self.hearing).id)
