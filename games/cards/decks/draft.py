"""What every format is read into."""

from collections.abc import Collection
from dataclasses import dataclass, field

from common.german import number
from games.cards.decks.card_text import clean_answer, clean_question
from games.cards.decks.errors import DeckError
from games.cards.decks.limits import MAX_CARDS, MAX_DECK_BYTES
from games.cards.rules.deck import GAP


@dataclass
class Draft:
    """Cards in their stored form and in the file's order, and counts of those left out."""

    name: str = ""
    questions: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    several_answers: int = 0
    duplicates: int = 0
    empty: int = 0
    heading_lines: list[int] = field(default_factory=list)
    _seen: set[tuple[bool, str]] = field(default_factory=set, repr=False, compare=False)

    def add_question(self, text: str, place: str, pick: int = 1) -> None:
        card = "" if pick > 1 else clean_question(text, place)
        if pick > 1 or card.count(GAP) > 1:
            self.several_answers += 1
        else:
            self._keep(card, is_question=True)
        self._check_count()

    def add_answer(self, text: str, place: str) -> None:
        self._keep(clean_answer(text, place), is_question=False)
        self._check_count()

    def _keep(self, card: str, is_question: bool) -> None:
        if not card:
            self.empty += 1
        elif (is_question, card) in self._seen:
            self.duplicates += 1
        else:
            self._seen.add((is_question, card))
            (self.questions if is_question else self.answers).append(card)

    def _check_count(self) -> None:
        if len(self._seen) + self.several_answers + self.duplicates + self.empty > MAX_CARDS:
            raise DeckError(f"Das sind mehr als {number(MAX_CARDS)} Karten.")


def check_deck_size(cards: Collection[str]) -> None:
    if len(cards) > MAX_CARDS:
        raise DeckError(f"Der Stapel hätte mehr als {number(MAX_CARDS)} Karten.")
    if sum(len(card.encode()) for card in cards) > MAX_DECK_BYTES:
        raise DeckError(f"Der Stapel hätte mehr als {MAX_DECK_BYTES // 1_000_000} MB Text.")
