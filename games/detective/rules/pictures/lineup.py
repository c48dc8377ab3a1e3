"""Comparing the suspects with the traces, by what the player has seen and heard. It never reads who did it."""

from cases.logic.case import Card, Case
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.logic.puzzle import CROSS
from games.detective.rules import notebook
from games.detective.rules.state import Investigation


class Lineup:
    def __init__(self, case: Case, state: Investigation) -> None:
        puzzle, cards = Pictures.of(case), state.cards(case)
        found = {card.axis: card for card in cards if card.is_deciding}
        self.traces = [found[feature.key] for feature in puzzle.features if feature.key in found]
        self.traces_left = sum(card.is_deciding for card in case.cards) - len(found)
        self.flipped = [name for name in puzzle.suspects if state.marks.get(notebook.key(name, "")) == CROSS]
        self._values: dict[tuple[str | None, str | None], str | None] = {
            (name, feature.key): look
            for feature in puzzle.features
            for name, look in zip(puzzle.suspects, feature.worn, strict=False)
        }
        self._values |= {(card.speaker, card.axis): card.value for card in cards if card.speaker}

    def value(self, name: str, trace: Card) -> str | None:
        """What this suspect has in the trace's place, or None until they are asked."""
        return self._values.get((name, trace.axis))

    def misfit(self, name: str) -> Card | None:
        """The first trace that is known to clear this suspect."""
        return next((trace for trace in self.traces if self.value(name, trace) not in (None, trace.value)), None)
