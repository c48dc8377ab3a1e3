"""What a player may see of a trial."""

from dataclasses import dataclass

from cases.logic.world import Character
from games.detective.rules import view as views
from games.detective.rules.saga import court, court_words, points
from games.detective.rules.saga.court import Court, Hearing, Trial
from games.detective.rules.saga.speech import Line
from games.detective.rules.view import Known


@dataclass(frozen=True)
class HearingView:
    state: Hearing
    accused: Character
    # Since the last card. The latest lines begin with what the player has just said.
    earlier: tuple[Line, ...]
    latest: tuple[Line, ...]
    # In per cent.
    conviction: int
    patience: int
    full_patience: int
    finds: tuple[Known, ...]
    # What is said about the animal in question comes first.
    testimony: tuple[Known, ...]
    # Those of both that the player has just spoken of.
    cited: tuple[Known, ...]
    questions: tuple[str, ...]
    # Once it is won.
    stars: int
    culprit: Character | None
    story: tuple[str, ...]


@dataclass(frozen=True)
class TrialView:
    judge: Character
    defendant: str
    task: str
    dismissed: tuple[str, ...]
    attempts_left: int
    may_retry: bool
    # The finds that are ticked for the bag.
    packed: tuple[str, ...]
    is_escape: bool
    hearing: HearingView | None


def view(room: Court, trial: Trial) -> TrialView:
    finds = [card for card in room.investigation.cards(room.case) if card.thing]
    # Telling the deciding clues from the rest is the player's part, unless the case is an easy one.
    obvious = [card for card in finds if card.is_deciding] if room.case.difficulty == "leicht" else []
    packed = [card.id for card in (finds if len(finds) <= court.BAG else obvious)]
    return TrialView(
        judge=room.judge,
        defendant=room.defendant,
        task=_task(room),
        dismissed=trial.dismissed,
        attempts_left=max(court.attempts_left(room, trial), 1),
        may_retry=court.may_retry(trial),
        packed=tuple(packed) if len(finds) <= court.BAG else trial.last_bag or tuple(packed),
        is_escape=room.expects_escape,
        hearing=_hearing(room, trial, trial.hearing) if trial.hearing else None,
    )


def _task(room: Court) -> str:
    judge, name = room.judge.name, room.defendant
    if name:
        return (
            f"{name} ist angeklagt, und du verteidigst. Beweise {judge}, wann es geschah und dass {name} es nicht war."
        )
    return f"Dieser Fall kommt vor Gericht. Sammle Beweise, denn {judge} glaubt nur, was du vorlegen kannst."


def _questions(room: Court, point: points.Point) -> tuple[str, ...]:
    """To tap, for those who cannot type."""
    when = next((f" {time.when}" for time in room.case.times if time.name == point.time), "")
    about = point.suspect if point.kind == "anyone" else "die anderen"
    return (f"Wo warst du{when}?", f"Was weißt du über {about}?", *court_words.QUESTIONS)


def _hearing(room: Court, trial: Trial, hearing: Hearing) -> HearingView:
    case, cast = room.case, {resident.who.name: resident.who for resident in room.case.suspects}
    still_open, admitted = court.open_points(room, hearing), list(map(case.card, hearing.admitted))
    cards = [card for card in court.at_hand(room, hearing) if not points.repeats(card, admitted)]
    in_question = still_open[0].suspect if still_open else ""
    testimony = sorted((c for c in cards if not c.thing), key=lambda card: (card.suspect != in_question, card.suspect))
    is_won = hearing.outcome == "won"
    lines = (*hearing.lines, *hearing.talk)
    start = max((at for at, line in enumerate(lines) if line.speaker == case.detective.name), default=0)
    return HearingView(
        state=hearing,
        accused=cast[hearing.accused],
        earlier=lines[:start],
        latest=lines[start:],
        conviction=100 - 100 * len(still_open) // len(court.all_points(room, hearing)),
        patience=court.patience(room, hearing),
        full_patience=court.PATIENCE[case.difficulty],
        finds=tuple(views.known(card) for card in cards if card.thing),
        testimony=tuple(map(views.known, testimony)),
        cited=tuple(views.known(case.card(card)) for card in hearing.cited or ()),
        questions=_questions(room, still_open[0]) if still_open else (),
        stars=court.stars(room, trial) if is_won else 0,
        culprit=cast[case.culprit] if is_won else None,
        story=tuple(filter(None, (case.motive, case.account, case.turn, case.ending))) if is_won else (),
    )
