"""One way of writing for everyone. A person's answer and the machine's pass through the same steps.

No step may change a meaning, so whatever is not known to be a matter of style stays as it was typed.
"""

import tomllib
from functools import cache
from pathlib import Path

import regex

from common.frozen import Frozen
from lobby.rules import names

LONGEST_ANSWER = 120
LONGEST_FILLING = 40
EMOJI = regex.compile(r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|.\ufe0f?\u20e3)\X")
# Marks that keyboards and models write in several ways, in the order in which they are evened out.
MARKS = (
    (r"[„“”«»]", '"'),
    (r"[‚‘’´`]", "'"),
    (r"(?<=\p{L})(?: – | ?— ?|; )(?=\p{L})", ", "),
    (r"[–—−]", "-"),
    (r"[.…]{2,}", "…"),
    (r" +(?=[.,!?…](?!\d)|: )", ""),
    (r"[!?]*\?[!?]*", "?"),
    (r"([!,])\1+", r"\1"),
    (r"(?<=[,!?…])(?=\p{L})", " "),
)


class Spellings(Frozen):
    drawn_out: str
    slips: dict[str, str]


@cache
def spellings() -> Spellings:
    return Spellings(**tomllib.loads(Path(__file__).with_name("spellings.toml").read_text(encoding="utf-8")))


def _respelled(word: str) -> str:
    if regex.search(r"(.)\1\1", word):
        plain = (one for one in spellings().drawn_out.split() if regex.fullmatch("+".join(one) + "+", word))
        return next(plain, word)
    return spellings().slips.get(word, word)


def _evened(text: str) -> str:
    """Lower case, since the page sets every answer in capitals. Empty if it says nothing."""
    text = names.visible(EMOJI.sub(" ", text)).lower()
    for written, even in MARKS:
        text = regex.sub(written, even, text)
    return regex.sub(r"\w+", lambda word: _respelled(word[0]), text) if regex.search(r"[\p{L}\p{N}]", text) else ""


def filling(text: str) -> str:
    """For a line's gap. The line brings its own closing mark, but the dot of "am 3." is part of the number."""
    return regex.sub(r"(?:[,:!?…]|(?<!\d)\.)+$", "", _evened(text))


def answer(text: str) -> str:
    text = _evened(text).rstrip(",")
    return f"{text}." if regex.search(r"[\p{L}\p{N}\p{Sc}%]$", text) else text


def shortened(text: str) -> str:
    """For the machine's answers, which must be no longer than a person's can be."""
    if len(text) <= LONGEST_ANSWER:
        return text
    sentences = regex.match(r".*\D[.!?…](?= )", text[: LONGEST_ANSWER + 1])
    return sentences[0] if sentences else answer(text[:LONGEST_ANSWER].rsplit(" ", 1)[0][: LONGEST_ANSWER - 1])
