"""The trait that is drawn on the suspects, and so is known from the start.

It is never one that cards compare, since a look would answer those. It is never both traits either: with five or
seven suspects, the two traces would then name someone with no testimony at all.
"""

from collections import Counter
from collections.abc import Sequence

from cases.logic import outfit_words
from cases.logic.case import Card, Case, Resident, Trait
from cases.logic.kinds.alibi.nouns import Axis
from cases.logic.outfits import Piece
from common.frozen import Frozen


class Seen(Frozen):
    axis: str
    # By the label of each value.
    pieces: dict[str, Piece]

    def __hash__(self) -> int:
        return hash((self.axis, *self.pieces.items()))


def can_be_seen(axis: Axis) -> bool:
    return bool(outfit_words.told_apart([value.has for value in axis.values]))


def arranged(drawn: Sequence[Axis], axes: Sequence[Axis], *, compares: bool) -> list[Axis]:
    """As many as were `drawn`. The first is a hidden one if cards compare it, and otherwise one that can be seen."""
    pool = [*drawn, *(axis for axis in axes if axis not in drawn)]
    return sorted(pool, key=lambda axis: can_be_seen(axis) == compares)[: len(drawn)]


def choose(cards: Sequence[Card], axes: Sequence[Trait]) -> Seen | None:
    """An axis that is told outright. This reads only the testimony, and so is the same whoever did it."""
    on_paper = {card.suspect for card in cards if card.kind == "alibi" and card.thing}
    for axis in axes:
        told = [card for card in cards if (card.kind, card.axis) == ("trait", axis.name) and not card.thing]
        # Whoever did it must have a look-alike whom only a spoken word can clear.
        wearers = Counter(card.value for card in told if card.suspect not in on_paper)
        if all(wearers[value] > 1 for value in axis.values):
            # The oldest cases have these phrases nowhere else.
            said = {card.value: card.text.removeprefix(f"{card.suspect} ").removesuffix(".") for card in told}
            if pieces := outfit_words.told_apart([said[value] for value in axis.values]):
                return Seen(axis=axis.name, pieces=dict(zip(axis.values, pieces, strict=True)))
    return None


def put_on(case: Case, seen: Seen) -> Case:
    def marked(card: Card) -> Card:
        if card.axis != seen.axis or not (piece := seen.pieces.get(card.value or "")):
            return card
        if card.kind == "trace" and card.thing and not outfit_words.contradicts(card.text, piece):
            return card.but(thing=card.thing.but(trace_of=piece))
        return card.but(is_seen=True) if card.kind == "trait" and not card.thing else card

    cards = tuple(map(marked, case.cards))
    worn = {card.suspect: seen.pieces[card.value or ""] for card in cards if card.is_seen}

    def dressed(resident: Resident) -> Resident:
        return resident.but(who=resident.who.but(outfit=(worn[resident.who.name],)))

    setup = {**case.setup, "seen": seen.model_dump(mode="json")}
    return case.but(cards=cards, suspects=tuple(map(dressed, case.suspects)), setup=setup)
