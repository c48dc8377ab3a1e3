"""Draws statements that all fit together, and for each animal the two finds that would expose it as the liar."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, count, product
from operator import and_, or_
from random import Random
from typing import NamedTuple

from cases.logic.kinds.liar import clashes
from cases.logic.kinds.liar.clashes import Clash
from cases.logic.kinds.liar.facts import LARGEST_PARTY, PLACES, Fact, Layouts, Sort, layouts
from cases.logic.solver import Worlds
from cases.logic.world import Difficulty

FINDS = 2
# For so many tries, a knifflig case with five or more suspects holds out for a proof longer than the shortest.
PICKY_TRIES = 25
SORTS_OF_FIND: dict[Difficulty, tuple[Sort, ...]] = {
    "leicht": ("count",),
    "mittel": ("count", "at_least", "at_most", "more"),
    "knifflig": ("count", "at_least", "at_most", "more", "same"),
}
# How many of the animals would lie about somebody else's place. That somebody then names no place of its own.
TANGLES: dict[Difficulty, tuple[int, ...]] = {"leicht": (0,), "mittel": (1, 1, 2), "knifflig": (1, 2, 3)}
# What a statement begins with: the first of these that the speaker can say.
OPENINGS: tuple[Sort, ...] = ("at", "with", "not_at")

# Each animal's place.
Layout = tuple[int, ...]


class Statement(NamedTuple):
    opening: Fact
    sighting: Fact
    worlds: Worlds


class Plot(NamedTuple):
    statements: Sequence[Statement]
    # For each animal as the culprit.
    finds: Sequence[Sequence[Fact]]


def draw(cast: int, difficulty: Difficulty, random: Random) -> Plot:
    space = layouts(cast)
    tries = count()
    while True:
        is_picky = next(tries) < PICKY_TRIES and cast > 4
        alleged, truths = _layouts(cast, difficulty, random)
        if not (statements := _statements(space, difficulty, alleged, truths, random)):
            continue
        told = clashes.combined(space.everything, (statement.worlds for statement in statements))
        finds = []
        for culprit in range(cast):
            if not (pair := _finds(space, difficulty, told, culprit, is_picky, random)):
                break
            finds.append(pair)
        else:
            return Plot(statements, finds)


def _layouts(cast: int, difficulty: Difficulty, random: Random) -> tuple[Layout, list[Layout]]:
    """Where all are if nobody lies, and where they are if each does. No two of these have the same head counts."""
    while True:
        if difficulty == "leicht":
            # Two by two, so that one short count sets two animals against each other.
            in_pairs = [place for place in random.sample(range(PLACES), PLACES) for _ in range(2)]
            alleged = tuple(random.sample(in_pairs[:cast], cast))
        else:
            alleged = tuple(random.choices(range(PLACES), k=cast))
        if max(_heads(alleged)) <= LARGEST_PARTY:
            tangled = random.sample(range(cast), random.choice(TANGLES[difficulty]))
            truths = [_moved(alleged, liar, liar in tangled, random) for liar in range(cast)]
            if len({_heads(layout) for layout in (alleged, *truths)}) > cast:
                return alleged, truths


def _moved(alleged: Layout, liar: int, is_tangled: bool, random: Random) -> Layout:
    """The liar was elsewhere, perhaps with a companion, or somebody whom it claims to have seen was."""
    other = random.choice([n for n in range(len(alleged)) if n != liar]) if is_tangled else liar
    movers = {liar, other} if alleged[other] == alleged[liar] else {other}
    to = random.choice([place for place in range(PLACES) if place != alleged[other]])
    return tuple(to if n in movers else place for n, place in enumerate(alleged))


def _heads(layout: Layout) -> tuple[int, ...]:
    return tuple(map(layout.count, range(PLACES)))


def _statements(
    space: Layouts, difficulty: Difficulty, alleged: Layout, truths: Sequence[Layout], random: Random
) -> list[Statement] | None:
    """Each is false just if its speaker did it, and together they let a truth's head counts fit only its own liar."""
    everyone, real = range(space.cast), [space.only(truth) for truth in truths]
    every_layout = reduce(or_, real, space.only(alleged))
    options = [_options(space, difficulty, me, every_layout ^ real[me], real[me], random) for me in everyone]
    if not all(options):
        return None
    counted = [
        reduce(and_, (space.found[Fact("count", (), (place,), heads)] for place, heads in enumerate(_heads(truth))))
        for truth in truths
    ]
    of_others = [reduce(or_, counted) ^ own for own in counted]
    chosen = [own[0] for own in options]

    def mix_ups(silent: int | None = None) -> Worlds:
        """The worlds in which one animal lies and leaves the head counts that are meant to expose another."""
        heard = [n for n in everyone if n != silent]
        return reduce(or_, (reduce(and_, (chosen[n].worlds for n in heard if n != x), of_others[x]) for x in heard))

    for me in [*everyone, *everyone]:
        if not mix_ups():
            break
        wrong = mix_ups(silent=me)
        left = [(statement.worlds & wrong).bit_count() for statement in options[me]]
        chosen[me] = options[me][left.index(min(left))]
    is_repetitive = len({fact for s in chosen for fact in (s.opening, s.sighting)}) < 2 * space.cast
    return None if is_repetitive or mix_ups() else chosen


