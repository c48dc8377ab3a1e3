"""One spelling for everyone. A person's answer and the machine's pass through the same steps."""

import re
from collections.abc import Collection
from functools import cache

import regex
from spellchecker import SpellChecker

from cases.script.spelling import sound_of
from lobby.rules import names

LONGEST_ANSWER = 120
LONGEST_FILLING = 40
# In a shorter word, one wrong letter usually makes another real word.
SHORTEST_MENDED = 4
WORD = re.compile(r"[a-zäöüß]+")


@cache
def dictionary() -> SpellChecker:
    return SpellChecker(language="de", distance=1)


def _heard(word: str) -> str:
    return re.sub(r"e(?=[lnr])", "", sound_of(word.replace("ä", "e").replace("d", "t").replace("tz", "z")))


def _mended(word: str) -> str:
    """Only into a word that sounds the same: the dictionary lacks much that people say, such as "Mathe"."""
    german = dictionary()
    if len(word) < SHORTEST_MENDED or word in german:
        return word
    alike = [other for other in german.candidates(word) or () if _heard(other) == _heard(word)]
    return max(sorted(alike), key=german.__getitem__, default=word)


def _words(text: str, spare: Collection[str]) -> str:
    """Lower case, since the page sets every answer in capitals. Emoji and drawn-out letters go."""
    text = regex.sub(r"\s[-–—]+\s|[–—;]", ", ", names.visible(text).lower().replace("…", "."))
    text = regex.sub(r"[^\p{Latin}0-9 .,:!?-]", "", text)
    text = regex.sub(r"([aeiouäöü])\1{2,}|(\p{L})\2{3,}", lambda run: run[1] or run[2] * 2, text)
    return WORD.sub(lambda word: word[0] if word[0] in spare else _mended(word[0]), text)


def _cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    sentences = re.match(r".*[.!?]", text[:most])
    return sentences[0] if sentences else text[: most + 1].rpartition(" ")[0] or text[:most]


def filling(text: str, spare: Collection[str]) -> str:
    """For a line's gap. `spare` holds words that are right although the dictionary lacks them."""
    return _cut(" ".join(re.sub(r"[.,:!?]", " ", _words(text, spare)).split()).strip("- "), LONGEST_FILLING)


def answer(text: str, spare: Collection[str]) -> str:
    text = re.sub(r" *([.,:!?])[ .,:!?]*", r"\1 ", _words(text, spare))
    text = _cut(" ".join(text.split()).lstrip(".,:!?- "), LONGEST_ANSWER).rstrip(",:- ")
    return text if not text or text[-1] in ".!?" else f"{text[: LONGEST_ANSWER - 1]}."
