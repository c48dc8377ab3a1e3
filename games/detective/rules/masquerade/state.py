"""A match of masks. Within a round, an animal is known by its place in the line-up."""

from typing import Annotated, Literal

from pydantic import Field

from cases.logic.world import Character, Location, Weather
from cases.script.talk import MAX_QUESTION, Topic
from common.frozen import Frozen
from games.detective.rules.soundtrack import Piece, Soundtrack
from lobby.rules.base import Action, Seat, SeatId

MOST_STARS = 3
Step = Literal["asking", "answering", "judging", "scores", "over"]


class AskAll(Action):
    """An offered question by its key, or typed words."""

    type: Literal["ask_all"] = "ask_all"
    question: str = ""
    text: Annotated[str, Field(max_length=MAX_QUESTION)] = ""


class Reply(Action):
    type: Literal["reply"] = "reply"
    # Which scripted line `text` completes.
    line: int = 0
    text: str


class Suspect(Action):
    type: Literal["suspect"] = "suspect"
    animal: int
    is_suspected: bool


class Unmask(Action):
    moves_on = True
    type: Literal["unmask"] = "unmask"


class Rate(Action):
    type: Literal["rate"] = "rate"
    animal: int
    stars: Annotated[int, Field(ge=1, le=MOST_STARS)]


class NextRound(Action):
    moves_on = True
    type: Literal["next_round"] = "next_round"


MaskAction = Annotated[AskAll | Reply | Suspect | Unmask | Rate | NextRound, Field(discriminator="type")]


class Role(Frozen):
    who: Character
    # Its testimony in the case, which is the same whoever did it.
    knows: tuple[tuple[Topic, str], ...]


class Setting(Frozen):
    detective: Character
    deed: str
    place: Location
    city: str
    weather: Weather
    # The background music, as the JSON that the page wants.
    music: str = "null"
    winner: Piece = Soundtrack().winner


class Content(Frozen):
    setting: Setting
    roles: tuple[Role, ...]
    questions: int
    seconds: int
    # Whom model calls are counted against, or "" to make none.
    payer: str = ""
    # The keys of the questions of this room's earlier matches, the latest last.
    asked_before: tuple[str, ...] = ()
    # The key of the built-in story that lends the scene.
    kit: str = ""


class Answer(Frozen):
    text: str
    # The part of it that a person would have had to type.
    filling: str


class Cue(Frozen):
    """What one animal has to go on. Every animal gets one, whoever is behind it."""

    lines: tuple[str, ...] = ()
    example: str = ""
    # The machine's answer, and one to spare in case a person writes the same.
    stand_ins: tuple[Answer, ...] = ()


class Question(Frozen):
    number: int
    # "" for a typed one.
    key: str
    text: str
    asked_at: float
    # Empty while the model is still answering.
    cues: tuple[Cue, ...] = ()
    written: dict[SeatId, Answer] = {}
    # Set once all answers are in. Nobody is shown it.
    closes_at: float | None = None


class Asked(Frozen):
    question: str
    answers: tuple[str, ...]
    # Who wrote their own.
    authors: tuple[SeatId, ...]


class Grade(Frozen):
    stars: int
    remark: str = ""


class Round(Frozen):
    number: int
    wimpy: SeatId
    cast: tuple[Role, ...]
    masks: dict[SeatId, int]
    # Whether the machine's animals speak through a model, and so whether people write freely.
    is_free: bool
    model_failed: bool = False
    offered: tuple[str, ...] = ()
    question: Question | None = None
    asked: tuple[Asked, ...] = ()
    suspects: tuple[int, ...] = ()
    awaits_referee: bool = False
    # By voter, then by the rated seat.
    ratings: dict[SeatId, dict[SeatId, int]] = {}
    grades: dict[SeatId, Grade] = {}
    points: dict[SeatId, int] = {}

    def own_answers(self, seat: SeatId) -> int:
        return sum(seat in asked.authors for asked in self.asked)

    @property
    def performers(self) -> list[SeatId]:
        """Who has something to be judged on, in the line-up's order."""
        return sorted(filter(self.own_answers, self.masks), key=self.masks.__getitem__)


class Player(Frozen):
    seat: Seat
    score: int = 0
    was_wimpy: bool = False
    has_left: bool = False


class State(Frozen):
    content: Content
    players: tuple[Player, ...]
    round: Round
    step: Step = "asking"
    ends_at: float = 0
    # The keys of the match's questions so far, with "" for each typed one.
    history: tuple[str, ...] = ()

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if not player.has_left]

    @property
    def next_wimpy(self) -> Player | None:
        return next((p for p in self.seated if not p.was_wimpy), None) if len(self.seated) > 1 else None

    @property
    def questions_left(self) -> int:
        return self.content.questions - len(self.round.asked)

    def player(self, seat: SeatId) -> Player:
        return next(player for player in self.players if player.seat.id == seat)

    def with_player(self, seat: SeatId, /, **changes: object) -> "State":
        return self.but(players=tuple(p.but(**changes) if p.seat.id == seat else p for p in self.players))

    def in_round(self, **changes: object) -> "State":
        return self.but(round=self.round.but(**changes))
