"""From one step of a round to the next."""

from collections.abc import Sequence
from statistics import mean

from games.detective.rules.masquerade import script
from games.detective.rules.masquerade.state import Answer, Asked, Content, Grade, Player, Question, Round, State
from lobby.rules.base import Refused, RosterChange, Seat, SeatId
from lobby.rules.chance import Rng

DECOYS = 3
QUESTIONS_OFFERED = 4
ASKING_SECONDS, JUDGING_SECONDS, SCORES_SECONDS = 120, 60, 45
# Answers never appear sooner than a quick thumb could have typed the longest, or that one would be the machine's.
LETTERS_PER_SECOND = 5
# For a last look at one's own answer as it was tidied.
GRACE_SECONDS = 2
POINTS_FOR_UNMASKING = POINTS_FOR_HIDING = 3
UNRATED_STARS = 2


def start(seats: Sequence[Seat], content: Content, rng: Rng, now: float) -> State:
    nothing_yet = Round(number=0, wimpy=seats[0].id, cast=(), masks={}, is_free=False)
    players = tuple(Player(seat=seat) for seat in seats)
    return next_round(State(content=content, players=players, round=nothing_yet), rng, now)


def next_round(state: State, rng: Rng, now: float) -> State:
    if not (wimpy := state.next_wimpy):
        return state.but(step="over")
    hiders = [player.seat.id for player in state.seated if player is not wimpy]
    cast = rng.shuffled("cast", state.content.roles)[: len(hiders) + DECOYS]
    masks = dict(zip(hiders, rng.shuffled("masks", range(len(cast))), strict=False))
    is_free = bool(state.content.payer)
    fresh = Round(number=state.round.number + 1, wimpy=wimpy.seat.id, cast=cast, masks=masks, is_free=is_free)
    return asking(state.with_player(wimpy.seat.id, was_wimpy=True).but(round=fresh), rng, now)


def asking(state: State, rng: Rng, now: float) -> State:
    last_asked = {key: position for position, key in enumerate(state.content.asked_before, 1)}
    keys = rng.shuffled("offer", list(script.questions()))
    freshest = sorted(keys, key=lambda key: (state.history.count(key), last_asked.get(key, 0)))
    unasked = [key for key in freshest if key not in last_asked and key not in state.history]
    offered = tuple((unasked or freshest)[:QUESTIONS_OFFERED]) if state.questions_left else ()
    state = state.in_round(question=None, offered=offered).but(step="asking", ends_at=now + ASKING_SECONDS)
    return _without_wimpy(state, rng, now) if state.player(state.round.wimpy).has_left else state


def _without_wimpy(state: State, rng: Rng, now: float) -> State:
    """What was answered is judged as if Wimpy's time had run out. A round with no answers is owed to them."""
    if state.round.asked:
        return unmask(state, now)
    return next_round(state.with_player(state.round.wimpy, was_wimpy=False), rng, now)


def ask(state: State, key: str, rng: Rng, now: float, typed: str = "") -> State:
    entry, history = script.questions().get(key), (*state.history, key)
    question = Question(number=len(history), key=key, text=entry.text if entry else typed, asked_at=now)
    if entry and not state.round.is_free:
        question = question.but(cues=script.cues(entry, state.round.cast, state.content, rng.stream("cues")))
    return collecting(state.but(step="answering", ends_at=now + state.content.seconds, history=history), question, now)


def without_model(state: State, question: Question, rng: Rng, now: float) -> State:
    """Free answers would stand out among scripted ones, so the question starts afresh with lines for all."""
    state = state.in_round(is_free=False, model_failed=True)
    return ask(state, question.key, rng, now) if question.key else asking(state, rng, now)


def _answers(round_: Round, question: Question) -> list[Answer]:
    written = {round_.masks[seat]: answer for seat, answer in question.written.items()}

    def stand_in(choices: Sequence[Answer]) -> Answer:
        taken = [answer.filling for answer in written.values()]
        return next((answer for answer in choices if answer.filling not in taken), choices[0])

    return [written.get(animal) or stand_in(cue.stand_ins) for animal, cue in enumerate(question.cues)]


