"""Tells whether a sentence of small talk happens to name something that matters in a case."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cases.logic.species import folded

# The small words of phrases such as "auf dem Markt" and "klebt alles mit Kleister".
FILLERS = frozenset(
    folded(
        "der die das den dem des ein eine einen einem einer eines und oder mit ohne von vom vor aus auf an am in im "
        "ins bei beim zu zum zur um für nach über unter hinter neben zwischen während nur immer nie alles alle gern "
        "am liebsten hat ist mag sich es ich du nicht kein keine ganz sehr etwas"
    ).split()
)
ENDING = "(?:e|en|er|es|em|n|s|chen)?"
# A shorter stem turns up by chance inside other words, as "Eis" does in "leise".
LETTERS_TO_MATCH_ANYWHERE = 5
SHORTEST_STEM = 3


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d_]+", folded(text)) if word not in FILLERS]


def _stem(word: str) -> str:
    return re.sub(rf"(?<=\w{{{SHORTEST_STEM}}})(?:(?:en|ern)?e[nrsm]?|(?<=[lr])n|(?<!s)s)$", "", word)


@lru_cache(maxsize=64)
def _stems(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(_stem(word) for phrase in phrases for word in _words(phrase) if len(word) > 1)


def _is_part(stem: str, word: str, is_noun: bool) -> bool:
    if len(stem) >= LETTERS_TO_MATCH_ANYWHERE:
        return stem in word
    if is_noun and len(stem) >= SHORTEST_STEM:
        return word.startswith(stem) or bool(re.search(rf"{stem}{ENDING}$", word))
    return bool(re.fullmatch(stem + ENDING, word))


def names_any(sentence: str, phrases: Iterable[str]) -> bool:
    """Also inflected or as part of a compound, either way round: "Nüsse" and "Haselnuss" name each other."""
    stems = _stems(tuple(phrases))
    for written in re.findall(r"[^\W\d_]+", sentence):
        is_noun = written[0].isupper()
        for word in _words(written):
            head = _stem(word)
            if any(_is_part(stem, word, is_noun) for stem in stems):
                return True
            if is_noun and len(head) > SHORTEST_STEM and any(stem.endswith(head) for stem in stems):
                return True
    return False
