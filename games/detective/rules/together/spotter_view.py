"""What a seat at picture level is shown and told in a case that needs reading. There is always a next tap."""

from dataclasses import dataclass, replace
from typing import Literal

from cases.logic.kinds.pictures import script
from cases.logic.world import Character, Thing
from games.detective.rules import conversation
from games.detective.rules.actions import MOST_EVIDENCE
from games.detective.rules.together import spotting
from games.detective.rules.together.actions import Compare, Guess, Listen
from games.detective.rules.together.state import Sleuth, State
from games.detective.rules.view import Animal, CaseView, Stop

Task = Literal["search", "listen", "travel", "compare", "guess", "point", ""]
PROMPTS: dict[Task, tuple[str, ...]] = {
    "search": (script.SEARCH,),
    "listen": ("Wer eine Sprechblase hat, weiß etwas. Tipp das Tier an!",),
    "travel": ("Hier ist alles entdeckt. Tipp unten auf ein Bild mit Lupe!",),
    "compare": ("Schau dir die Spur an!", "Zu wem passt sie? Tipp die Tiere an!"),
    "guess": ("Alles gefunden! Jetzt knobeln die Großen.", "Was glaubst du, wer war es?"),
    "point": ("Alles gefunden!", script.POINT),
}
NEEDS_A_READER = "Für das Gericht braucht ihr jemanden, der lesen kann."
PRAISES = ("Super", "Toll", "Klasse", "Spitze")


@dataclass(frozen=True)
class Portrait:
    who: Character
    # "fits" and "out" are settled. "next" is where the hand points.
    standing: Literal["open", "next", "fits", "out", "hunch"]


@dataclass(frozen=True)
class Prize:
    """What the latest tap has earned. It is held up and said."""

    words: str
    thing: Thing | None = None
    who: Character | None = None
    testimony: str = ""


@dataclass(frozen=True)
class SpotterView:
    """`opening`, `lines`, `later_lines`, `traces` and `misfit` are what the Bilderfall's storybook pages read."""

    task: Task
    opening: tuple[tuple[str, ...], tuple[str, ...]]
    lines: tuple[str, ...]
    later_lines: tuple[str, ...]
    # Those who stand here. Only what a tap can fetch counts as news.
    animals: tuple[Animal, ...]
    # The places with something left to find or to hear.
    promising: tuple[str, ...]
    trace_id: str
    trace: Thing | None
    portraits: tuple[Portrait, ...]
    # What is laid before the accused if the children point.
    evidence: tuple[str, ...]
    prize: Prize | None
    # The answer to a tap that earned nothing.
    heard: str
    has_readers: bool
    traces: tuple[()] = ()
    misfit: None = None


def view(state: State, me: Sleuth, case: CaseView, *, goes_to_court: bool) -> SpotterView:
    def animals(stop: Stop) -> tuple[Animal, ...]:
        untold = (conversation.untold(state.case, state.investigation, one.who) for one in stop.animals)
        return tuple(replace(one, has_news=bool(cards)) for one, cards in zip(stop.animals, untold, strict=True))

    promising = tuple(s.place.name for s in case.stops if s.finds_left or any(one.has_news for one in animals(s)))
    trace, has_readers = spotting.open_trace(state), bool(state.readers)
    task: Task
    if case.step != "investigating":
        task = ""
    elif trace:
        task = "compare"
    elif promising:
        task = "search" if case.here.finds_left else "listen" if case.here.place.name in promising else "travel"
    else:
        task = "guess" if has_readers or goes_to_court else "point"
    lines, later_lines = (PROMPTS[task], ()) if task else _pages(case, me)
    proofs = (card for card in state.investigation.collected(state.case) if card.is_deciding and card.thing)
    return SpotterView(
        task=task,
        opening=((script.title(state.case),), (case.deed, script.WHO)),
        lines=(NEEDS_A_READER,) if task == "guess" and not has_readers else lines,
        later_lines=later_lines,
        animals=animals(case.here),
        promising=promising,
        trace_id=trace.id if trace else "",
        trace=trace.thing if trace else None,
        portraits=_portraits(state, me, case, task),
        evidence=tuple(card.id for card in proofs if task == "point" and not card.lasting)[:MOST_EVIDENCE],
        prize=_prize(state, me, case),
        heard=_heard(state, me),
        has_readers=has_readers,
    )


def _pages(case: CaseView, me: Sleuth) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if end := case.resolution:
        closing = "Ihr habt den Fall gelöst!" if end.result.solved else "Diesmal hat es nicht geklappt."
        return (f"{end.culprit.name} war es!",), (closing, f"Du hast toll geholfen, {me.seat.name}!")
    if case.step == "cleared" and case.accusation:
        return (f"{case.accusation.suspect} war es nicht. Weiter geht die Suche!",), ()
    return (script.ACCUSE,), ()


def _portraits(state: State, me: Sleuth, case: CaseView, task: Task) -> tuple[Portrait, ...]:
    if task == "compare" and (trace := spotting.open_trace(state)):
        fitting = spotting.wearers(state.case, trace)
        tried = [name for card, name in state.compared if card == trace.id]
        following = next(name for name in fitting if name not in tried)
        return tuple(
            Portrait(who, "fits" if who.name in fitting else "out")
            if who.name in tried
            else Portrait(who, "next" if who.name == following else "open")
            for who in (row.who for row in case.rows)
        )
    return tuple(
        Portrait(row.who, "out" if row.is_cleared else "hunch" if row.who.name == me.hunch else "open")
        for row in case.rows
        if task in ("guess", "point")
    )


def _fits(state: State, tap: Compare) -> bool:
    return tap.animal in spotting.wearers(state.case, state.case.card(tap.trace))


def _prize(state: State, me: Sleuth, case: CaseView) -> Prize | None:
    praise = f"{PRAISES[me.moves % len(PRAISES)]}, {me.seat.name}!"
    if isinstance(me.tap, Compare) and _fits(state, me.tap):
        return Prize(f"{praise} Das passt zu {me.tap.animal}.", case.card(me.tap.trace).thing, case.who(me.tap.animal))
    if not me.found:
        return None
    card = case.card(me.found)
    if card.thing:
        return Prize(f"{praise} Du hast etwas gefunden: {card.thing.name}.", card.thing)
    speaker = next(one.who for one in state.case.residents if one.who.name == card.speaker)
    return Prize(f"{praise} {speaker.name} verrät dir etwas.", who=speaker, testimony=card.text)


def _heard(state: State, me: Sleuth) -> str:
    match me.tap:
        case Listen(animal=animal) if not me.found:
            return f"{animal} weiß gerade nichts Neues."
        case Compare(animal=animal) as tap if not _fits(state, tap):
            return f"Zu {animal} passt das nicht."
        case Guess(animal=animal):
            return f"Du tippst auf {animal}. Ich sage es den anderen!"
    return ""