def collecting(state: State, question: Question, now: float) -> State:
    """Stores the question, and when it closes if nothing is missing."""
    writers = [p.seat.id for p in state.seated if p.seat.id in state.round.masks and not p.seat.is_bot]
    closes_at = None
    if question.cues and all(seat in question.written for seat in writers):
        longest = max(len(answer.filling) for answer in _answers(state.round, question))
        closes_at = max(now + GRACE_SECONDS, question.asked_at + longest / LETTERS_PER_SECOND)
    return state.in_round(question=question.but(closes_at=closes_at))


def deadline(state: State) -> float | None:
    question = state.round.question
    if state.step == "answering" and question and question.closes_at is not None:
        return min(question.closes_at, state.ends_at)
    return None if state.step == "over" else state.ends_at


def on_deadline(state: State, rng: Rng, now: float) -> State:
    round_ = state.round
    if state.step == "asking":
        return ask(state, round_.offered[0], rng, now) if round_.offered else unmask(state, now)
    if state.step == "judging":
        return score(state, now)
    if not (question := round_.question):
        return next_round(state, rng, now)
    if not question.cues:
        return without_model(state, question, rng, now)
    answers = tuple(answer.text for answer in _answers(round_, question))
    asked = Asked(question=question.text, answers=answers, authors=tuple(sorted(question.written)))
    return asking(state.in_round(asked=(*round_.asked, asked)), rng, now)


def unmask(state: State, now: float) -> State:
    state = state.in_round(awaits_referee=state.round.is_free and bool(state.round.performers))
    return counting_votes(state.but(step="judging", ends_at=now + JUDGING_SECONDS), now)


def voters_missing(state: State) -> list[Player]:
    def is_done(voter: SeatId) -> bool:
        return all(seat == voter or seat in state.round.ratings.get(voter, {}) for seat in state.round.performers)

    return [player for player in state.seated if not (player.seat.is_bot or is_done(player.seat.id))]


def counting_votes(state: State, now: float) -> State:
    return state if state.round.awaits_referee or voters_missing(state) else score(state, now)


def hiding_points(round_: Round, seat: SeatId) -> int:
    """Silence is the perfect disguise, so it must not pay."""
    if round_.masks[seat] in round_.suspects or not round_.asked:
        return 0
    return POINTS_FOR_HIDING * round_.own_answers(seat) // len(round_.asked)


def score(state: State, now: float, refereed: dict[SeatId, Grade] | None = None) -> State:
    round_ = state.round

    def voted(seat: SeatId) -> Grade:
        stars = [rated[seat] for rated in round_.ratings.values() if seat in rated]
        return Grade(stars=int(mean(stars or [UNRATED_STARS]) + 0.5))

    grades = dict.fromkeys(round_.masks, Grade(stars=0)) | (refereed or {s: voted(s) for s in round_.performers})
    points = {seat: hiding_points(round_, seat) + grade.stars for seat, grade in grades.items()}
    hits = sum(animal in round_.suspects for animal in round_.masks.values())
    points[round_.wimpy] = POINTS_FOR_UNMASKING * hits + (state.questions_left if hits == len(round_.masks) else 0)
    players = tuple(player.but(score=player.score + points.get(player.seat.id, 0)) for player in state.players)
    state = state.in_round(grades=grades, points=points, awaits_referee=False).but(players=players)
    return state.but(step="scores" if state.next_wimpy else "over", ends_at=now + SCORES_SECONDS)


def on_roster(state: State, change: RosterChange, rng: Rng, now: float) -> State:
    """A leaver's animal stays in the line-up and gets stand-in answers, so that leaving shows nothing.

    A question that has been asked is answered to its end, also without Wimpy, who may be back by then.
    """
    seat, round_ = change.seat.id, state.round
    if all(player.seat.id != seat for player in state.players):
        if change.kind == "admitted":
            raise Refused("Die Rollen sind schon verteilt. Beim nächsten Spiel geht es.")
        return state
    state = state.with_player(seat, seat=change.seat, has_left=change.kind == "left")
    if state.step == "judging":
        return counting_votes(state, now)
    if state.step == "scores":
        return state if state.next_wimpy else state.but(step="over")
    has_own_words = round_.performers or (round_.question and round_.question.written)
    if len(state.seated) < 2 and not has_own_words:
        return state.but(step="over")
    if round_.question:
        return collecting(state, round_.question, now)
    return _without_wimpy(state, rng, now) if state.player(round_.wimpy).has_left else state
