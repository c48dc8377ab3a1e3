"""What Wimpy and the hidden players can do."""

from games.detective.rules.masquerade import rounds, script, tidying
from games.detective.rules.masquerade.state import (
    Answer,
    AskAll,
    MaskAction,
    NextRound,
    Rate,
    Reply,
    State,
    Suspect,
    Unmask,
)
from games.detective.rules.moves import NOT_NOW
from lobby.rules import names
from lobby.rules.base import Refused, SeatId
from lobby.rules.chance import Rng


def act(state: State, seat: SeatId, action: MaskAction, rng: Rng, now: float) -> State:
    is_wimpy = seat == state.round.wimpy
    match action, state.step:
        case AskAll() as question, "asking" if is_wimpy:
            return _ask(state, question, rng, now)
        case Suspect() as mark, "asking" | "answering" if is_wimpy:
            return _suspect(state, mark)
        case Unmask(), "asking" if is_wimpy:
            return _unmask(state, now)
        case Reply() as reply, "answering" if seat in state.round.masks:
            return _reply(state, seat, reply, now)
        case Rate() as rating, "judging" if not state.round.awaits_referee:
            return _rate(state, seat, rating, now)
        case NextRound(), "scores" if state.next_wimpy == state.player(seat):
            return rounds.next_round(state, rng, now)
    raise Refused(NOT_NOW)


def _ask(state: State, action: AskAll, rng: Rng, now: float) -> State:
    if not state.questions_left:
        raise Refused("Du hast keine Frage mehr. Wer steckt dahinter?")
    if action.question in state.round.offered:
        return rounds.ask(state, action.question, rng, now)
    if not state.round.is_free:
        raise Refused("Wähle eine der angebotenen Fragen.")
    if not (typed := names.visible(action.text)):
        raise Refused("Tippe eine Frage ein oder wähle eine aus.")
    return rounds.ask(state, "", rng, now, typed)


def _suspect(state: State, action: Suspect) -> State:
    round_ = state.round
    if action.animal not in range(len(round_.cast)):
        raise Refused("Dieses Tier ist nicht hier.")
    others = [animal for animal in round_.suspects if animal != action.animal]
    # One mark too many takes the place of the oldest.
    suspects = [*others, action.animal][-len(round_.masks) :] if action.is_suspected else others
    return state.in_round(suspects=tuple(suspects))


def _unmask(state: State, now: float) -> State:
    if not state.round.asked:
        raise Refused("Stell erst eine Frage.")
    if len(state.round.suspects) < (people := len(state.round.masks)):
        raise Refused(f"Tippe erst auf {'das Tier' if people == 1 else f'die {people} Tiere'} deines Verdachts.")
    return rounds.unmask(state, now)


def _reply(state: State, seat: SeatId, action: Reply, now: float) -> State:
    round_, question = state.round, state.round.question
    assert question
    most = tidying.LONGEST_ANSWER if round_.is_free else tidying.LONGEST_FILLING
    if len(action.text) > most:
        raise Refused(f"Schreib höchstens {most} Zeichen.")
    # The machine writes none, and dropping one could change the meaning.
    if tidying.EMOJI.search(action.text):
        raise Refused("Ein Emoji würde dich verraten. Sag es mit Worten.")
    text = (tidying.answer if round_.is_free else tidying.filling)(action.text)
    if not text:
        raise Refused("Schreib ein paar Worte.")
    answer = Answer(text=text, filling=text)
    if not round_.is_free:
        cue = question.cues[round_.masks[seat]]
        if action.line not in range(len(cue.lines)):
            raise Refused("Wähle einen der Sätze.")
        if text == tidying.filling(cue.example):
            raise Refused("Das ist das Beispiel. Denk dir etwas Eigenes aus!")
        answer = script.completed(cue.lines[action.line], text)
    if question.written.get(seat) == answer:
        return state
    return rounds.collecting(state, question.but(written={**question.written, seat: answer}), now)


def _rate(state: State, voter: SeatId, action: Rate, now: float) -> State:
    round_ = state.round
    rated = next((seat for seat in round_.performers if round_.masks[seat] == action.animal), None)
    if rated is None or rated == voter:
        raise Refused("Du kannst nur bewerten, was die anderen selbst geschrieben haben.")
    ratings = {**round_.ratings, voter: {**round_.ratings.get(voter, {}), rated: action.stars}}
    return rounds.counting_votes(state.in_round(ratings=ratings), now)
