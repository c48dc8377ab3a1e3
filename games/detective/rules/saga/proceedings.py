"""What an action does to a saga's progress in the assembly and in court, alone and in a room."""

from collections.abc import Iterable, Sequence

from cases.logic.case import Card
from cases.script.group_talk import Round
from games.detective.rules.actions import Accuse, Mark, Use
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import actions, assembly, court, court_talk, scenes
from games.detective.rules.saga.court import Court, Trial
from games.detective.rules.saga.itinerary import Progress
from games.detective.rules.saga.meeting import Hall
from games.detective.rules.saga.speech import Line, voiced
from lobby.rules.base import Action, Refused


def screen_key(progress: Progress) -> str:
    """Differs between any two legs, and between any two phases of a trial."""
    trial = progress.trial
    hearing = f"/{trial.has_judge_entered}/{trial.hearing.outcome}" if trial.hearing else ""
    return f"{progress.leg.key}/{trial.failed_ever}{hearing}"


def lines(progress: Progress) -> tuple[Line, ...]:
    meeting, hearing = progress.meeting, progress.trial.hearing
    return (*meeting.earlier, *meeting.lines) if meeting else (*hearing.lines, *hearing.talk) if hearing else ()


def settled(progress: Progress, words: Sequence[str] = ()) -> Progress:
    """Puts a model's words into the latest lines, which no later ones can change."""
    if meeting := progress.meeting:
        return progress.but(meeting=meeting.but(lines=voiced(meeting.lines, words)))
    if hearing := progress.trial.hearing:
        latest = "talk" if hearing.talk else "lines"
        hearing = hearing.but(**{latest: voiced(getattr(hearing, latest), words)})
        return progress.but(trial=progress.trial.but(hearing=hearing))
    return progress


def in_assembly(
    hall: Hall, extra: str, progress: Progress, action: actions.JourneyAction
) -> tuple[Progress, Round | None]:
    """`extra` is the id of the clue that the assembly can yield."""
    meeting, talk = progress.meeting, None
    if meeting and isinstance(action, actions.Address):
        meeting, talk = assembly.address(hall, meeting, action)
    elif meeting and isinstance(action, actions.Adjourn):
        meeting = meeting if meeting.is_over else assembly.close(hall, meeting)
    else:
        raise Refused(NOT_NOW)
    clues = tuple(dict.fromkeys([*progress.clues, extra])) if meeting.has_yielded else progress.clues
    return progress.but(meeting=meeting, clues=clues), talk


def in_court(room: Court, before: Trial, action: actions.JourneyAction) -> tuple[Trial, Round | None]:
    match action:
        case actions.Charge() if room.investigation.step == "investigating":
            trial = court.charge(room, before, action)
        case actions.Argue() if before.has_judge_entered:
            return court_talk.argue(room, before, action)
        case actions.Present():
            trial = court.present(room, before, action)
        case actions.Adjourn():
            trial = court.withdraw(room, before)
        case actions.Retry():
            trial = court.retry(room, before)
        case _:
            raise Refused(NOT_NOW)
    if trial.hearing and trial != before and trial.has_judge_entered:
        return trial, court_talk.raised(room, trial.hearing)
    return trial, None


def check_before_court(trial: Trial, action: Action) -> None:
    """Refuses the moves of a case that a finale in court does not have."""
    if isinstance(action, Accuse) or (trial.hearing and not isinstance(action, Mark)):
        raise Refused(NOT_NOW)
    # They could name an animal whose charge was dismissed, or take the last attempt.
    if isinstance(action, Use) and action.effect == "prints" and trial.failed_ever:
        raise Refused("Das Verfahren läuft schon. Für Fingerabdrücke ist es jetzt zu spät.")


def onward_in_court(trial: Trial) -> Trial | None:
    """Past the judge's entry, or from a failed hearing back to the case. None where the case itself would be left."""
    if trial.hearing and not trial.has_judge_entered:
        return trial.but(has_judge_entered=True)
    return trial.but(hearing=None) if trial.hearing and trial.hearing.outcome == "failed" else None


def with_report(progress: Progress, report: actions.Report) -> Progress:
    return progress.but(scenes={**progress.scenes, progress.leg.key: scenes.reported(progress.scene, report)})


def with_result(progress: Progress, cards: Iterable[Card], *, solved: bool) -> Progress:
    """Notes a finished case, in which these `cards` were learned. Doing it again changes nothing."""
    found, parts = [card.lasting for card in cards if card.lasting], [progress.leg.part] if solved else []
    return progress.but(
        clues=tuple(dict.fromkeys([*progress.clues, *found])), solved=tuple(dict.fromkeys([*progress.solved, *parts]))
    )
