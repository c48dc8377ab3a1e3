"""Crazy Cards as the room engine sees it."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from common import seeds
from games.cards.models import CardsSettings, Deck
from games.cards.rules import bot, memory, moves, rounds, view
from games.cards.rules import options as lobby_rules
from games.cards.rules.actions import CardsAction
from games.cards.rules.options import ChooseDeck, DeckOffer, Options
from games.cards.rules.state import Content, State
from lobby.rules.base import Outcome, Refused, RosterChange, Seat, SeatId
from lobby.rules.chance import Rng
from lobby.rules.game import Game

# More than twelve players use in twelve rounds. A huge deck costs a match no more than a small one.
PINNED_QUESTIONS = 20
PINNED_ANSWERS = 220


class CrazyCards(Game[Options, Content, State]):
    key = "cards"
    title = "Crazy Cards"
    theme_color = "#1b0f33"
    leave_label = "Lobby verlassen"
    shares_devices = True
    has_bots = True
    options_type = Options
    content_type = Content
    state_type = State
    actions = TypeAdapter(CardsAction)
    option_actions = TypeAdapter(ChooseDeck)
    facts_type = memory.Combinations
    awards = memory.AWARDS

    lobby_view = staticmethod(lobby_rules.lobby_view)
    view = staticmethod(view.view)
    bot = staticmethod(bot.move)
    remember = staticmethod(memory.remember)

    def offer(self, options: Options) -> Options:
        rows = Deck.objects.filter(is_active=True).values_list("pk", "name", "question_count", "answer_count")
        decks = tuple(DeckOffer(id=pk, name=name, questions=q, answers=a) for pk, name, q, a in rows)
        return options.but(decks=decks, large_table=CardsSettings.objects.filter(large_table=True).exists())

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return options.seat_limits

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: ChooseDeck) -> Options:
        return lobby_rules.choose_deck(options, action)

    def after_match(self, options: Options, state: State) -> Options:
        return lobby_rules.having_asked(options, (*state.earlier_questions, state.question))

    def prepare(self, options: Options) -> Content:
        deck = Deck.objects.filter(pk=options.deck.id).first() if options.deck else None
        if deck is None:
            raise Refused(lobby_rules.NO_DECK)
        sample = seeds.source("deck").sample
        new, asked = lobby_rules.new_and_asked(options, deck.questions)
        new = sample(new, min(len(new), PINNED_QUESTIONS))
        asked = asked[: PINNED_QUESTIONS - len(new)]
        return Content(
            deck_name=deck.name,
            questions=(*new, *asked),
            repeats=len(asked),
            answers=tuple(sample(deck.answers, min(len(deck.answers), PINNED_ANSWERS))),
            large_table=options.large_table,
        )

    def start(self, seats: Sequence[Seat], content: Content, rng: Rng, now: float) -> State:
        return rounds.start(seats, content, rng)

    def seated(self, state: State) -> Sequence[SeatId]:
        return [player.id for player in state.seated]

    def phase(self, state: State) -> str:
        return f"{state.deal}-{state.step}" + (f"-{state.judge}" if state.step == "judging" else "")

    def act(self, state: State, seat: SeatId, action: CardsAction, rng: Rng, now: float) -> State:
        return moves.act(state, seat, action, rng)

    def on_roster(self, state: State, change: RosterChange, rng: Rng, now: float) -> State:
        return moves.on_roster(state, change, rng)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(winners=tuple(player.id for player in state.leaders)) if state.is_over else None
