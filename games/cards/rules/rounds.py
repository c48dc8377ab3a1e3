"""Dealing, and getting from one step of a round to the next."""

from collections.abc import Sequence

from games.cards.rules.deck import HAND, MAX_SEATS, MAX_SEATS_LARGE, answers_needed, rounds_for
from games.cards.rules.state import Content, Player, State
from lobby.rules.base import Refused, Seat, SeatId
from lobby.rules.chance import Rng

SPARE_QUESTIONS = 5


def shortage(name: str, questions: int, answers: int, seats: int, large_table: bool) -> str | None:
    """Why this deck is too small for so many players, if it is."""
    for have, need, cards in (
        (questions, rounds_for(seats, large_table), "Fragen"),
        (answers, answers_needed(seats), "Antworten"),
    ):
        if have < need:
            return f"Der Stapel „{name}“ ist zu klein: {seats} Spieler brauchen {need} {cards}, er hat nur {have}."
    return None


def start(seats: Sequence[Seat], content: Content, rng: Rng) -> State:
    large = content.large_table
    if reason := shortage(content.deck_name, len(content.questions), len(content.answers), len(seats), large):
        raise Refused(reason)
    rounds = rounds_for(len(seats), large)
    most = MAX_SEATS_LARGE if large else MAX_SEATS
    new = len(content.questions) - content.repeats
    in_order = rng.shuffled("questions", content.questions[:new]) + content.questions[new:]
    question, *questions = in_order[: rounds + SPARE_QUESTIONS]
    pile = rng.shuffled("pile", content.answers)[: most * (HAND + rounds)]
    state = State(
        players=tuple(Player(id=seat.id, name=seat.name, is_bot=seat.is_bot, face=seat.face) for seat in seats),
        capacity=min(most, len(pile) // HAND),
        rounds=rounds,
        judge=seats[0].id,
        question=question,
        questions=tuple(questions),
        pile=pile,
    )
    return fill_hands(state, state.seated, rng)


def fill_hands(state: State, players: Sequence[Player], rng: Rng) -> State:
    for player in players:
        missing = HAND - len(player.hand)
        if len(state.pile) < missing:
            state = state.but(pile=state.pile + rng.shuffled("pile", state.discards), discards=())
        drawn, pile = state.pile[:missing], state.pile[missing:]
        state = state.with_player(player.but(hand=player.hand + drawn)).but(pile=pile)
    return state


def judge_after(state: State) -> SeatId:
    """Clockwise from the judge, past empty seats."""
    position = [player.id for player in state.players].index(state.judge) + 1
    in_turn = state.players[position:] + state.players[:position]
    return next((player.id for player in in_turn if player.seated), state.judge)


def deal_again(state: State, rng: Rng) -> State:
    """Clears the table for the next judge. A question is used only if the later rounds can spare it."""
    if len(state.questions) > state.rounds - state.round:
        earlier = (*state.earlier_questions, state.question)
        state = state.but(question=state.questions[0], questions=state.questions[1:], earlier_questions=earlier)
    state = state.but(
        deal=state.deal + 1,
        step="answering",
        judge=judge_after(state),
        discards=state.discards + tuple(answer.text for answer in state.table),
        table=(),
        revealed=(),
        skipped=(),
        verdict=None,
    )
    return fill_hands(state, state.seated, rng)


def replace_judge(state: State, rng: Rng) -> State:
    """The next in turn takes their own answer back and judges the rest."""
    if state.revealed:
        # Taking an answer back now would show whose it was.
        return deal_again(state, rng)
    judge = state.player(judge_after(state))
    own = tuple(answer.text for answer in state.table if answer.author == judge.id)
    return state.with_player(judge.but(hand=judge.hand + own)).but(
        judge=judge.id,
        step="answering",
        table=tuple(answer for answer in state.table if answer.author != judge.id),
    )


def settle(state: State, rng: Rng) -> State:
    """Moves on by itself wherever the round would otherwise wait for nobody."""
    if state.is_paused or state.step == "result":
        return state
    if not state.player(state.judge).seated:
        state = replace_judge(state, rng)
    if state.step == "answering" and state.table and not state.awaited:
        # Sorted first, so that the order of playing has no part in the order on the table.
        in_seat_order = sorted(state.table, key=lambda answer: answer.author)
        return state.but(step="judging", table=rng.shuffled("table", in_seat_order))
    return state
