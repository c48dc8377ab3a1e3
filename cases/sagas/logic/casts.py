"""Who plays in which chapter, and where."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar, get_args

from cases.logic.spec import CaseSpec
from cases.logic.world import MIN_PLACES, MIN_SUSPECTS, Weather
from cases.sagas.logic.draws import PartDraws
from cases.sagas.logic.plan import FINALE_PUZZLE, Appearance, Plan
from cases.sagas.logic.stock import Stock

T = TypeVar("T")

USUAL_SUSPECTS = 5
USUAL_WITNESSES = 1


def absent_culprit(plan: Plan) -> str:
    """An arc's culprit stays out of every saga but the last."""
    return plan.arc.culprit if plan.arc and not plan.arc.is_last else ""


def company(plan: Plan, stock: Stock) -> list[Appearance]:
    """The curator's cast, or else a drawn one that has everyone in it who was given a part."""
    if plan.cast:
        return list(plan.cast)
    random = Random(f"{plan.seed}/cast")
    wanted = [plan.possession.host if plan.possession else plan.mastermind, plan.finale.defendant]
    wanted += [chapter.culprit for chapter in plan.chapters]
    had = stock.draws.cast
    barred = {*stock.dormant.difference(had), absent_culprit(plan), plan.possession.demon if plan.possession else ""}
    suspects = [name for name in dict.fromkeys(wanted) if name in stock.suspects]
    others = sorted(set(stock.suspects) - barred - set(suspects))
    others = sorted(
        random.sample(others, len(others)), key=lambda name: (name != stock.draws.mastermind, name not in had)
    )
    witnesses = sorted(set(stock.witnesses) - barred)
    witnesses = random.sample(witnesses, len(witnesses))
    size = USUAL_SUSPECTS
    if had:
        witnesses = [name for name in witnesses if name in had]
        size = max(len(had) - len(witnesses), MIN_SUSPECTS + plan.twist)
    suspects += others[: max(size - len(suspects), 0)]
    return [Appearance(animal=name) for name in suspects + witnesses[:USUAL_WITNESSES]]


def candidates(plan: Plan, stock: Stock) -> list[str]:
    """Whom chance may make the mastermind."""
    taken = {chapter.culprit for chapter in plan.chapters} if plan.twist else set()
    if plan.finale.kind == "verteidigung":
        taken.add(plan.finale.defendant)
    return sorted(one.animal for one in company(plan, stock) if one.animal in stock.suspects.keys() - taken)


def mastermind(plan: Plan, stock: Stock) -> str:
    if plan.possession:
        return plan.possession.demon
    if plan.mastermind:
        return plan.mastermind
    names = candidates(plan, stock)
    return (
        stock.draws.mastermind if stock.draws.mastermind in names else Random(f"{plan.seed}/mastermind").choice(names)
    )


def hidden(plan: Plan, stock: Stock) -> list[str]:
    """Those whom nothing may mention before the finale."""
    unseen = mastermind(plan, stock) if plan.twist or plan.possession else ""
    return list(dict.fromkeys(filter(None, (unseen, absent_culprit(plan)))))


def chapter_cast(plan: Plan, stock: Stock, number: int) -> list[str]:
    """A playable case comes first: if too few suspects are due, those who are due next stand in."""
    available = [one for one in company(plan, stock) if one.animal not in hidden(plan, stock)]
    due = [one.animal for one in available if one.is_due(number)]
    waiting = [one for one in available if one.animal in stock.suspects and one.animal not in due]
    waiting.sort(key=lambda one: (number in one.pauses, one.from_chapter))
    lacking = MIN_SUSPECTS - sum(name in stock.suspects for name in due)
    return due + [one.animal for one in waiting[: max(lacking, 0)]]


def finale_cast(plan: Plan, stock: Stock) -> list[str]:
    changed = {plan.possession.host: plan.possession.demon} if plan.possession else {}
    return [changed.get(one.animal, one.animal) for one in company(plan, stock)]


def roomy_cities(stock: Stock) -> list[str]:
    active = {name: len(places) for name, places in stock.cities.items() if name not in stock.dormant}
    return sorted([c for c in active if active[c] >= stock.places] or [c for c in active if active[c] >= MIN_PLACES])


def orders(plan: Plan, stock: Stock) -> list[CaseSpec]:
    """One for each chapter, and the last for the finale. A chapter's kind is settled later, with its story."""
    casts = [chapter_cast(plan, stock, number) for number in range(1, len(plan.chapters) + 1)]
    draws = stock.draws.parts(len(plan.chapters))
    parts = zip([*casts, finale_cast(plan, stock)], _tour(plan, stock, draws), draws, strict=True)
    return [_order(plan, stock, *part, Random(f"{plan.seed}/{number}/order")) for number, part in enumerate(parts, 1)]


def _tour(plan: Plan, stock: Stock, draws: Sequence[PartDraws]) -> list[str]:
    had = [one.drawn("city") if len(stock.cities.get(one.city, ())) >= MIN_PLACES else "" for one in draws]
    cities = [city for city in roomy_cities(stock) if city not in had] or roomy_cities(stock)
    tour = Random(f"{plan.seed}/tour").sample(cities, len(cities))
    return [part.city or had[index] or tour[(index + 1) % len(tour)] for index, part in enumerate(plan.parts)]


def _order(plan: Plan, stock: Stock, cast: Sequence[str], city: str, had: PartDraws, random: Random) -> CaseSpec:
    # The order in which a curator listed the cast must tell nothing.
    names = random.sample(sorted(cast), len(cast))
    if set(names) == set(had.animals):
        names = list(had.animals)
    there = stock.cities[city]
    places = random.sample(there, min(len(there), stock.places))
    if city == had.city:
        kept = _still_there({place.name: place for place in there}, had.places)
        places = [*kept, *(place for place in places if place not in kept)][: len(had.places)]
    return CaseSpec(
        kind=FINALE_PUZZLE,
        difficulty=plan.difficulty,
        detective=stock.detective,
        suspects=tuple(stock.suspects[name] for name in names if name in stock.suspects),
        witnesses=tuple(stock.witnesses[name] for name in names if name in stock.witnesses),
        city=city,
        places=tuple(places),
        spare_things=_still_there({thing.name: thing for thing in stock.things}, stock.draws.things),
        secrets=_still_there({secret.text: secret for secret in stock.secrets}, stock.draws.secrets),
        tone=plan.tone,
        weather=stock.weather or had.weather or random.choice(get_args(Weather)),
        accusations=stock.accusations,
        starting_suspicion=stock.starting_suspicion,
    )


def _still_there(entries: Mapping[str, T], names: Sequence[str] | None) -> tuple[T, ...]:
    """With no names given, all."""
    return tuple(entries[name] for name in (entries if names is None else names) if name in entries)
