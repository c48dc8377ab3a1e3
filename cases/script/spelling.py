"""Reads a child's typing as the nearest words of a small vocabulary."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path

# More than any question needs, and a bound on the work that one message can cause.
MAX_LETTERS = 400
# In a shorter keyword, one wrong letter usually makes another real word.
MIN_LETTERS_FOR_TYPOS = 5
SOUNDS = (
    *(("chs", "x"), ("ck", "k"), ("ks", "x"), ("qu", "kw"), ("ph", "f"), ("th", "t"), ("dt", "t"), ("tz", "z")),
    *(("v", "f"), ("y", "i"), ("j", "i"), ("ai", "ei"), ("scht", "st"), ("schp", "sp")),
)
ENDING = re.compile("e[mnrs]?")
QUESTIONS = Path(__file__).parent / "questions"


@cache
def everyday_words() -> frozenset[str]:
    lines = (QUESTIONS / "everyday.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def words_of(text: str) -> list[str]:
    """In lower case."""
    text = re.sub(r"['’`´]", "", unicodedata.normalize("NFC", text[:MAX_LETTERS]).lower())
    return re.findall(r"[^\W_]+", text)


@lru_cache(maxsize=8192)
def sound_of(word: str) -> str:
    """Drops what children leave out or add: umlaut dots, silent letters and doubling."""
    word = "".join(c for c in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(c))
    for spelt, heard in SOUNDS:
        word = word.replace(spelt, heard)
    word = re.sub(r"([aiou])e", r"\1", word)
    word = re.sub(r"([aeiou])h", r"\1", word)
    return re.sub(r"(.)\1+", r"\1", word)


def one_slip_apart(a: str, b: str) -> bool:
    """One letter is missing, extra, wrong or swapped with the next, though never the first."""
    start = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    a, b = a[start:], b[start:]
    return start > 0 and (a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:]))


class Speller:
    def __init__(self, keywords: Collection[str], lookalikes: Collection[str]) -> None:
        """`lookalikes` are real words close to a keyword, which must not be taken for it."""
        # Of two that sound alike the later wins, so "hatest" is "hattest" and not "hättest".
        known = (*sorted(lookalikes), *sorted(keywords, key=lambda word: (word.isascii(), word)))
        self._keywords = {sound_of(word.replace("ä", "e")): word for word in known}
        self._keywords |= {sound_of(word): word for word in known}
        self._stems = {word for word in keywords if len(word) > 3}
        self._known = {*keywords, *lookalikes}

    def knows(self, word: str) -> bool:
        return word in self._known or sound_of(word) in self._keywords

    def mend(self, word: str) -> str:
        if word in self._known:
            return word
        sound = sound_of(word)
        if sound in self._keywords:
            return self._keywords[sound]
        if stem := next((word[:-n] for n in (1, 2) if ENDING.fullmatch(word[-n:]) and word[:-n] in self._stems), ""):
            return stem
        near = (
            keyword
            for other, keyword in self._keywords.items()
            if len(other) >= MIN_LETTERS_FOR_TYPOS
            and one_slip_apart(sound, other)
            and (len(other) > MIN_LETTERS_FOR_TYPOS or len(other) != len(sound) or sorted(other) == sorted(sound))
        )
        return next(near, word)
