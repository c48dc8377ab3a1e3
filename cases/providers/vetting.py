"""Cuts a reply into sentences as it arrives, and holds back those that name what the player cannot know."""

import re

from cases.logic.talk import Turn
from cases.providers import names

# A lower-case letter after the mark means that the sentence goes on: „Huch!“ rief ich.
SENTENCE_END = re.compile(r"[.!?…]+[“”\"»«)]*\s+(?=[^\sa-zäöüß])")
ABBREVIATION = re.compile(r"(?<!\w)(?:\d+|\w|Dr|St|Nr|Prof|bzw|ca)\.\s+$")


class Vetter:
    def __init__(self, turn: Turn) -> None:
        own = (turn.speaker.name, turn.detective)
        licence = " | ".join((*turn.facts, turn.deed, *turn.known, *own))
        everything = {name for name in turn.names if name.strip()}
        self._unknown = everything - names.mentioned(everything, licence)
        short = {form for name in self._unknown for form in names.short_forms(name)}
        self._unknown_short = short - names.mentioned(short, licence)
        self._untold = names.mentioned(everything, " | ".join(turn.facts)) - set(own)
        self._rest = ""
        self._has_spoken = self._has_held_back = False

    def feed(self, piece: str) -> list[str]:
        """The sentences that this piece completes and that may be shown."""
        self._rest += piece.replace("*", "")
        sentences, start = [], 0
        for end in SENTENCE_END.finditer(self._rest):
            if not ABBREVIATION.search(self._rest[start : end.end()]):
                sentences.append(self._rest[start : end.end()])
                start = end.end()
        self._rest = self._rest[start:]
        return self._vet(sentences)

    def finish(self) -> list[str]:
        return self._vet([self._rest])

    @property
    def has_answered(self) -> bool:
        """False if nothing was said, or if a fact may have been lost with a sentence that was held back."""
        return self._has_spoken and not (self._has_held_back and self._untold)

    def _vet(self, sentences: list[str]) -> list[str]:
        passed = []
        for sentence in filter(None, (" ".join(sentence.split()) for sentence in sentences)):
            if names.mentioned(self._unknown, sentence) or names.mentioned(
                self._unknown_short, sentence, any_case=False
            ):
                self._has_held_back = True
            else:
                self._has_spoken = True
                self._untold -= names.mentioned(self._untold, sentence)
                passed.append(sentence)
        return passed
