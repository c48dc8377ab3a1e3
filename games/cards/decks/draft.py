"""A deck while it is imported: what every file format is parsed into."""

from collections.abc import Collection
from dataclasses import dataclass, field

from common.german import number
from games.cards.decks.card_text import clean_answer, clean_question
from games.cards.decks.errors import DeckError
from games.cards.decks.limits import MAX_CARDS, MAX_DECK_BYTES
from games.cards.rules.deck import GAP


@dataclass
class Draft:
    """Cards in their stored form and in the file's order, and what was guessed or left out."""

    name: str = ""
    questions: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    several_answers: int = 0
    duplicates: int = 0
    empty: int = 0
    unusable: list[str] = field(default_factory=list)
    # The questions that the file does not declare as such, with their places.
    guessed: dict[str, str] = field(default_factory=dict)
    heading_lines: list[int] = field(default_factory=list)
    # Sheets and columns.
    unread: list[str] = field(default_factory=list)
    _seen: set[tuple[bool, str]] = field(default_factory=set, repr=False, compare=False)

    def add(self, text: str, place: str, pick: int = 0, is_guess: bool = False) -> None:
        """A question that takes `pick` answers. With none, the card is an answer."""
        try:
            card = (clean_question if pick else clean_answer)(text, place)
        except DeckError as error:
            self.skip(str(error))
            return
        if pick > 1 or (pick and card.count(GAP) > 1):
            self.several_answers += 1
        elif not card:
            self.empty += 1
        elif (bool(pick), card) in self._seen:
            self.duplicates += 1
        else:
            self._seen.add((bool(pick), card))
            (self.questions if pick else self.answers).append(card)
            if is_guess:
                self.guessed[card] = place
        self._check_count()

    def skip(self, reason: str) -> None:
        self.unusable.append(reason)
        self._check_count()

    def _check_count(self) -> None:
        if len(self._seen) + self.several_answers + self.duplicates + self.empty + len(self.unusable) > MAX_CARDS:
            raise DeckError(f"Das sind mehr als {number(MAX_CARDS)} Karten.")


def check_deck_size(cards: Collection[str]) -> None:
    if len(cards) > MAX_CARDS:
        raise DeckError(f"Der Stapel hätte mehr als {number(MAX_CARDS)} Karten.")
    if sum(len(card.encode()) for card in cards) > MAX_DECK_BYTES:
        raise DeckError(f"Der Stapel hätte mehr als {MAX_DECK_BYTES // 1_000_000} MB Text.")
