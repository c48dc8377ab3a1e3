"""Draws who was where, testimony that settles all of it, and two finds for each suspect. Nothing has a name yet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import chain, combinations, product
from operator import and_, or_
from random import Random
from typing import NamedTuple

from cases.logic import proof
from cases.logic.formulas import Logic
from cases.logic.kinds.counts import facts
from cases.logic.kinds.counts.facts import Fact, Sort
from cases.logic.kinds.counts.town_map import PLACES, TIMES, WAYS, Layout, TownMap
from cases.logic.solver import Solver, Worlds
from cases.logic.world import Difficulty

# The speaker of a headcount, who is no suspect.
BYSTANDER = -1
# How many cards the hardest step joins. No proof does with fewer, and none needs more.
HARDEST_STEP: dict[Difficulty, int] = {"leicht": 1, "mittel": 2, "knifflig": 3}
# How often each sort is said on leicht, mittel and knifflig. A count with no place calls for trying cases out.
WEIGHTS: dict[Sort, tuple[int, int, int]] = {
    "at": (1, 1, 1),
    "not_at": (0, 1, 0),
    "never_at": (1, 2, 2),
    "once_at": (0, 1, 1),
    "stayed": (3, 3, 3),
    "moved": (0, 1, 1),
    "party": (0, 6, 8),
    "party_at": (5, 2, 1),
    "larger_party": (0, 0, 1),
    "with": (3, 2, 2),
    "apart": (0, 1, 0),
    "one_of": (1, 3, 3),
    "never_met": (2, 3, 3),
    "met_once": (0, 0, 2),
    "followed": (0, 2, 2),
    "swapped": (3, 2, 1),
    "headcount": (1, 1, 1),
}
SAID = {level: {sort: row[n] for sort, row in WEIGHTS.items() if row[n]} for n, level in enumerate(HARDEST_STEP)}
TRAILS: tuple[Sort, ...] = ("at", "not_at")
COUNTING: tuple[Sort, ...] = ("party", "not_alone", "larger_party", "equal_parties")
FOUND: dict[Difficulty, tuple[Sort, ...]] = {
    "leicht": (*TRAILS, "party", "not_alone", "stayed"),
    "mittel": (*TRAILS, "party", "not_alone", "stayed", "moved", "larger_party"),
    "knifflig": (*TRAILS, *COUNTING, "stayed", "moved", "once_at"),
}
# Sets of testimony that are tried on one world. Some worlds have none of the right difficulty.
TRIES = 12
# Pairs of finds that are tried for one culprit.
PAIRS_TRIED = 2
# Statements that a speaker chooses from.
OFFERS = 4
HEADCOUNT_CHANCE = 0.6
# How many more statements than suspects there may be.
MOST_EXTRA: dict[Difficulty, int] = {"leicht": 2, "mittel": 3, "knifflig": 3}

Finds = tuple[Fact, Fact]


class Statement(NamedTuple):
    speaker: int
    fact: Fact
    worlds: Worlds


class Drawn(NamedTuple):
    layout: Layout
    testimony: Sequence[Statement]
    # For each suspect as the culprit.
    finds: Sequence[Finds]


class _Open(NamedTuple):
    """A notebook on the way: the worlds that it still allows, and those of each wrong entry not yet crossed out."""

    known: Worlds
    doubts: Sequence[Worlds]


def draw(suspects: int, difficulty: Difficulty, random: Random) -> Drawn:
    layout = random.choice(_layouts(suspects, difficulty))
    town = TownMap(tuple(map(str, range(suspects))), tuple(map(str, PLACES)), layout)
    solver, hardest = _solver(town), HARDEST_STEP[difficulty]
    while True:
        # Two who went the same way could not be told apart.
        ways = random.sample(WAYS[layout], suspects)
        truth = solver.given(town.goes(who, *way) for who, way in enumerate(ways))
        telling = _telling_pairs(town, truth, difficulty, random)
        if not all(telling):
            continue
        entries = (solver.where(town.at(*at)) for at in product(town.everyone, TIMES, PLACES))
        blank = _Open(solver.everything, [worlds for worlds in entries if not worlds & truth])
        sayable = {who: _true_of(town, who, truth, SAID[difficulty]) for who in (BYSTANDER, *town.everyone)}
        for _ in range(TRIES):
            if not (testimony := _testimony(sayable, solver.everything, truth, difficulty, random)):
                continue
            cards = [statement.worlds for statement in testimony]
            stuck = _deduced(blank, cards, hardest - 1)
            if not stuck.doubts or _deduced(stuck, cards, hardest).doubts:
                continue
            # Knifflig takes more than one hard step.
            too_early = list(_after_one_hard_step(blank, cards, hardest)) if hardest > 2 else []
            worthy = [
                [pair for pair in own if _is_worthy(town, pair, who, testimony, too_early)]
                for who, own in enumerate(telling)
            ]
            if all(worthy) and (finds := _without_shortcut(town, worthy, stuck, cards, hardest)):
                return Drawn(layout, testimony, finds)


def _layouts(suspects: int, difficulty: Difficulty) -> list[Layout]:
    """Fewer ways make harder cases quicker to draw, but five animals on six would always stand two, two and one."""
    if difficulty == "leicht":
        return ["open", "open", "row"]
    if suspects == 5:
        return ["row", "dead_end"]
    return list(WAYS) if difficulty == "mittel" else ["ring", "all_move"]


@cache
def _solver(town: TownMap) -> Solver:
    """Without a culprit, of whom testimony says nothing."""
    variables, rules = town.logic()
    return Solver(Logic(variables[1:], rules))


@cache
def _statements(town: TownMap, who: int, sort: Sort) -> list[Statement]:
    """All of one sort, apart from those that the ways of the map make true anyway."""
    solver, possible = _solver(town), facts.headcounts() if who == BYSTANDER else facts.facts_about(who, town.everyone)
    told = (Statement(who, f, solver.where(facts.formula(town, f, who))) for f in possible if f.sort == sort)
    return [statement for statement in told if statement.worlds != solver.everything]


def _true_of(town: TownMap, who: int, truth: Worlds, sorts: Iterable[Sort]) -> dict[Sort, list[Statement]]:
    true = {sort: [one for one in _statements(town, who, sort) if one.worlds & truth] for sort in sorts}
    return {sort: statements for sort, statements in true.items() if statements}


def _telling_pairs(town: TownMap, truth: Worlds, difficulty: Difficulty, random: Random) -> list[list[Finds]]:
    """For each suspect, the pairs of finds that fit them alone while each also fits someone else."""
    fitting: dict[Fact, set[int]] = {}
    for who in town.everyone:
        for statement in chain(*_true_of(town, who, truth, FOUND[difficulty]).values()):
            fitting.setdefault(statement.fact, set()).add(who)
    shared = [fact for fact, fits in fitting.items() if len(fits) > 1]
    pairs: list[list[Finds]] = [[] for _ in town.everyone]
    for one, other in combinations(random.sample(shared, len(shared)), 2):
        if len(both := fitting[one] & fitting[other]) == 1 and _go_together(one, other, difficulty):
            pairs[both.pop()].append((one, other))
    # A smudged trail is the dullest find, and the last resort.
    return [sorted(random.sample(own, len(own)), key=lambda p: "not_at" in (p[0].sort, p[1].sort)) for own in pairs]


def _go_together(one: Fact, other: Fact, difficulty: Difficulty) -> bool:
    """Both maps must matter, and beyond leicht something must be counted."""
    if one.time == other.time:
        return False
    return difficulty == "leicht" or one.sort in COUNTING or other.sort in COUNTING


def _testimony(
    sayable: Mapping[int, Mapping[Sort, Sequence[Statement]]],
    everything: Worlds,
    truth: Worlds,
    difficulty: Difficulty,
    random: Random,
) -> list[Statement]:
    """One or two statements from every suspect that leave only the truth, with none to spare. Empty if it fails."""
    suspects = [who for who in sayable if who != BYSTANDER]
    first_round = [*suspects, BYSTANDER] if random.random() < HEADCOUNT_CHANCE else suspects
    told, left = list[Statement](), everything
    for who in [*random.sample(first_round, len(first_round)), *random.sample(suspects, len(suspects))]:
        sorts = random.choices(list(sayable[who]), [SAID[difficulty][sort] for sort in sayable[who]], k=OFFERS)
        offers = [random.choice(sayable[who][sort]) for sort in sorts]
        # The first round is as it comes, and the second closes the gaps.
        if len(told) >= len(first_round):
            offers.sort(key=lambda offer: (offer.worlds & left).bit_count())
        told.append(next((offer for offer in offers if offer.worlds & left != left), offers[0]))
        if (left := left & told[-1].worlds) == truth:
            told = proof.needed([(one, one.worlds) for one in reversed(told)], everything ^ truth)
            is_even = {one.speaker for one in told} >= set(suspects)
            return told if is_even and len(told) <= len(suspects) + MOST_EXTRA[difficulty] else []
    return []


def _deduced(start: _Open, cards: Sequence[Worlds], most: int) -> _Open:
    """How far steps of up to so many cards get. Unlike a proof it does not depend on their order, and is quick."""
    (known, doubts), size = start, 1
    while doubts and size <= most:
        live, before = [narrowed for card in cards if (narrowed := card & known) != known], len(doubts)
        for chosen in combinations(live, size):
            worlds = reduce(and_, chosen)
            if refuted := [doubt for doubt in doubts if not doubt & worlds]:
                doubts = [doubt for doubt in doubts if doubt not in refuted]
                known ^= known & reduce(or_, refuted)
                if size > 1:
                    break
        size = 1 if len(doubts) < before else size + 1
    return _Open(known, doubts)


def _after_one_hard_step(start: _Open, cards: Sequence[Worlds], size: int) -> Iterator[_Open]:
    """How far each step of so many cards gets, with only single cards before and after it."""
    known, doubts = _deduced(start, cards, 1)
    live = [narrowed for card in cards if (narrowed := card & known) != known]
    joined = (reduce(and_, chosen) for chosen in combinations(live, min(size, len(live))))
    for refuted in {reduce(or_, (doubt for doubt in doubts if not doubt & worlds), 0) for worlds in joined}:
        yield _deduced(_Open(known & ~refuted, doubts), live, 1)


@cache
def _fitting(town: TownMap, fact: Fact) -> list[Worlds]:
    """For each suspect, the worlds in which this find would fit them."""
    return [_solver(town).where(facts.formula(town, fact, who)) for who in town.everyone]


def _is_worthy(
    town: TownMap, finds: Finds, culprit: int, testimony: Sequence[Statement], too_early: Sequence[_Open]
) -> bool:
    """Finds must not both repeat the culprit's own words, nor clear all others on maps that are too easy to get."""
    if set(finds) <= {statement.fact for statement in testimony if statement.speaker == culprit}:
        return False
    innocents = [[_fitting(town, fact)[who] for fact in finds] for who in town.everyone if who != culprit]
    return all(any(maps.known & one and maps.known & other for one, other in innocents) for maps in too_early)


