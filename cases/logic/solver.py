"""What follows from a set of cards. It reads cards only, and never who the case says did it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cases.logic.case import DECIDING, Card, Case

FEWEST_FINDS, MOST_FINDS = 4, 6


@dataclass(frozen=True)
class Clearance:
    """Why one suspect cannot have done it."""

    suspect: str
    cards: tuple[Card, ...]


def reachable(cards: Sequence[Card]) -> list[Card]:
    known: dict[str, Card] = {}
    while new := [c for c in cards if c.id not in known and (c.place or c.speaker) and set(c.needs) <= set(known)]:
        known |= {card.id: card for card in new}
    return list(known.values())


def closing(suspect: str, time: str, cards: Iterable[Card]) -> Card | None:
    """A card by which this suspect cannot have done it at this time."""
    found = [c for c in cards if c.time == time and (c.kind == "not_time" or (c.kind, c.suspect) == ("alibi", suspect))]
    return min(found, key=lambda card: card.kind != "not_time", default=None)


def clearance(suspect: str, times: Sequence[str], cards: Sequence[Card]) -> Clearance | None:
    closings = [closing(suspect, time, cards) for time in times]
    if all(closings):
        return Clearance(suspect, tuple(filter(None, closings)))
    for trace in (card for card in cards if card.kind == "trace"):
        for trait in cards:
            if (trait.kind, trait.suspect, trait.axis) == ("trait", suspect, trace.axis) and trait.value != trace.value:
                return Clearance(suspect, (trace, trait))
    return None


def candidates(suspects: Sequence[str], times: Sequence[str], cards: Sequence[Card]) -> list[str]:
    return [suspect for suspect in suspects if clearance(suspect, times, cards) is None]


def remaining(case: Case, cards: Sequence[Card]) -> list[str]:
    return candidates(case.suspect_names, [time.name for time in case.times], cards)


def proof(case: Case, cards: Sequence[Card] | None = None) -> list[Clearance]:
    times = [time.name for time in case.times]
    known = case.cards if cards is None else cards
    return list(filter(None, (clearance(suspect, times, known) for suspect in case.suspect_names)))


def faults(case: Case) -> list[str]:
    """Why the case is not fair, in German. Empty if it is."""
    cards = reachable(case.cards)
    deciding = [card for card in cards if card.kind in DECIDING]
    others = [card for card in cards if card.kind not in DECIDING]
    finds = [card for card in cards if card.place and not card.lasting]
    checks = {
        "Nicht jede Karte ist erreichbar.": len(cards) == len(case.cards),
        "Die Karten zeigen nicht genau auf den Täter.": remaining(case, cards) == [case.culprit],
        "Eine einzelne Spur verrät schon den Täter.": all(len(remaining(case, [*others, c])) > 1 for c in deciding),
        "Der Fall lässt sich ohne Aussagen lösen.": len(remaining(case, finds)) > 1,
        "Ein Fall braucht vier bis sechs Funde.": FEWEST_FINDS <= len(finds) <= MOST_FINDS,
    }
    return [fault for fault, holds in checks.items() if not holds]
