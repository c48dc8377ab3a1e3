"""What makes a case fair, whatever its kind."""

from collections.abc import Sequence

from cases.logic.case import FEWEST_FINDS, MOST_FINDS, Card, Case
from cases.logic.formulas import guilty
from cases.logic.kinds import puzzle_of
from cases.logic.reasoning import possible


def reachable(cards: Sequence[Card]) -> list[Card]:
    known: dict[str, Card] = {}
    while new := [c for c in cards if c.id not in known and (c.place or c.speaker) and set(c.needs) <= set(known)]:
        known |= {card.id: card for card in new}
    return list(known.values())


def faults(case: Case) -> list[str]:
    """Why the case is not fair, in German. Empty if it is."""
    puzzle, cards = puzzle_of(case), reachable(case.cards)
    deciding = [card for card in cards if card.is_deciding]
    finds = [card for card in cards if card.place and not card.lasting]
    seen = [card for card in cards if card.is_seen]
    solver, by_testimony = possible(puzzle, [card for card in cards if not card.is_deciding])

    def left(worlds: int, *more: Card) -> list[str]:
        worlds &= solver.given(filter(None, map(puzzle.formula, more)))
        return [name for name in puzzle.suspects if solver.allows(worlds, guilty(name))]

    checks = {
        "Nicht jede Karte ist erreichbar.": len(cards) == len(case.cards),
        "Die Karten zeigen nicht genau auf den Täter.": left(by_testimony, *deciding) == [case.culprit],
        "Schon die Aussagen schließen jemanden aus.": left(by_testimony) == case.suspect_names,
        "Eine einzelne Spur verrät schon den Täter.": all(len(left(by_testimony, clue)) > 1 for clue in deciding),
        "Der Fall lässt sich ohne Aussagen lösen.": len(left(solver.everything, *finds, *seen)) > 1,
        "Ein Fall braucht vier bis sechs Funde.": FEWEST_FINDS <= len(finds) <= MOST_FINDS,
    }
    return [fault for fault, holds in checks.items() if not holds]
