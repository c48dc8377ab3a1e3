"""The sorts of thing that a card can say, and what each means."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Literal, NamedTuple

from cases.logic.formulas import Formula, all_of, any_of, exactly, guilty, not_
from cases.logic.kinds.counts.town_map import AFTER, BEFORE, PLACES, TIMES, TownMap

Sort = Literal[
    "at",
    "not_at",
    "never_at",
    "once_at",
    "stayed",
    "moved",
    "party",
    "party_at",
    "not_alone",
    "larger_party",
    "equal_parties",
    "with",
    "apart",
    "one_of",
    "never_met",
    "met_once",
    "followed",
    "swapped",
    "headcount",
]
LARGEST_PARTY = 3


class Fact(NamedTuple):
    """Something about one suspect, whom it does not name. A headcount alone is about nobody."""

    sort: Sort
    time: int | None = None
    place: int = 0
    heads: int = 0
    others: tuple[int, ...] = ()


def facts_about(who: int, everyone: range) -> Iterator[Fact]:
    others, parties = [other for other in everyone if other != who], range(1, LARGEST_PARTY + 1)
    yield from (Fact("stayed"), Fact("moved"), Fact("equal_parties"))
    for place in PLACES:
        yield from (Fact("never_at", place=place), Fact("once_at", place=place))
    for other in others:
        yield from (Fact(sort, others=(other,)) for sort in ("never_met", "met_once", "swapped"))
    for time in TIMES:
        yield from (Fact("not_alone", time), Fact("larger_party", time))
        yield from (Fact(sort, time, place) for sort in ("at", "not_at") for place in PLACES)
        yield from (Fact("party", time, heads=heads) for heads in parties)
        yield from (Fact("party_at", time, place, heads) for place, heads in product(PLACES, parties))
        yield from (Fact(sort, time, others=(other,)) for sort in ("with", "apart", "followed") for other in others)
        yield from (Fact("one_of", time, others=pair) for pair in combinations(others, 2))


def headcounts() -> list[Fact]:
    return [Fact("headcount", *numbers) for numbers in product(TIMES, PLACES, range(LARGEST_PARTY + 1))]


def formula(town: TownMap, fact: Fact, who: int) -> Formula:
    time, place = fact.time or BEFORE, fact.place
    other_time, other = AFTER - time, fact.others[0] if fact.others else who
    match fact.sort:
        case "at":
            return town.at(who, time, place)
        case "not_at":
            return not_(town.at(who, time, place))
        case "never_at" | "once_at":
            return exactly(int(fact.sort == "once_at"), *(town.at(who, each, place) for each in TIMES))
        case "stayed":
            return town.same_place(who, BEFORE, who, AFTER)
        case "moved":
            return not_(town.same_place(who, BEFORE, who, AFTER))
        case "party":
            return town.party(who, time, fact.heads)
        case "party_at":
            return all_of(town.at(who, time, place), town.headcount(time, place, fact.heads))
        case "not_alone":
            return not_(town.party(who, time, 1))
        case "larger_party" | "equal_parties":
            # Those who were there this time and those who were not the other time: as many as there are others, if
            # both parties are equal, and more if this one is larger.
            rest = [each for each in town.everyone if each != who]
            balance = [town.together(who, each, time) for each in rest]
            balance += [not_(town.together(who, each, other_time)) for each in rest]
            if fact.sort == "equal_parties":
                return exactly(len(rest), *balance)
            return any_of(*(exactly(count, *balance) for count in range(len(rest) + 1, len(balance) + 1)))
        case "with" | "one_of":
            return exactly(1, *(town.together(who, each, time) for each in fact.others))
        case "apart":
            return not_(town.together(who, other, time))
        case "never_met" | "met_once":
            return exactly(int(fact.sort == "met_once"), *(town.together(who, other, each) for each in TIMES))
        case "followed":
            return town.same_place(who, time, other, other_time)
        case "swapped":
            crossing = (town.same_place(who, each, other, AFTER - each) for each in TIMES)
            return all_of(*crossing, not_(town.together(who, other, BEFORE)))
        case "headcount":
            return town.headcount(time, place, fact.heads)


def of_the_culprit(town: TownMap, fact: Fact) -> Formula:
    return any_of(*(all_of(guilty(name), formula(town, fact, who)) for who, name in enumerate(town.suspects)))
