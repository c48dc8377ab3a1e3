"""Fills the grid from testimony as a person would, and remembers the shortest way to each entry.

It knows no culprit, so the proofs for all of them share it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from heapq import heapify, heappop, heappush
from itertools import combinations
from operator import and_, itemgetter, or_
from typing import Literal, NamedTuple

from cases.logic.kinds.pairs.grid import Claim, Clause, Rule, allowed_by, grid_of, worlds_of

How = Rule | Literal["card", "supposed", "tried"]
# What it takes to follow a step of each sort, and to read one more card.
EFFORT: Mapping[How, int] = {
    "plain": 0,
    "carried over": 2,
    "last left": 2,
    "counted": 3,
    "card": 2,
    "supposed": 1,
    "tried": 6,
}
CARD_EFFORT = 3
MOST_CARDS = 16
# So many cards are tried together before any more are.
FEW_CARDS = 2
# Rather than follow a longer chain, a person takes one more card.
MOST_LINKS = 6


class Inference(NamedTuple):
    how: How
    claim: Claim
    premises: tuple[Claim, ...] = ()
    cards: tuple[int, ...] = ()


class Trial(NamedTuple):
    """What would follow if a claim held, up to two claims that clash. The second may have been known before."""

    chain: tuple[Inference, ...]
    clash: tuple[Claim, Claim]


class Reason(NamedTuple):
    """Sorts by its effort."""

    effort: int
    inference: Inference
    # As many bits for each inference and card on the way as its effort, so that what two ways share counts once.
    way: int
    trial: Trial = Trial((), (0, 0))


Reasons = Mapping[Claim, Reason]
# Under each of its premises, an inference and the bits of all of them.
Watchers = Mapping[Claim, Sequence[tuple[int, Inference]]]


@lru_cache(maxsize=16)
def deduce(count: int, cards: tuple[tuple[Clause, ...], ...]) -> Reasons:
    """A case is tried out only when nothing follows directly, and then with as few cards as will do."""
    inferences = [list(_inferences(number, clauses)) for number, clauses in enumerate(cards)]
    watchers = [_watching(own) for own in inferences]
    known: dict[Claim, Reason] = {}
    waiting = [_reason(one, known) for own in inferences for one in own if not one.premises]
    everyone = [_rules(count), *watchers]
    _spread(known, waiting, everyone)
    while trials := _trials(count, cards, watchers, known):
        outcomes = []
        for trial in trials:
            _spread(further := dict(known), [trial], everyone)
            # The best trial opens much for little.
            outcomes.append(
                ((len(trial.trial.chain) + len(trial.inference.cards)) / (len(further) - len(known)), further)
            )
        known = min(outcomes, key=itemgetter(0))[1]
    return known


def source(claim: Claim, reasons: Reasons) -> Claim:
    """The entry at which one sees it: for a cross beside a tick, the tick."""
    while (inference := reasons[claim].inference).how == "plain":
        [claim] = inference.premises
    return claim


def leading_to(claims: Iterable[Claim], reasons: Reasons, given: Collection[Claim] = ()) -> list[Claim]:
    """All that is worth saying on the way to these claims, each after its premises."""
    order: dict[Claim, None] = {}

    def visit(claim: Claim) -> None:
        if (claim := source(claim, reasons)) not in order and claim not in given:
            # The longest way first, so that what is quickly said stands just before its use.
            for premise in sorted(reasons[claim].inference.premises, key=lambda one: -reasons[one].effort):
                visit(premise)
            order[claim] = None

    for claim in claims:
        visit(claim)
    return list(order)


def _inferences(card: int, clauses: Sequence[Clause]) -> Iterator[Inference]:
    for clause in clauses:
        for claim in clause:
            yield Inference("card", claim, tuple(other ^ 1 for other in clause if other != claim), (card,))


def _watching(inferences: Iterable[Inference]) -> Watchers:
    watchers = defaultdict(list)
    for inference in inferences:
        for premise in inference.premises:
            watchers[premise].append((_bits(inference.premises), inference))
    return dict(watchers)


@cache
def _rules(count: int) -> Watchers:
    return _watching(Inference(how, claim, tuple(premises)) for how, claim, premises in grid_of(count).rules())


def _bits(claims: Iterable[Claim]) -> int:
    return sum(1 << claim for claim in claims)


def _reason(inference: Inference, known: Reasons, more: int = 0) -> Reason:
    way = (1 << EFFORT[inference.how] + more) - 1 << CARD_EFFORT * MOST_CARDS + 32 * inference.claim
    for card in inference.cards:
        way |= (1 << CARD_EFFORT) - 1 << CARD_EFFORT * card
    for premise in inference.premises:
        way |= known[premise].way
    return Reason(way.bit_count(), inference, way)


def _spread(known: dict[Claim, Reason], waiting: list[Reason], watchers: Sequence[Watchers]) -> Claim | None:
    """Adds all that follows, easiest first. It stops at a claim whose opposite is known, and returns that claim."""
    bits = _bits(known)
    heapify(waiting)
    while waiting:
        reason = heappop(waiting)
        if (claim := reason.inference.claim) in known:
            continue
        known[claim], bits = reason, bits | 1 << claim
        if claim ^ 1 in known:
            return claim
        for own in watchers:
            for premises, inference in own.get(claim, ()):
                if bits & premises == premises and inference.claim not in known:
                    heappush(waiting, _reason(inference, known))
    return None


def _trials(
    count: int, cards: Sequence[Sequence[Clause]], watchers: Sequence[Watchers], known: Reasons
) -> list[Reason]:
    worlds = worlds_of(count)
    notebook = allowed_by(count, [(claim,) for claim in known])
    live = {n: left for n, card in enumerate(cards) if (left := notebook & allowed_by(count, card)) != notebook}
    in_the_end = reduce(and_, live.values(), notebook)
    false = [claim for claim in grid_of(count).claims if claim ^ 1 not in known and not in_the_end & worlds[claim]]
    # Within a trial, what is known costs no more than a glance at the notebook.
    given = {claim: reason._replace(effort=0, way=0) for claim, reason in known.items()}
    found: list[Reason] = []
    for size in range(min(FEW_CARDS, len(live)), len(live) + 1):
        for chosen in combinations(live, size):
            left, own = reduce(and_, (live[n] for n in chosen), notebook), [watchers[n] for n in chosen]
            for claim in (claim for claim in false if not left & worlds[claim]):
                imagined = dict(given)
                clash = _spread(imagined, [_reason(Inference("supposed", claim), given)], [_rules(count), *own])
                if clash is not None:
                    found.append(_refuted(claim, clash, imagined, known))
        # Of those that refute one claim, the easiest comes last and stays.
        found = list({reason.inference.claim: reason for reason in sorted(found, reverse=True)}.values())
        if short := [reason for reason in found if len(reason.trial.chain) <= MOST_LINKS]:
            return short
    return found


def _refuted(supposed: Claim, clash: Claim, imagined: Reasons, known: Reasons) -> Reason:
    ends = source(clash, imagined), source(clash ^ 1, imagined)
    chain = tuple(imagined[claim].inference for claim in leading_to(ends[::-1], imagined, known))
    used = {*ends, *(source(premise, imagined) for link in chain for premise in link.premises)}
    cards = tuple(dict.fromkeys(card for link in chain for card in link.cards))
    inference = Inference("tried", supposed ^ 1, tuple(sorted(used.intersection(known))), cards)
    # Each further link is harder to keep in mind than the one before.
    strain = min(len(chain) ** 2 // 2, 25)
    return _reason(inference, known, strain)._replace(trial=Trial(chain, ends))


def effort(claims: Iterable[Claim], reasons: Reasons) -> int:
    return reduce(or_, (reasons[claim].way for claim in claims), 0).bit_count()