def _side_by_side(town: TownMap, by_culprit: Iterable[Worlds]) -> Worlds:
    """One set of worlds for each suspect as the culprit, as a single one."""
    width = _solver(town).everything.bit_length()
    return reduce(or_, (worlds << who * width for who, worlds in enumerate(by_culprit)))


def _without_shortcut(
    town: TownMap, telling: Sequence[Sequence[Finds]], stuck: _Open, cards: Sequence[Worlds], hardest: int
) -> list[Finds]:
    """For each suspect, finds that get a player round neither the hardest step nor the maps. Empty if one has none."""

    def whoever(worlds: Sequence[Worlds]) -> list[Worlds]:
        return [_side_by_side(town, [one] * len(town.suspects)) for one in worlds]

    [known], doubts, told = whoever([stuck.known]), whoever(stuck.doubts), whoever(cards)
    guilt = [_side_by_side(town, [0] * who + [stuck.known]) for who in town.everyone]

    def holds_up(culprit: int, finds: Finds) -> bool:
        innocents = guilt[:culprit] + guilt[culprit + 1 :]
        hand = [*(_side_by_side(town, _fitting(town, fact)) for fact in finds), *told]
        if not _deduced(_Open(known, innocents), hand, hardest).doubts:
            return False
        easier = _deduced(_Open(known, [*innocents, *doubts]), hand, hardest - 1)
        return any(easier.known & worlds for worlds in innocents)

    chosen = []
    for culprit, pairs in enumerate(telling):
        if not (finds := next((pair for pair in pairs[:PAIRS_TRIED] if holds_up(culprit, pair)), None)):
            return []
        chosen.append(finds)
    return chosen
