"""What the others have just done. The page shows each item once, for a moment."""

from dataclasses import dataclass

from cases.logic.world import Character, Thing
from games.detective.rules.together.actions import Compare
from games.detective.rules.together.state import Gear, Sleuth, State
from games.detective.rules.view import CaseView, Known
from lobby.rules.base import Region, Seat


@dataclass(frozen=True)
class Usage:
    number: int
    by: Seat
    gear: Gear
    text: str


@dataclass(frozen=True)
class Cheer:
    """For a child, on every screen."""

    key: str
    child: Seat
    # "found", "heard", "compare" or "guess"
    deed: str
    thing: Thing | None
    who: Character | None
    text: str = ""


@dataclass(frozen=True)
class News(Region):
    template = "detective/together/regions/news.html"
    # Someone else's latest card.
    card: Known | None
    setback: str
    proposals: int
    cheers: tuple[Cheer, ...] = ()
    usage: Usage | None = None


def usages(state: State) -> tuple[Usage, ...]:
    used = state.investigation.used
    return tuple(Usage(one.index, state.sleuth(one.by).seat, one.gear, used[one.index].text) for one in state.spent)


def news(state: State, me: Sleuth | None, case: CaseView) -> News:
    """A child's own screen holds up its finds, and so has no cheer for them."""
    card, cheers, mine = None, [], me.seat.id if me else None
    finders = {sleuth.actor: sleuth.seat for sleuth in state.sleuths}
    if case.known and (finder := finders.get(state.investigation.learned[-1].by)) and finder.id != mine:
        card = case.known[-1]
        if state.is_child(finder.id):
            who = next((one.who for one in state.case.residents if one.who.name == card.speaker), None)
            cheers.append(Cheer(card.id, finder, "found" if card.thing else "heard", card.thing, who, card.text))
            card = None
    if (callout := state.callout) and callout.by != mine:
        tap, child = callout.tap, state.sleuth(callout.by).seat
        trace = case.card(tap.trace).thing if isinstance(tap, Compare) else None
        cheers.append(Cheer(f"{child.id}-{tap.number}", child, tap.type, trace, case.who(tap.animal)))
    usage = next((one for one in usages(state)[-1:] if one.by.id != mine), None)
    return News(card, state.setback, state.proposals, tuple(cheers), usage)
