"""A question with an answer in its gap."""

import re
from dataclasses import dataclass

from games.cards.rules.deck import GAP

OPENS_SENTENCE = re.compile(r"(^|[.?!][“\"]? |„)$")
ENDS_SENTENCE = re.compile(r"[.?!][“\"]? *$")
SPOKEN_GAP = "Punkt Punkt Punkt"


@dataclass(frozen=True)
class Sentence:
    before: str
    # None while the gap is empty.
    filling: str | None
    after: str

    @property
    def spoken(self) -> str:
        """A gap that only follows a whole question is not mentioned."""
        if self.filling is not None:
            return f"{self.before}{self.filling}{self.after}"
        if not self.after and ENDS_SENTENCE.search(self.before):
            return self.before.strip()
        return " ".join(f"{self.before} {SPOKEN_GAP}{' ' * self.after[:1].isalnum()}{self.after}".split())


def fill(question: str, answer: str | None) -> Sentence:
    """A question without a gap gets one at its end."""
    before, gap, after = question.partition(GAP)
    if not gap:
        before += " "
    if answer:
        if OPENS_SENTENCE.search(before):
            answer = answer[0].title() + answer[1:]
        # Imported answers often end in a full stop of their own.
        if after and answer.endswith(".") and not answer.endswith(".."):
            answer = answer[:-1]
    return Sentence(before, answer, after)


def fit(text: str) -> str:
    """The class that gives smaller type to texts and words that would not fit a card."""
    if len(text) > 60:
        return " fit-small"
    return " fit-medium" if len(text) > 32 or max(map(len, text.replace("-", "- ").split())) > 10 else ""
