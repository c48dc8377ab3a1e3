"""Recognises headings that mark cards as questions or answers in a deck file."""

import re
from enum import Enum, auto


class Heading(Enum):
    QUESTIONS = auto()
    ANSWERS = auto()
    CARDS = auto()
    KIND = auto()
    PICK = auto()


SECTIONS = {Heading.QUESTIONS, Heading.ANSWERS}
CARD_HEADINGS = {*SECTIONS, Heading.CARDS}
# A title and a few remarks may stand above the first heading.
MAX_TITLE_ROWS = 5

# The first that fits decides: "Kartentyp", "Fragekarten".
_WORDS = {
    Heading.KIND: re.compile(r"(karten|card)?(type?|art|farbe|kind|colou?r)"),
    Heading.PICK: re.compile(r"pick"),
    Heading.QUESTIONS: re.compile(r"(fragen?|lücken|question|prompt|call|schwarze?|black)(karten?|texte?|cards?|s)?"),
    Heading.ANSWERS: re.compile(r"(antwort(en)?|answer|response|weisse?|white)(karten?|texte?|cards?|s)?"),
    Heading.CARDS: re.compile(r"karten?|(karten)?texte?|cards?"),
}
FILLERS = {"die", "unsere", "meine", "neue", "teil", "und", "the", "and"}
LETTERS = {"f": Heading.QUESTIONS, "q": Heading.QUESTIONS, "a": Heading.ANSWERS}


def heading_of(text: str, loosely: bool = False) -> Heading | None:
    """Understands "## Schwarze Karten (20)" and "Antwort 2". Only `loosely` may there be other words."""
    if len(text) > 60 or re.search(r"[?!…]|\.\.|__|\b_|_\b", text):
        return None
    words = [
        word for word in re.findall(r"[^\W\d_]+", re.sub(r"(?<=.)\(.*\)", "", text).casefold()) if word not in FILLERS
    ]
    found = {next((heading for heading, known in _WORDS.items() if known.fullmatch(word)), None) for word in words}
    if None in found and not loosely:
        return None
    return Heading.CARDS if found >= SECTIONS else next((heading for heading in Heading if heading in found), None)


def kind_of(cell: str) -> Heading | None:
    """What a cell beside a card says of it."""
    kind = LETTERS.get(cell.strip().lower()) or heading_of(cell)
    return kind if kind in SECTIONS else None
