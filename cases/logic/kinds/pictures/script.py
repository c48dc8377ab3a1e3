"""Every word of a picture case. All of them are spoken, so this is also what is worth a recording."""

from collections.abc import Iterable

from cases.logic.case import Card, Case
from cases.logic.kinds.pictures.questions import QUESTIONS

MOST_WORDS = 200
WHO = "Wer war das?"
SEARCH = "Such die Spuren! Tipp die Sachen an."
NO_TRACE = "Keine Spur."
ASK = "Frag die Tiere:"
FLIP = "Wer passt nicht? Dreh die Karte um!"
FLIP_BACK = "Schau noch mal. Dreh die Karte zurück!"
POINT = "Zeig, wer es war!"
ACCUSE = "Warst du das?"
INNOCENT = "Nein! Schau, das passt nicht. Versuch es noch mal!"
PRAISE = "Toll gemacht!"


def title(case: Case) -> str:
    """With a mark at its end, so that a voice pauses there."""
    return case.title if case.title.endswith((".", "!", "?")) else f"{case.title}."


def on_learning(card: Card) -> str:
    """What follows from a trace is said later, at the line-up. A find that means nothing is only named."""
    if card.thing and not card.is_deciding:
        return f"{card.thing.name}? {NO_TRACE}"
    return card.text.removesuffix(card.follows).strip()


def unmasking(case: Case) -> list[str]:
    return list(filter(None, (f"{case.culprit} war es!", case.motive, case.account, case.turn)))


def before_the_end(case: Case, cards: Iterable[Card]) -> list[str]:
    """All that can be said to a player who has these cards."""
    lines = [title(case), case.intro, case.deed, WHO, SEARCH, ASK, FLIP, FLIP_BACK, POINT, ACCUSE, INNOCENT]
    for card in cards:
        lines += [on_learning(card), card.follows, QUESTIONS[card.axis].words if card.axis in QUESTIONS else ""]
    return list(dict.fromkeys(filter(None, lines)))


def whole(case: Case) -> list[str]:
    return [*before_the_end(case, case.cards), *unmasking(case), case.ending, PRAISE]