def _options(
    space: Layouts, difficulty: Difficulty, me: int, true_in: Worlds, false_in: Worlds, random: Random
) -> list[Statement]:
    """What one animal might say, in two halves that each add something."""
    true = [(fact, worlds) for fact, worlds in space.told.items() if worlds & true_in == true_in]
    own = [[(f, worlds) for f, worlds in true if f.sort == sort and me in f.animals] for sort in OPENINGS]
    sightings = [(fact, worlds) for fact, worlds in true if _is_sighting(fact, me, difficulty)]
    # Shuffled by sort, or the sorts with the most facts would crowd out the others.
    random.shuffle(sightings)
    rank = {shape: random.random() for shape in dict.fromkeys((f.sort, me in f.animals) for f, _ in sightings)}
    sightings.sort(key=lambda sighting: rank[sighting[0].sort, me in sighting[0].animals])
    openings = next(filter(None, own), [])
    return [
        Statement(opening, sighting, both)
        for (sighting, seen), (opening, opened) in product(sightings, random.sample(openings, len(openings)))
        if (both := opened & seen) not in (opened, seen) and not both & false_in
        if not (sighting.places and sighting.places == opening.places and opening.sort == "at")
    ]


def _is_sighting(fact: Fact, me: int, difficulty: Difficulty) -> bool:
    if fact.places:
        return me not in fact.animals
    return me in fact.animals or (len(fact.animals) == 2 and difficulty != "leicht")


def _finds(
    space: Layouts, difficulty: Difficulty, told: Sequence[Worlds], culprit: int, is_picky: bool, random: Random
) -> tuple[Fact, Fact] | None:
    """Those whose proof suits the difficulty best."""
    fallback = None
    for pair in _exposing(space, SORTS_OF_FIND[difficulty], told, culprit, random):
        found = clashes.combined(space.everything, (space.found[fact] for fact in pair))
        steps = clashes.clearing(clashes.smallest(told, found), (len(told) - 1) ^ (1 << culprit))
        if level(steps, space.cast) == difficulty:
            if difficulty != "knifflig" or sum(step.cards for step in steps) > 8:
                return pair
            fallback = fallback if is_picky else pair
        elif _will_do(steps, space.cast, difficulty):
            fallback = pair
    return fallback


def _exposing(
    space: Layouts, sorts: Sequence[Sort], told: Sequence[Worlds], culprit: int, random: Random
) -> Iterator[tuple[Fact, Fact]]:
    """Finds about different places that leave only the culprit, though neither does so alone."""
    if_guilty = [told[(len(told) - 1) ^ (1 << n)] for n in range(space.cast)]
    own = if_guilty.pop(culprit)
    rivals = reduce(or_, if_guilty)
    usable = [(f, found) for f, found in space.found.items() if f.sort in sorts and found & own and found & rivals]
    random.shuffle(usable)
    for (a, first), (b, second) in combinations(usable, FINDS):
        # Two comparisons make a sum to work out, and no longer a lie to see through.
        if (
            not (both := first & second) & rivals
            and both & own
            and a.places != b.places
            and len(a.places + b.places) < 4
        ):
            yield a, b


def level(steps: Sequence[Clash], cast: int) -> Difficulty | None:
    """None for a proof that is too short or too sprawling to be fun."""
    if not 2 <= len(steps) <= 3 or steps[-1].cards > 6:
        return None
    opens_with_a_pair, joins_finds = steps[0].cards == 3, any(step.find_count > 1 for step in steps)
    speakers = reduce(or_, (step.speakers for step in steps)).bit_count()
    if joins_finds and not opens_with_a_pair and speakers >= 4:
        return "knifflig"
    if steps[-1].cards > max(cast, 5):
        return None
    return "leicht" if opens_with_a_pair and len(steps) == 2 and not joins_finds else "mittel"


def _will_do(steps: Sequence[Clash], cast: int, difficulty: Difficulty) -> bool:
    if difficulty == "leicht":
        # Whoever claims to have been alone clashes with nobody: the two finds leave no room for that place.
        return [step.cards for step in steps] == [3]
    # The hardest of the level below, or the easiest of the one above.
    sizes = [step.cards for step in steps]
    return difficulty == "mittel" and (
        (sizes == [4, 4] and cast > 4) or (level(steps, cast) == "leicht" and sizes[-1] > 3)
    )
