"""An investigation driven through the rules, with no database."""

from types import SimpleNamespace

from cases.logic import reasoning
from cases.logic.kinds import puzzle_of
from games.detective.rules import moves
from games.detective.rules.actions import ACTIONS
from games.detective.rules.state import begin
from games.detective.solo import screens
from games.detective.solo.plays import ME, Snapshot

PLAY = SimpleNamespace(teaches=True, is_rehearsal=False, solved=False, profile=None, chapter="")


def sound_marks(case, cards):
    puzzle = puzzle_of(case)
    if case.kind == "liar":
        return [
            {"suspect": card.speaker, "column": column, "entry": "o"}
            for column, step in zip(puzzle.clash_columns(), reasoning.arguments(case, cards), strict=False)
            for card in step.cards
            if card.speaker
        ]
    solver, by_all = reasoning.possible(puzzle, cards)
    _, by_testimony = reasoning.possible(puzzle, [card for card in cards if not card.is_deciding])
    return [
        {"suspect": cell.suspect, "column": cell.column, "entry": entry}
        for cell in puzzle.cells()
        for entry, claim in cell.entries.items()
        if solver.forces(by_testimony if cell.ignores_deciding_finds else by_all, claim)
    ]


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

    def search(self, skip_deciding=False):
        for place in self.case.places:
            self.do("travel", place=place.name)
            hidden = moves.hidden_at(self.case, place.name)
            for spot in range(4):
                if spot not in hidden or not (skip_deciding and hidden[spot].is_deciding):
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
            self.do("ask", topic="everything")

    def learn_everything(self):
        self.search()
        for _ in range(4):
            self.question_everyone()

    def fill_notebook(self):
        """With all that the known cards force."""
        for mark in sound_marks(self.case, self.state.cards(self.case)):
            self.do("mark", **mark)

    def evidence(self):
        return [card.id for card in self.state.cards(self.case) if card.is_deciding]

    def accuse(self, name, evidence=None):
        self.do("accuse", suspect=name, evidence=self.evidence() if evidence is None else evidence)
        self.do("proceed", step="accused")
