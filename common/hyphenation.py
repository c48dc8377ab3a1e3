"""German hyphenation for narrow cards. Not every browser brings a dictionary of its own."""

import re
from functools import cache, lru_cache
from itertools import pairwise

import pyphen
from markupsafe import Markup, escape

# The hyphen is drawn by CSS, so that the text stays as it was written for copying and screen readers.
BREAK = Markup('<span class="soft-hyphen" aria-hidden="true"></span>')


@cache
def dictionary() -> pyphen.Pyphen:
    return pyphen.Pyphen(lang="de_DE", left=4, right=4)


@lru_cache(maxsize=4096)
def hyphenated(text: str, shortest: int = 10) -> Markup:
    """Long words may break between syllables, but only when they do not fit a line of their own."""
    parts = re.split(rf"(\S{{{shortest},}})", text)
    return Markup().join(_word(part) if index % 2 else escape(part) for index, part in enumerate(parts))


def _word(word: str) -> Markup:
    # Beside a word's own hyphen, a drawn one would double it.
    cuts = [0, *(cut for cut in dictionary().positions(word) if "-" not in word[cut - 1 : cut + 1]), len(word)]
    syllables = (word[start:end] for start, end in pairwise(cuts))
    return Markup('<span class="long-word">{}</span>').format(BREAK.join(syllables))
