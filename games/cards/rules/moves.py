"""Players' actions, and what happens when a player joins or leaves."""

from games.cards.rules import rounds
from games.cards.rules.actions import CardsAction, Choose, NextRound, Play, Reveal, Skip
from games.cards.rules.state import Answer, Player, State, Win
from lobby.rules.base import Refused, RosterChange, SeatId
from lobby.rules.chance import Rng


def act(state: State, seat: SeatId, action: CardsAction, rng: Rng) -> State:
    if state.is_paused:
        raise Refused("Das Spiel pausiert, bis ihr wieder zu dritt seid.")
    match action:
        case Play():
            state = _play(state, state.player(seat), action.card)
        case Reveal():
            _require_judge(state, seat, action.answer)
            if action.answer not in state.revealed:
                state = state.but(revealed=(*state.revealed, action.answer))
        case Choose():
            _require_judge(state, seat, action.answer)
            state = _choose(state, state.table[action.answer])
        case NextRound():
            if state.step != "result" or state.is_over:
                raise Refused("Die Runde ist noch nicht entschieden.")
            state = rounds.deal_again(state.but(round=state.round + 1), rng)
        case Skip():
            state = _skip(state, action.player, rng)
    return rounds.settle(state, rng)


def _play(state: State, player: Player, card: int) -> State:
    if state.step != "answering":
        raise Refused("Jetzt wird keine Karte abgelegt.")
    if player.id == state.judge:
        raise Refused("Der Judge antwortet nicht selbst.")
    if state.has_answered(player.id):
        raise Refused("Deine Karte liegt schon.")
    if card >= len(player.hand):
        raise Refused("Diese Karte hast du nicht.")
    state = state.with_player(player.but(hand=player.hand[:card] + player.hand[card + 1 :]))
    return state.but(table=(*state.table, Answer(author=player.id, text=player.hand[card])))


def _require_judge(state: State, seat: SeatId, position: int) -> None:
    if seat != state.judge:
        raise Refused("Das darf nur der Judge.")
    if state.step != "judging":
        raise Refused("Jetzt gibt es nichts zu entscheiden.")
    if position >= len(state.table):
        raise Refused("Diese Antwort gibt es nicht.")


def _choose(state: State, answer: Answer) -> State:
    if len(state.revealed) < len(state.table):
        raise Refused("Decke noch alle Karten auf, bevor du entscheidest.")
    author = state.player(answer.author)
    wins = (*state.wins, Win(question=state.question, answer=answer, judge=state.judge))
    return state.with_player(author.but(points=author.points + 1)).but(step="result", verdict=answer, wins=wins)


def _skip(state: State, seat: SeatId, rng: Rng) -> State:
    """The round stops waiting for them. They may still play a card while it lasts."""
    if all(player.id != seat for player in state.awaited):
        raise Refused("Auf diese Person wartet die Runde nicht.")
    if seat == state.judge:
        state = rounds.replace_judge(state, rng)
    return state.but(skipped=(*state.skipped, seat))


def on_roster(state: State, change: RosterChange, rng: Rng) -> State:
    seat = change.seat
    known = next((player for player in state.players if player.id == seat.id), None)
    if change.kind == "left":
        return rounds.settle(_leave(state, known), rng) if known and known.seated else state
    if state.is_paused or (known and len(state.seated) < state.capacity):
        points = known.points if known else 0
        player = Player(id=seat.id, name=seat.name, is_bot=seat.is_bot, face=seat.face, points=points)
        state = state.with_player(player) if known else state.but(players=(*state.players, player))
        return rounds.settle(rounds.fill_hands(state, [player], rng), rng)
    if change.kind == "admitted":
        raise Refused("Wer später kommt, spielt im nächsten Spiel mit.")
    return state


def _leave(state: State, player: Player) -> State:
    # Once judging has begun their answer stays: its vanishing would show whose it was.
    withdrawn = [a for a in state.table if a.author == player.id and state.step == "answering"]
    return state.with_player(player.but(seated=False, hand=())).but(
        discards=(*state.discards, *player.hand, *(answer.text for answer in withdrawn)),
        table=tuple(answer for answer in state.table if answer not in withdrawn),
    )
