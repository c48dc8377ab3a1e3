"""A game of Crazy Cards as data."""

from typing import Literal

from common.frozen import Frozen
from games.cards.rules.deck import MIN_SEATS
from lobby.rules.base import SeatId


class Content(Frozen):
    """As much of a deck as one game could use, and the admin's setting at its start."""

    deck_name: str
    questions: tuple[str, ...]
    answers: tuple[str, ...]
    large_table: bool = False
    # The last so many questions were asked in this room before, and come only when the others have run out.
    repeats: int = 0


class Player(Frozen):
    id: SeatId
    name: str
    is_bot: bool
    hand: tuple[str, ...] = ()
    points: int = 0
    # Someone who has left keeps their place in the order, and their points in case they return.
    seated: bool = True
    face: str = ""


class Answer(Frozen):
    author: SeatId
    text: str


class Win(Frozen):
    question: str
    answer: Answer
    judge: SeatId


class State(Frozen):
    players: tuple[Player, ...]
    capacity: int
    rounds: int
    round: int = 1
    # Counts rounds including those begun again, so that a tap cannot land in the wrong one.
    deal: int = 1
    step: Literal["answering", "judging", "result"] = "answering"
    judge: SeatId
    question: str
    questions: tuple[str, ...]
    earlier_questions: tuple[str, ...] = ()
    pile: tuple[str, ...]
    discards: tuple[str, ...] = ()
    # Shuffled when judging begins; from then on an answer is known only by its position.
    table: tuple[Answer, ...] = ()
    revealed: tuple[int, ...] = ()
    skipped: tuple[SeatId, ...] = ()
    verdict: Answer | None = None
    wins: tuple[Win, ...] = ()

    def player(self, seat: SeatId) -> Player:
        return next(player for player in self.players if player.id == seat)

    def with_player(self, changed: Player) -> "State":
        return self.but(players=tuple(changed if p.id == changed.id else p for p in self.players))

    def has_answered(self, seat: SeatId) -> bool:
        return any(answer.author == seat for answer in self.table)

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.seated]

    @property
    def is_over(self) -> bool:
        return self.step == "result" and self.round == self.rounds

    @property
    def is_paused(self) -> bool:
        return len(self.seated) < MIN_SEATS and not self.is_over

    @property
    def awaited(self) -> list[Player]:
        """Whom the round cannot go on without."""
        if self.is_paused or self.step == "result":
            return []
        if self.step == "judging":
            return [self.player(self.judge)]
        silent = [p for p in self.seated if p.id != self.judge and not self.has_answered(p.id)]
        return [p for p in silent if p.id not in self.skipped]

    @property
    def leaders(self) -> list[Player]:
        """In seat order. Points that were won count, also when their winner has left."""
        most = max(player.points for player in self.players)
        return [player for player in self.players if player.points == most]
