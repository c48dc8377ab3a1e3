"""What each device may know. Hands go to their own device; an answer's author goes to nobody."""

from dataclasses import dataclass
from typing import NamedTuple

from games.cards.rules.deck import MIN_SEATS
from games.cards.rules.sentence import Sentence, fill, fit
from games.cards.rules.state import State
from lobby.rules.base import Region, SeatId, View, Viewer
from lobby.rules.sharing import once_a_push


class Named(NamedTuple):
    id: SeatId
    name: str
    is_away: bool = False


@dataclass(frozen=True)
class Question(Region):
    template = "cards/regions/question.html"
    deal: int
    round: int
    rounds: int
    step: str
    judge: str
    sentence: Sentence


class Score(NamedTuple):
    id: SeatId
    name: str
    points: int
    is_judge: bool
    is_away: bool
    has_left: bool
    has_answered: bool
    face: str


@dataclass(frozen=True)
class Scores(Region):
    template = "cards/regions/scores.html"
    rows: tuple[Score, ...]
    is_final: bool


@dataclass(frozen=True)
class Waiting(Region):
    template = "cards/regions/waiting.html"
    awaited: tuple[Named, ...]
    # Cards lying face down, where there is no hand to show.
    face_down: int | None
    skippable: tuple[Named, ...]
    is_judge: bool
    # Everyone was skipped before a card was played.
    lacks_any_card: bool


class Hand(NamedTuple):
    seat: SeatId
    name: str
    cards: tuple[str, ...]
    has_played: bool


@dataclass(frozen=True)
class Hands(Region):
    template = "cards/regions/hands.html"
    deal: int
    hands: tuple[Hand, ...]
    is_shared: bool
    # All on this device, the judge too. When they change, an open hand is covered again.
    seats: tuple[SeatId, ...]

    fit = staticmethod(fit)


@dataclass(frozen=True)
class Answers(Region):
    template = "cards/regions/answers.html"
    deal: int
    question: str
    # None while face down.
    texts: tuple[str | None, ...]
    latest: int | None
    # The judge's seat on the judge's device, and None elsewhere.
    my_seat: SeatId | None
    judge: str
    # Whether whoever holds this device may be someone other than the judge.
    hand_over: bool

    fit = staticmethod(fit)

    @property
    def all_revealed(self) -> bool:
        return None not in self.texts

    @property
    def combinations(self) -> list[Sentence]:
        return [fill(self.question, text) for text in self.texts]


@dataclass(frozen=True)
class Verdict(Region):
    template = "cards/regions/verdict.html"
    deal: int
    text: str
    sentence: Sentence
    author: str
    face: str
    can_go_on: bool
    only_bots: bool


@dataclass(frozen=True)
class Winner(Region):
    template = "cards/regions/winner.html"
    # Several on a tie.
    names: tuple[str, ...]
    points: int


@dataclass(frozen=True)
class Pause(Region):
    template = "cards/regions/pause.html"
    players: int
    missing: int
    moderates: bool
    is_screen: bool
    watching: tuple[Named, ...]


def view(state: State, viewer: Viewer) -> View:
    if state.is_paused:
        watching = tuple(Named(seat.id, seat.name) for seat in viewer.watching)
        pause = Pause(len(state.seated), MIN_SEATS - len(state.seated), viewer.moderates, viewer.is_screen, watching)
        return {"pause": pause, "scores": _scores(state, viewer.away)}
    parts: dict[str, Region] = {}
    if state.is_over:
        parts["winner"] = Winner(tuple(player.name for player in state.leaders), state.leaders[0].points)
    parts["question"] = _question(state)
    if state.verdict:
        parts["verdict"] = Verdict(
            deal=state.deal,
            text=state.verdict.text,
            face=state.player(state.verdict.author).face,
            sentence=fill(state.question, state.verdict.text),
            author=state.player(state.verdict.author).name,
            can_go_on=bool(viewer.seats) and not state.is_over,
            only_bots=all(player.is_bot for player in state.seated),
        )
    else:
        if state.step == "judging":
            parts["answers"] = _answers(state, state.judge in viewer.seats, viewer.is_shared)
        elif hands := _hands(state, viewer):
            parts["hands"] = hands
        if state.step == "answering" or (viewer.moderates and state.judge not in viewer.seats):
            parts["waiting"] = _waiting(state, viewer, has_hands="hands" in parts)
    parts["scores"] = _scores(state, viewer.away)
    return parts


@once_a_push
def _question(state: State) -> Question:
    sentence = fill(state.question, state.verdict.text if state.verdict else None)
    return Question(state.deal, state.round, state.rounds, state.step, state.player(state.judge).name, sentence)


@once_a_push
def _scores(state: State, away: frozenset[SeatId]) -> Scores:
    players = [player for player in state.players if player.seated or player.points]
    if state.is_over:
        players.sort(key=lambda player: -player.points)
    answered = {answer.author for answer in state.table} if state.step == "answering" else set()
    judge = None if state.is_over else state.judge
    rows = tuple(
        Score(
            id=player.id,
            name=player.name,
            points=player.points,
            is_judge=player.id == judge and player.seated,
            is_away=player.id in away,
            has_left=not player.seated,
            has_answered=player.id in answered,
            face=player.face,
        )
        for player in players
    )
    return Scores(rows, state.is_over)


def _hands(state: State, viewer: Viewer) -> Hands | None:
    is_shared = viewer.is_shared or len(viewer.seats) > 1
    hands = []
    for player in map(state.player, viewer.seats):
        if player.id != state.judge:
            has_played = state.has_answered(player.id)
            hands.append(Hand(player.id, player.name, () if is_shared and has_played else player.hand, has_played))
    return Hands(state.deal, tuple(hands), is_shared, viewer.seats) if hands else None


@once_a_push
def _answers(state: State, is_judge: bool, is_shared: bool) -> Answers:
    return Answers(
        deal=state.deal,
        question=state.question,
        texts=tuple(a.text if position in state.revealed else None for position, a in enumerate(state.table)),
        latest=state.revealed[-1] if state.revealed else None,
        my_seat=state.judge if is_judge else None,
        judge=state.player(state.judge).name,
        hand_over=is_judge and is_shared and not state.revealed,
    )


@once_a_push
def _awaited(state: State, away: frozenset[SeatId]) -> tuple[Named, ...]:
    return tuple(Named(player.id, player.name, player.id in away) for player in state.awaited)


def _waiting(state: State, viewer: Viewer, has_hands: bool) -> Waiting:
    awaited = _awaited(state, viewer.away)
    is_answering = state.step == "answering"
    alone = viewer.seats if len(viewer.seats) == 1 else ()
    bots = {player.id for player in state.players if player.is_bot}
    return Waiting(
        awaited=awaited if is_answering and all(n.id not in alone for n in awaited) else (),
        face_down=len(state.table) if is_answering and not has_hands else None,
        skippable=tuple(n for n in awaited if viewer.moderates and n.id not in alone and n.id not in bots),
        is_judge=state.judge in alone,
        lacks_any_card=is_answering and not awaited,
    )
