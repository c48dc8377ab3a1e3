"""An investigation driven through the rules, with no database."""

from types import SimpleNamespace

from cases.logic.case import DECIDING
from games.detective.rules import moves
from games.detective.rules.actions import ACTIONS
from games.detective.rules.state import begin
from games.detective.solo import screens
from games.detective.solo.plays import ME, Snapshot

PLAY = SimpleNamespace(teaches=True, is_rehearsal=False, solved=False, profile=None, chapter="")


class Desk:
    def __init__(self, case, record=False):
        self.case, self.state, self.record = case, begin(case, ME), record
        self.shown, self.questioned = [], set()
        self.do("proceed", step="")
        self.do("proceed", step="intro")

    def do(self, type, **fields):
        happening = moves.act(self.case, self.state, ME, ACTIONS.validate_python({"type": type, **fields}))
        self.state = happening.state
        if self.record:
            self.shown.append((screens.render(Snapshot(PLAY, self.case, happening)), happening.turn))
        return happening

    def visit(self, name):
        self.do("travel", place=next(r.place for r in self.case.residents if r.who.name == name))
        self.do("approach", animal=name)

    def search(self, skip=()):
        for place in self.case.places:
            self.do("travel", place=place.name)
            hidden = moves.hidden_at(self.case, place.name)
            for spot in range(4):
                if spot not in hidden or hidden[spot].kind not in skip:
                    self.do("search", spot=spot)

    def question_everyone(self):
        """The first visit tries everything. A later one goes only for what the new cards have opened."""
        for resident in self.case.residents:
            name, known = resident.who.name, self.state.cards(self.case)
            if name not in self.questioned:
                self.questioned.add(name)
                self.visit(name)
                self.do("ask", topic="small_talk")
                self.do("press")
                self.do("show", card=next(card.id for card in known if card.thing))
                self.do("ask", topic="whereabouts")
            elif any(card.speaker == name for card in self.state.within_reach(self.case)):
                self.visit(name)
            else:
                continue
            for card in known:
                if (card.kind, card.suspect) == ("refutation", name):
                    self.do("show", card=card.id)
            for topic in ("seen", "others"):
                self.do("ask", topic=topic)

    def learn_everything(self):
        self.search()
        for _ in range(4):
            self.question_everyone()

    def accuse(self, name, evidence=None):
        deciding = [card.id for card in self.state.cards(self.case) if card.kind in DECIDING]
        self.do("accuse", suspect=name, evidence=deciding if evidence is None else evidence)
        self.do("proceed", step="accused")
