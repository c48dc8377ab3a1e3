"""Deals the facts about the row to those who tell them."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from cases.logic.case import Card
from cases.logic.kinds.order import sentences
from cases.logic.kinds.order.facts import Fact
from cases.logic.spec import CaseSpec

DEALS_TRIED = 60
# Nobody would be this vague about their own visit, so these go to someone who only looked on.
VAGUE = {"outer", "next_to", "one_between", "two_between"}


def statements(spec: CaseSpec, facts: Sequence[Fact], row: Sequence[str], spot: str, random: Random) -> list[Card]:
    """Nobody gets a second statement before everyone has one."""
    everyone = [*random.sample(row, len(row)), *(witness.name for witness in spec.witnesses)]
    speakers = list(islice(cycle(everyone), len(facts)))

    def fit(deal: Sequence[str]) -> int:
        return sum(_fit(fact, row, speaker) for fact, speaker in zip(facts, deal, strict=True))

    deal = max((random.sample(speakers, len(speakers)) for _ in range(DEALS_TRIED)), key=fit)
    return [
        Card(
            id=f"statement/{number}",
            kind="statement",
            text=sentences.statement(fact, row, speaker, spot, random),
            formula=fact.formula(row),
            speaker=speaker,
            suspect=None if fact.animals[1:] else fact.names(row)[0],
        )
        for number, (fact, speaker) in enumerate(zip(facts, deal, strict=True))
    ]


def _fit(fact: Fact, row: Sequence[str], speaker: str) -> int:
    names = fact.names(row)
    if speaker not in names:
        return 0
    # A fact about three animals is the first one's to tell.
    return -2 if fact.sort in VAGUE or (names[2:] and speaker != names[0]) else 1
