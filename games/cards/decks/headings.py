"""The words that people write above their cards."""

from enum import Enum, auto


class Heading(Enum):
    QUESTIONS = auto()
    ANSWERS = auto()
    CARDS = auto()
    KIND = auto()
    PICK = auto()
    NUMBER = auto()


CARD_HEADINGS = (Heading.QUESTIONS, Heading.ANSWERS, Heading.CARDS)
# A title and a few remarks may stand above the header.
MAX_TITLE_ROWS = 5

_WORDS = {
    Heading.QUESTIONS: "frage, fragen, fragekarte, fragekarten, schwarze karten, question, questions, "
    "black cards, prompt, prompts, calls",
    Heading.ANSWERS: "antwort, antworten, antwortkarte, antwortkarten, weisse karten, answer, answers, "
    "white cards, response, responses",
    Heading.CARDS: "karte, karten, text, kartentext, card, cards, card text",
    Heading.KIND: "typ, art, kartentyp, farbe, type, kind, color",
    Heading.PICK: "pick",
    Heading.NUMBER: "nr, nr., nummer, id, #",
}
_HEADINGS = {word: heading for heading, words in _WORDS.items() for word in words.split(", ")}
# Alone on a line these are as likely a card.
_COLOURS = {
    "schwarz": Heading.QUESTIONS,
    "black": Heading.QUESTIONS,
    "weiss": Heading.ANSWERS,
    "white": Heading.ANSWERS,
}


def line_heading(text: str) -> Heading | None:
    heading = _HEADINGS.get(_word(text))
    return heading if heading in CARD_HEADINGS else None


def cell_heading(text: str) -> Heading | None:
    word = _word(text)
    return _HEADINGS.get(word) or _COLOURS.get(word)


def _word(text: str) -> str:
    return text.strip().removesuffix(":").casefold()
