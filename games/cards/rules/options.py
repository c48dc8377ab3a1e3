"""The lobby's part: which deck, and how many seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from games.cards.rules.deck import MAX_SEATS, MAX_SEATS_LARGE, MIN_SEATS
from games.cards.rules.rounds import shortage
from lobby.rules.base import Action, Frozen, Refused, Region, Seat, View, Viewer

NO_DECK = "Es gibt keinen Kartenstapel. Lege in der Verwaltung einen an."


class DeckOffer(Frozen):
    id: int
    name: str
    questions: int
    answers: int


class Options(Frozen):
    decks: tuple[DeckOffer, ...] = ()
    chosen: int | None = None
    large_table: bool = False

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


def choose_deck(options: Options, action: ChooseDeck) -> Options:
    if all(deck.id != action.deck for deck in options.decks):
        raise Refused("Diesen Kartenstapel gibt es nicht mehr.")
    return options.but(chosen=action.deck)


def lobby_view(options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
    deck, seats = options.deck, max(len(lineup), MIN_SEATS)
    problem = shortage(deck.name, deck.questions, deck.answers, seats, options.large_table) if deck else NO_DECK
    return {"deck-choice": DeckChoice(options.decks if viewer.moderates else (), deck, problem)}
