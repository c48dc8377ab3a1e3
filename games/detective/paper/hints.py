"""Help that leaves the answer open. Printed hints point at cards by their labels, and name no suspect."""

from dataclasses import dataclass

from cases.logic import reasoning
from cases.logic.case import Card, Case
from games.detective.paper.pack import Find, Pack

MOST_QUOTED = 4


@dataclass(frozen=True)
class Step:
    labels: str
    builds_on: tuple[int, ...]
    clears: int


@dataclass(frozen=True)
class Hints:
    deciding: tuple[Find, ...]
    # The labels of the statements that the proof uses.
    testimony: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Defence:
    """The cards that clear an innocent. The proof's own sentences could clear everybody else along with them."""

    quoted: tuple[Card, ...]
    other_labels: str


def graded(case: Case, pack: Pack) -> Hints:
    proof = reasoning.arguments(case, case.cards)
    return Hints(
        deciding=tuple(find for find in pack.finds if find.card.is_deciding),
        testimony=pack.labels(card.id for step in proof for card in step.cards if not card.is_deciding),
        steps=tuple(Step(pack.labels(card.id for card in step.cards), step.after, len(step.clears)) for step in proof),
    )


def defence(case: Case, pack: Pack, innocent: str) -> Defence:
    proof = reasoning.arguments(case, case.cards, clearing=[innocent])
    cards = list(dict.fromkeys(card for step in proof for card in step.cards))
    cards.sort(key=lambda card: (not card.is_deciding, innocent not in (card.suspect, card.speaker)))
    return Defence(tuple(cards[:MOST_QUOTED]), pack.labels(card.id for card in cards[MOST_QUOTED:]))
