"""The trial before the judge. The engine scores conviction and patience; a model only ever finds words."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from cases.logic.case import Card, Case
from cases.logic.kit import fill
from cases.logic.world import Character, Difficulty, Mood
from common.frozen import Frozen
from games.detective.rules import verdict
from games.detective.rules.saga import court_words as words
from games.detective.rules.saga import points
from games.detective.rules.saga.actions import Charge, Present
from games.detective.rules.saga.points import Point
from games.detective.rules.saga.speech import Line
from games.detective.rules.state import Investigation
from lobby.rules.base import Refused

BAG = 6
PATIENCE: dict[Difficulty, int] = {"leicht": 6, "mittel": 5, "knifflig": 4}
# After so many, the judge reads for himself what rules out the other suspects.
RIVALS_ARGUED = 3


@dataclass(frozen=True)
class Court:
    case: Case
    investigation: Investigation
    judge: Character
    # Whom the detective defends, or "" if the detective accuses.
    defendant: str = ""
    expects_escape: bool = False


class Hearing(Frozen):
    accused: str
    bag: tuple[str, ...]
    round: int = 0
    admitted: tuple[str, ...] = ()
    rivals_argued: int = 0
    misses: int = 0
    # The last ruling, and then the point that is to be answered.
    lines: tuple[Line, ...] = ()
    # What has been said since, in the player's own words and in reply to them.
    talk: tuple[Line, ...] = ()
    # Once the judge has asked for a card: those at hand that speak of what the player said.
    cited: tuple[str, ...] | None = None
    # Of the last card.
    ruling: Literal["", "sustained", "half", "missed"] = ""
    outcome: Literal["", "won", "failed", "lost"] = ""


class Trial(Frozen):
    has_judge_entered: bool = False
    hearing: Hearing | None = None
    last_bag: tuple[str, ...] = ()
    dismissed: tuple[str, ...] = ()
    # Since the trial was last begun anew, and in all.
    failed: int = 0
    failed_ever: int = 0
    # Attempts spent on fingerprints before then.
    forgiven: int = 0
    # From the epilogue of an earlier go that was given up.
    knew_the_culprit: bool = False


def attempts_left(court: Court, trial: Trial) -> int:
    return verdict.attempts_left(court.case, court.investigation) + trial.forgiven - trial.failed


def patience(court: Court, hearing: Hearing) -> int:
    return PATIENCE[court.case.difficulty] - hearing.misses


def at_hand(court: Court, hearing: Hearing) -> list[Card]:
    """The bag, and all testimony in the notebook."""
    return [card for card in court.investigation.cards(court.case) if card.id in hearing.bag or not card.thing]


def all_points(court: Court, hearing: Hearing) -> list[Point]:
    return (points.in_defence_of if court.defendant else points.against)(court.case, hearing.accused)


def open_points(court: Court, hearing: Hearing) -> list[Point]:
    admitted, readable = list(map(court.case.card, hearing.admitted)), at_hand(court, hearing)
    has_heard_enough = hearing.rivals_argued >= RIVALS_ARGUED
    return [
        point
        for point in all_points(court, hearing)
        if not points.is_answered(court.case, point, readable if has_heard_enough else admitted)
    ]


def stars(court: Court, trial: Trial) -> int:
    if trial.failed_ever or trial.knew_the_culprit:
        return 1
    had_help = court.investigation.used_late_hint or court.investigation.uses("prints")
    return 2 if had_help or (trial.hearing and trial.hearing.misses > 1) else 3


def charge(court: Court, trial: Trial, action: Charge) -> Trial:
    accused, bag = court.defendant or action.suspect, tuple(dict.fromkeys(action.bag))
    if trial.hearing:
        return trial
    if accused not in court.case.suspect_names:
        raise Refused("Wähle, wen du anklagst.")
    if accused in trial.dismissed:
        raise Refused(f"Die Anklage gegen {accused} hat {court.judge.name} schon abgewiesen.")
    if len(bag) > BAG:
        raise Refused(f"In die Beweismitteltasche passen nur {BAG} Fundstücke.")
    if not all(court.investigation.knows(card) and court.case.card(card).thing for card in bag):
        raise Refused("Du kannst nur einpacken, was du gefunden hast.")
    hearing = Hearing(accused=accused, bag=bag)
    if court.defendant:
        lines = [_judge(court, words.OPENS_FOR, hearing), _accused(court, words.PLEADS, hearing, "nervous")]
    else:
        lines = [_judge(court, words.OPENS_AGAINST, hearing)]
        lines += [_accused(court, words.AT_EASE, hearing, "sly")] if court.expects_escape else []
    return trial.but(hearing=hearing.but(lines=(*lines, _raised(court, hearing))), last_bag=bag)


def present(court: Court, trial: Trial, action: Present) -> Trial:
    hearing, case = trial.hearing, court.case
    if not hearing or hearing.outcome or hearing.round != action.round:
        return trial
    cards, admitted = at_hand(court, hearing), list(map(case.card, hearing.admitted))
    card = next((card for card in cards if card.id == action.card), None)
    if card is None:
        raise Refused("Das hast du nicht dabei.")
    if points.repeats(card, admitted):
        raise Refused(f"{court.judge.name} winkt ab: „{words.REPEATED}“")
    point, hearing = open_points(court, hearing)[0], hearing.but(round=hearing.round + 1, talk=(), cited=None)
    if not points.helps(case, point, card, admitted, cards):
        return _missed(court, trial, hearing.but(misses=hearing.misses + 1, ruling="missed"), point)
    hearing = hearing.but(admitted=(*hearing.admitted, card.id))
    if point in open_points(court, hearing):
        lines = (_judge(court, _any(court, hearing, words.HALF), hearing), _standing(hearing))
        return trial.but(hearing=hearing.but(ruling="half", lines=lines))
    before = len(open_points(court, hearing))
    hearing = hearing.but(ruling="sustained", rivals_argued=hearing.rivals_argued + (point.kind == "anyone"))
    sustained, left = _any(court, hearing, words.SUSTAINED[point.kind]), len(open_points(court, hearing))
    if before and not left:
        sustained = f"{sustained} {words.SWEEP}"
    ruled = _judge(court, sustained, hearing, point, "happy")
    if left:
        return trial.but(hearing=hearing.but(lines=(ruled, _raised(court, hearing))))
    return trial.but(hearing=hearing.but(outcome="won", lines=(ruled, *_winning(court, hearing))))


def withdraw(court: Court, trial: Trial) -> Trial:
    """It costs an attempt, but the same animal can be charged again."""
    if not trial.hearing or trial.hearing.outcome:
        return trial
    return _failed(court, trial, trial.hearing, words.UNDEFENDED if court.defendant else words.WITHDRAWN)


def may_retry(trial: Trial) -> bool:
    """After any dismissal, since waiting for the guilty one's would give it away, and without it nothing can be won."""
    outcome = trial.hearing.outcome if trial.hearing else "failed"
    return outcome == "lost" or (outcome == "failed" and bool(trial.dismissed))


