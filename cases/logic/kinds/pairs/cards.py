"""Turns a riddle into cards: testimony for those who tell it, and the finds for each culprit."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from cases.logic.case import Card
from cases.logic.formulas import Formula, all_of, any_of, innocent
from cases.logic.kinds.pairs.facts import Fact, Find
from cases.logic.kinds.pairs.grid import SPOT, WHO
from cases.logic.kinds.pairs.nouns import Pairing
from cases.logic.kinds.pairs.sentences import Words
from cases.logic.spec import CaseSpec
from cases.logic.world import Thing

DEALS_TRIED = 40
# Anything else would be oddly vague from an animal that it is about.
OF_ONESELF = {"yes", "no", "group", "neither"}


def statements(
    spec: CaseSpec, facts: Sequence[Fact], words: Words, formulas: Sequence[Formula], random: Random
) -> list[Card]:
    """Nobody gets a second statement before everyone has one. The deal knows nothing of the truth."""
    grid = words.grid
    everyone = [*random.sample(words.suspects, grid.count), *(witness.name for witness in spec.witnesses)]
    speakers = list(islice(cycle(everyone), len(facts)))
    subjects = ({grid.question(claim).subject for claim in fact.claims} for fact in facts)
    named = [{words.suspects[item.number] for item in items if item.axis == WHO} for items in subjects]

    def fit(deal: Sequence[str]) -> int:
        own = (fact for fact, names, speaker in zip(facts, named, deal, strict=True) if speaker in names)
        return sum(1 if fact.sort in OF_ONESELF else -3 for fact in own)

    deal = max((random.sample(speakers, len(speakers)) for _ in range(DEALS_TRIED)), key=fit)
    return [
        Card(
            id=f"statement/{number}",
            kind="statement",
            text=words.statement(fact, speaker, random),
            formula=all_of(*(any_of(*(formulas[claim] for claim in clause)) for clause in fact.clauses(grid))),
            speaker=speaker,
            suspect=min(names) if len(names) == 1 else None,
        )
        for number, (fact, names, speaker) in enumerate(zip(facts, named, deal, strict=True))
    ]


def clue(spec: CaseSpec, find: Find, nouns: Pairing, words: Words, formulas: Sequence[Formula], random: Random) -> Card:
    """`nouns` has its groups in the order of the grid."""
    if find.group is None:
        label, text = nouns.note, words.note(find, random)
    else:
        traces = [group.trace for group in (nouns.spots if find.axis == SPOT else nouns.things)]
        label = nouns.touched[find.axis - SPOT]
        text = words.trace(find.axis, find.group, traces, spec.difficulty == "knifflig", random)
    demands = ((name, claim) for n, name in enumerate(words.suspects) for claim in find.demands(words.grid, n))
    return Card(
        id=f"clue/{find.axis}",
        kind="clue",
        text=text,
        follows=words.follows(find),
        formula=all_of(*(any_of(innocent(name), formulas[claim]) for name, claim in demands)),
        thing=Thing(name=label),
    )
