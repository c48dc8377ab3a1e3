"""What the screens of a picture case show and say, and the next step, at which a hand points."""

from dataclasses import dataclass
from typing import Literal

from cases.logic.case import Card, Case
from cases.logic.kinds.pictures import script
from cases.logic.kinds.pictures.questions import QUESTIONS
from cases.logic.world import Character
from games.detective.rules.actions import AskPicture
from games.detective.rules.pictures.lineup import Lineup
from games.detective.rules.state import ActorId, Investigation

Tap = Literal["ask", "flip", "flip_back", "point", ""]


@dataclass(frozen=True)
class Trace:
    id: str
    feature: str
    value: str
    sight: str
    follows: str


@dataclass(frozen=True)
class Portrait:
    who: Character
    is_flipped: bool
    # What it wears or has answered in place of the trace at hand, or None until it is asked.
    value: str | None
    is_told: bool
    tap: Tap


@dataclass(frozen=True)
class Misfit:
    """Why the accused did not do it."""

    trace: Trace
    value: str


@dataclass(frozen=True)
class PictureView:
    # Line by line: how things were, and what has happened.
    opening: tuple[tuple[str, ...], tuple[str, ...]]
    traces: tuple[Trace, ...]
    traces_left: int
    # For each find that the player has, its id and what is said of it.
    finds: tuple[tuple[str, str], ...]
    # Once all traces are found: the one that the portraits are compared with.
    at_hand: Trace | None
    portraits: tuple[Portrait, ...]
    # What is said now, line by line. The resolution has a second page.
    lines: tuple[str, ...]
    later_lines: tuple[str, ...]
    # The portrait to tap next.
    following: Portrait | None
    # What the hand says if that is not among the lines.
    nudge: str
    # The answer to the player's latest move.
    heard: str
    misfit: Misfit | None


def view(case: Case, state: Investigation, actor: ActorId) -> PictureView:
    lineup, cards = Lineup(case, state), state.cards(case)
    judged = [one.suspect for one in state.accusations[: -1 if state.step in ("accused", "over") else None]]
    upright = [name for name in case.suspect_names if name not in (*lineup.flipped, *judged)]
    trace = None if lineup.traces_left else _at_hand(lineup, upright)
    answers = {(card.speaker, card.axis): card.text for card in cards if card.speaker}

    def portrait(who: Character, trace: Card) -> Portrait:
        value = lineup.value(who.name, trace)
        tap: Tap = "point" if len(upright) == 1 else "flip" if value else "ask"
        if who.name not in upright:
            tap = "" if who.name in judged else "flip_back"
        return Portrait(who, who.name not in upright, value, (who.name, trace.axis) in answers, tap)

    portraits = tuple(portrait(resident.who, trace) for resident in case.suspects) if trace else ()
    asked = latest if isinstance(latest := state.actors[actor].latest, AskPicture) else None
    misfit = lineup.misfit(judged[-1]) if state.step == "cleared" else None
    following = _following(lineup, trace, portraits) if trace else None
    lines, later_lines = _pages(case, state.step) or (_prompt(trace, portraits), ())
    return PictureView(
        opening=((script.title(case), case.intro), (case.deed, script.WHO)),
        traces=tuple(map(_trace, lineup.traces)),
        traces_left=lineup.traces_left,
        finds=tuple((card.id, script.on_learning(card)) for card in cards if card.thing),
        at_hand=_trace(trace) if trace else None,
        portraits=portraits,
        lines=lines,
        later_lines=later_lines,
        following=following,
        nudge=script.FLIP_BACK if following and following.is_flipped else "",
        heard=answers.get((asked.animal, asked.question), "") if asked else "",
        misfit=Misfit(_trace(misfit), lineup.value(judged[-1], misfit) or "") if misfit else None,
    )


def _trace(card: Card) -> Trace:
    return Trace(card.id, card.axis or "", card.value or "", script.on_learning(card), card.follows)


def _at_hand(lineup: Lineup, upright: list[str]) -> Card:
    """One trace at a time, until all who are left are known to fit it."""
    unsettled = (trace for trace in lineup.traces if any(lineup.value(name, trace) != trace.value for name in upright))
    return next(unsettled, lineup.traces[-1])


def _pages(case: Case, step: str) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    if step == "over":
        return tuple(script.unmasking(case)), (case.ending, script.PRAISE)
    return {"accused": ((script.ACCUSE,), ()), "cleared": ((script.INNOCENT,), ())}.get(step)


def _prompt(trace: Card | None, portraits: tuple[Portrait, ...]) -> tuple[str, ...]:
    taps = {portrait.tap for portrait in portraits}
    if not trace:
        return (script.SEARCH,)
    if "point" in taps:
        return (script.POINT,)
    if "ask" in taps:
        return (trace.follows, script.ASK, QUESTIONS[trace.axis or ""].words)
    return (trace.follows, script.FLIP) if "flip" in taps else (script.FLIP_BACK,)


def _following(lineup: Lineup, trace: Card, portraits: tuple[Portrait, ...]) -> Portrait | None:
    """First back with whoever was flipped without a reason."""
    steps = (
        [one for one in portraits if one.tap == "flip_back" and not lineup.misfit(one.who.name)],
        [one for one in portraits if one.tap in ("ask", "point")],
        [one for one in portraits if one.tap == "flip" and one.value != trace.value],
    )
    return next((due[0] for due in steps if due), None)