def retry(court: Court, trial: Trial) -> Trial:
    if not may_retry(trial):
        return trial
    return trial.but(hearing=None, dismissed=(), failed=0, forgiven=len(court.investigation.uses("prints")))


def _missed(court: Court, trial: Trial, hearing: Hearing, point: Point) -> Trial:
    if patience(court, hearing) <= 0:
        if court.defendant:
            return _failed(court, trial, hearing, words.UNDEFENDED)
        return _failed(court, trial.but(dismissed=(*trial.dismissed, hearing.accused)), hearing, words.DISMISSED)
    rebuke = words.LAST_STRAW if patience(court, hearing) == 1 else _any(court, hearing, words.MISSED)
    ruled = _judge(court, f"{rebuke} {words.ADVICE[point.kind]}", hearing, point, "angry")
    return trial.but(hearing=hearing.but(lines=(ruled, _standing(hearing))))


def _failed(court: Court, trial: Trial, hearing: Hearing, sentence: str) -> Trial:
    trial = trial.but(failed=trial.failed + 1, failed_ever=trial.failed_ever + 1)
    is_lost = attempts_left(court, trial) <= 0 or len(trial.dismissed) == len(court.case.suspects)
    lines = [_judge(court, sentence, hearing, mood="angry")]
    lines += [_accused(court, words.LEAVES, hearing, "sly")] if is_lost and not court.defendant else []
    return trial.but(hearing=hearing.but(outcome="lost" if is_lost else "failed", lines=tuple(lines), talk=()))


def _winning(court: Court, hearing: Hearing) -> tuple[Line, Line]:
    if court.defendant:
        return _judge(court, words.ACQUITTED, hearing, mood="happy"), _accused(court, words.THANKS, hearing, "happy")
    answer: tuple[str, Mood] = (words.ESCAPES, "sly") if court.expects_escape else (words.CONFESSES, "sad")
    return _judge(court, words.CONVICTED, hearing), _accused(court, answer[0], hearing, answer[1])


def _raised(court: Court, hearing: Hearing) -> Line:
    point = open_points(court, hearing)[0]
    choices = words.POINTS[point.kind]
    text = choices[[p for p in all_points(court, hearing) if p.kind == point.kind].index(point) % len(choices)]
    if court.defendant:
        return _judge(court, text, hearing, point)
    is_cornered = len(open_points(court, hearing)) * 2 <= len(all_points(court, hearing)) and not court.expects_escape
    text = filled(court, text, hearing, point)
    return Line(speaker=hearing.accused, text=text, mood="nervous" if is_cornered else "sly", is_free=True)


def _standing(hearing: Hearing) -> Line:
    """The point that is still to be answered stays on screen in the words it was raised in."""
    return hearing.lines[-1].but(is_free=False)


def _any(court: Court, hearing: Hearing, choices: tuple[str, ...]) -> str:
    return Random(court.case.seed).sample(choices, len(choices))[hearing.round % len(choices)]


def filled(court: Court, text: str, hearing: Hearing, point: Point | None = None) -> str:
    case, point = court.case, point or Point("chance", hearing.accused)
    claims = (c.text for c in case.cards if (c.kind, c.suspect, c.time) == ("claim", point.suspect, point.time))
    when = next((time.when for time in case.times if time.name == point.time), "")
    return fill(text, name=point.suspect, when=when, claim=next(claims, ""), detective=case.detective.name)


def _judge(court: Court, text: str, hearing: Hearing, point: Point | None = None, mood: Mood = "neutral") -> Line:
    return Line(speaker=court.judge.name, text=filled(court, text, hearing, point), mood=mood)


def _accused(court: Court, text: str, hearing: Hearing, mood: Mood) -> Line:
    return Line(speaker=hearing.accused, text=filled(court, text, hearing), mood=mood)
