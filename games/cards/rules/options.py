"""The lobby's part: which deck, and how many seats."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from common.frozen import Frozen
from games.cards.rules.deck import MAX_SEATS, MAX_SEATS_LARGE, MIN_SEATS
from games.cards.rules.rounds import shortage
from lobby.rules.base import Action, Refused, Region, Seat, View, Viewer

NO_DECK = "Es gibt keinen Kartenstapel. Lege in der Verwaltung einen an."
# As many as the largest deck has cards, so that a standing table gets through any deck.
QUESTIONS_REMEMBERED = 50_000


class DeckOffer(Frozen):
    id: int
    name: str
    questions: int
    answers: int


class Options(Frozen):
    decks: tuple[DeckOffer, ...] = ()
    chosen: int | None = None
    large_table: bool = False
    # Checksums of the questions that this room has had, the latest last.
    asked: tuple[int, ...] = ()

    @property
    def deck(self) -> DeckOffer | None:
        """The chosen one while it is on offer, or else the first."""
        return next((deck for deck in self.decks if deck.id == self.chosen), next(iter(self.decks), None))

    @property
    def seat_limits(self) -> tuple[int, int]:
        return MIN_SEATS, MAX_SEATS_LARGE if self.large_table else MAX_SEATS


class ChooseDeck(Action):
    by_host = True
    type: Literal["choose_deck"] = "choose_deck"
    deck: int


@dataclass(frozen=True)
class DeckChoice(Region):
    template = "cards/regions/deck_choice.html"
    choices: tuple[DeckOffer, ...]
    deck: DeckOffer | None
    problem: str | None
    offers_large_table: bool


def choose_deck(options: Options, action: ChooseDeck) -> Options:
    if all(deck.id != action.deck for deck in options.decks):
        raise Refused("Diesen Kartenstapel gibt es nicht mehr.")
    return options.but(chosen=action.deck)


def _checksum(question: str) -> int:
    return zlib.crc32(question.encode())


def having_asked(options: Options, questions: Sequence[str]) -> Options:
    latest = [_checksum(question) for question in questions]
    earlier = [checksum for checksum in options.asked if checksum not in latest]
    return options.but(asked=tuple([*earlier, *latest][-QUESTIONS_REMEMBERED:]))


def new_and_asked(options: Options, questions: Sequence[str]) -> tuple[list[str], list[str]]:
    """Those that the room has not had, and the others from the longest ago."""
    age = {checksum: position for position, checksum in enumerate(options.asked)}
    new = [question for question in questions if _checksum(question) not in age]
    asked = [question for question in questions if _checksum(question) in age]
    return new, sorted(asked, key=lambda question: age[_checksum(question)])


def lobby_view(options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
    deck, seats = options.deck, max(len(lineup), MIN_SEATS)
    problem = shortage(deck.name, deck.questions, deck.answers, seats, options.large_table) if deck else NO_DECK
    choices = options.decks if viewer.moderates else ()
    return {"deck-choice": DeckChoice(choices, deck, problem, not options.large_table and not viewer.is_screen)}
