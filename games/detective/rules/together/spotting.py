"""The moves of a child at picture level in a case that needs reading. Travel and search are everyone's."""

from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from games.detective.rules import conversation
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.together.actions import Compare, Guess, Listen, SpotterAction
from games.detective.rules.together.state import Callout, State
from lobby.rules.base import Refused, SeatId


def is_spotter(state: State, seat: SeatId) -> bool:
    """In a Bilderfall everyone has pictures anyway."""
    return state.is_child(seat) and puzzle_of(state.case).needs_reading


def wearers(case: Case, trace: Card) -> list[str]:
    piece = trace.thing.trace_of if trace.thing and not trace.lasting else None
    return [one.who.name for one in case.suspects if piece in one.who.outfit]


def open_trace(state: State) -> Card | None:
    """A drawn trace that the team has, and whose wearers are not all spotted."""
    for card in state.investigation.collected(state.case):
        if any((card.id, name) not in state.compared for name in wearers(state.case, card)):
            return card
    return None


def act(state: State, seat: SeatId, tap: SpotterAction) -> State:
    me = state.sleuth(seat)
    if tap == me.tap:
        return state
    if not is_spotter(state, seat) or state.investigation.step != "investigating":
        raise Refused(NOT_NOW)
    state = state.with_sleuth(seat, moves=me.moves + 1, tap=tap, found=None, found_nothing=False)
    if isinstance(tap, Listen):
        return _listening(state, seat, tap.animal)
    if tap.animal not in state.case.suspect_names:
        raise Refused("Wähle ein verdächtiges Tier.")
    if isinstance(tap, Guess):
        is_new = tap.animal != me.hunch
        return state.with_sleuth(seat, hunch=tap.animal).but(callout=Callout(by=seat, tap=tap)) if is_new else state
    return _comparing(state, seat, tap)


def _listening(state: State, seat: SeatId, name: str) -> State:
    """One card for each tap. No animal holds out on a child, but owning up to a fib still takes a reader's proof."""
    case, actor = state.case, state.sleuth(seat).actor
    if not (resident := next((one for one in case.residents if one.who.name == name), None)):
        raise Refused("Dieses Tier ist nicht hier.")
    investigation = state.investigation.moving(actor, place=resident.place, talking_to=None)
    if not (cards := conversation.untold(case, investigation, resident.who)):
        return state.but(investigation=investigation)
    investigation = conversation.opening_up(investigation, resident.who).learning(actor, cards[0])
    return state.but(investigation=investigation).with_sleuth(seat, found=cards[0].id)


def _comparing(state: State, seat: SeatId, tap: Compare) -> State:
    if not (state.investigation.knows(tap.trace) and (fitting := wearers(state.case, state.case.card(tap.trace)))):
        raise Refused("Diese Spur habt ihr nicht.")
    if (tap.trace, tap.animal) in state.compared:
        return state
    callout = Callout(by=seat, tap=tap) if tap.animal in fitting else state.callout
    return state.but(compared=(*state.compared, (tap.trace, tap.animal)), callout=callout)
