"""What each viewer sees. Until the unmasking, only `MyRole` and `AnswerForm` know of a mask: the viewer's own."""

from dataclasses import dataclass

from cases.logic.world import Character
from games.detective.rules.masquerade import rounds, script, tidying
from games.detective.rules.masquerade.state import Grade, Role, Setting, State, Step
from lobby.rules.base import Region, SeatId, View, Viewer


@dataclass(frozen=True)
class Scenery(Region):
    template = "detective/masquerade/regions/scenery.html"
    setting: Setting
    step: Step


@dataclass(frozen=True)
class Status(Region):
    template = "detective/masquerade/regions/status.html"
    step: Step
    number: int
    rounds: int
    detective: Character
    wimpy: str
    is_wimpy: bool
    people: int
    questions_left: int
    question: str
    has_answers: bool
    ends_at: float
    model_failed: bool


@dataclass(frozen=True)
class MyRole(Region):
    template = "detective/masquerade/regions/role.html"
    role: Role
    deed: str
    is_new: bool


@dataclass(frozen=True)
class AnswerForm(Region):
    template = "detective/masquerade/regions/desk.html"
    number: int
    # Empty where people write freely.
    lines: tuple[str, ...]
    example: str
    longest: int
    sent: str


@dataclass(frozen=True)
class Lineup(Region):
    template = "detective/masquerade/regions/lineup.html"
    animals: tuple[Character, ...]
    # Each question, with the answers in the animals' order.
    asked: tuple[tuple[str, tuple[str, ...]], ...]
    suspects: tuple[int, ...]
    may_mark: bool


@dataclass(frozen=True)
class Questions(Region):
    template = "detective/masquerade/regions/questions.html"
    offered: tuple[tuple[str, str], ...]
    may_type: bool
    has_answers: bool
    unmarked: int


@dataclass(frozen=True)
class Unmasked:
    animal: int
    who: Character
    name: str
    was_found: bool
    own_words: tuple[tuple[str, str], ...]
    stand_ins: int
    hiding_points: int
    grade: Grade | None
    may_rate: bool
    my_rating: int


@dataclass(frozen=True)
class Reveal(Region):
    template = "detective/masquerade/regions/reveal.html"
    people: tuple[Unmasked, ...]
    wronged: tuple[Character, ...]
    awaits_referee: bool
    voters_missing: tuple[str, ...]


@dataclass(frozen=True)
class Standing:
    name: str
    total: int
    # In this round.
    gained: int
    has_left: bool
    face: str


@dataclass(frozen=True)
class Scores(Region):
    template = "detective/masquerade/regions/scores.html"
    rows: tuple[Standing, ...]
    winners: tuple[str, ...]
    next_wimpy: str
    is_next: bool


def winners(state: State) -> list[SeatId]:
    """Points stay with whoever made them, also after leaving."""
    best = max(player.score for player in state.players)
    return [player.seat.id for player in state.players if best and player.score == best]


def view(state: State, viewer: Viewer) -> View:
    me, round_ = next(iter(viewer.seats), None), state.round
    regions: dict[str, Region] = {"scenery": Scenery(state.content.setting, state.step)}
    if state.step != "over":
        regions["status"] = _status(state, me)
    if state.step in ("scores", "over"):
        regions["scores"] = _scores(state, me)
    if state.step not in ("asking", "answering"):
        # A match that too many have left ends in the middle of a round, with nothing to unmask.
        return regions | ({"reveal": _reveal(state, me)} if state.step == "judging" or round_.points else {})
    if me in round_.masks:
        is_new = not (round_.asked or round_.question)
        regions["role"] = MyRole(round_.cast[round_.masks[me]], state.content.setting.deed, is_new)
        if round_.question:
            regions["desk"] = _desk(state, me)
    animals, asked = tuple(role.who for role in round_.cast), tuple((a.question, a.answers) for a in round_.asked)
    regions["lineup"] = Lineup(animals, asked, round_.suspects, may_mark=me == round_.wimpy)
    if me == round_.wimpy and state.step == "asking":
        offered = tuple((key, script.questions()[key].text) for key in round_.offered)
        regions["questions"] = Questions(offered, round_.is_free, bool(asked), len(round_.masks) - len(round_.suspects))
    return regions


def _status(state: State, me: SeatId | None) -> Status:
    round_ = state.round
    return Status(
        step=state.step,
        number=round_.number,
        rounds=round_.number + sum(not player.was_wimpy for player in state.seated),
        detective=state.content.setting.detective,
        wimpy=state.player(round_.wimpy).seat.name,
        is_wimpy=me == round_.wimpy,
        people=len(round_.masks),
        questions_left=state.questions_left,
        question=round_.question.text if round_.question else "",
        has_answers=bool(round_.asked),
        ends_at=state.ends_at,
        model_failed=round_.model_failed,
    )


def _desk(state: State, me: SeatId) -> AnswerForm:
    question = state.round.question
    assert question
    sent = question.written[me].text if me in question.written else ""
    if state.round.is_free:
        return AnswerForm(question.number, (), "", tidying.LONGEST_ANSWER, sent)
    cue = question.cues[state.round.masks[me]]
    return AnswerForm(question.number, cue.lines, cue.example, tidying.LONGEST_FILLING, sent)


def _reveal(state: State, me: SeatId | None) -> Reveal:
    round_ = state.round
    is_voting = state.step == "judging" and not round_.awaits_referee

    def unmasked(seat: SeatId, animal: int) -> Unmasked:
        return Unmasked(
            animal=animal,
            who=round_.cast[animal].who,
            name=state.player(seat).seat.name,
            was_found=animal in round_.suspects,
            own_words=tuple((a.question, a.answers[animal]) for a in round_.asked if seat in a.authors),
            stand_ins=len(round_.asked) - round_.own_answers(seat),
            hiding_points=rounds.hiding_points(round_, seat),
            grade=round_.grades.get(seat),
            may_rate=is_voting and me not in (None, seat) and seat in round_.performers,
            my_rating=round_.ratings.get(me, {}).get(seat, 0) if me else 0,
        )

    return Reveal(
        people=tuple(unmasked(*mask) for mask in sorted(round_.masks.items(), key=lambda mask: mask[1])),
        wronged=tuple(round_.cast[animal].who for animal in round_.suspects if animal not in round_.masks.values()),
        awaits_referee=round_.awaits_referee,
        voters_missing=tuple(player.seat.name for player in rounds.voters_missing(state)) if is_voting else (),
    )


def _scores(state: State, me: SeatId | None) -> Scores:
    ranked, following = sorted(state.players, key=lambda player: -player.score), state.next_wimpy
    return Scores(
        rows=tuple(
            Standing(p.seat.name, p.score, state.round.points.get(p.seat.id, 0), p.has_left, p.seat.face)
            for p in ranked
        ),
        winners=tuple(state.player(seat).seat.name for seat in winners(state)) if state.step == "over" else (),
        next_wimpy=following.seat.name if following else "",
        is_next=following is not None and following.seat.id == me,
    )
