"""Keeps the cases of an edition from an earlier release, where the curator has changed nothing about them.

The same seed gives other cards today, and new cards would leave the recordings of the old ones unplayed.
"""

from collections.abc import Sequence
from typing import Any

from cases.logic.case import Case
from cases.logic.generator import LAST_THINGS
from cases.sagas.logic import clues, signs
from cases.sagas.logic.edition import Edition
from cases.sagas.logic.stock import Stock

# What the generator draws for a story, a cast and a city.
DRAWN: dict[str, Any] = {
    **dict.fromkeys(("cards", "setup", "times", "axes", "motive", "account"), True),
    **{residents: {"__all__": {"place": True, "who": {"outfit"}}} for residents in ("suspects", "witnesses")},
}


def kept(
    earlier: Edition, before: Sequence[Case], made: Edition, cases: Sequence[Case], stock: Stock
) -> tuple[Edition, list[Case]]:
    """`made` and its `cases`, with each of those `before` that can stay."""
    cases = list(cases)
    for index, (old, new) in enumerate(zip(before, cases[:-1], strict=False)):
        # An older chapter has its signs as further lines of its ending, and one recording speaks them all.
        has_same_signs = signs.of_chapter(earlier, index + 1) == signs.of_chapter(made, index + 1)
        if has_same_signs and old.ending.startswith(f"{new.ending}\n"):
            cases[index] = new.but(ending=old.ending)

    def can_stay(index: int) -> bool:
        old, new = before[index], cases[index]
        things = {card.thing for card in old.cards if card.kind == "colour" and not card.lasting}
        return (
            not any(card.follows for card in old.cards)
            and old.model_dump(exclude=DRAWN) == new.model_dump(exclude=DRAWN)
            and earlier.plan.parts[index].motive == made.plan.parts[index].motive
            and earlier.discretion.hidden == made.discretion.hidden
            and things <= {*stock.things, *LAST_THINGS}
        )

    *chapters, finale = cases
    # Which clue lies in which chapter depends on whom the player has met by then.
    if can_stay(-1) and [one.suspect_names for one in before] == [one.suspect_names for one in cases]:
        finale, made = before[-1], made.but(clues=earlier.clues, extras=earlier.extras)
    for index, clue in enumerate(made.clues):
        if index < len(earlier.clues) and can_stay(index):
            chapters[index] = before[index] if clue == earlier.clues[index] else clues.with_clue(before[index], clue)
        elif finale is not cases[-1]:
            chapters[index] = clues.with_clue(chapters[index], clue)
    return made, [*chapters, finale]
