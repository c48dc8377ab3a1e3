"""Cuts a reply into sentences as it arrives, and holds back those that name what the player cannot know."""

from cases.script import mentions
from cases.script.talk import Turn


class Vetter:
    def __init__(self, turn: Turn) -> None:
        own = (turn.speaker.name, turn.detective)
        licence = " | ".join((*turn.facts, turn.deed, *turn.known, *own))
        everything = {name for name in turn.names if name.strip()}
        self._unknown = everything - mentions.mentioned(everything, licence)
        short = {form for name in self._unknown for form in mentions.short_forms(name)}
        self._unknown_short = short - mentions.mentioned(short, licence)
        self._untold = mentions.mentioned(everything, " | ".join(turn.facts)) - set(own)
        self._rest = ""
        self._has_spoken = self._has_held_back = False

    def feed(self, piece: str) -> list[str]:
        """The sentences that this piece completes and that may be shown."""
        text = self._rest + piece.replace("*", "").replace("\n", " ")
        *sentences, self._rest = mentions.sentences(text) or [""]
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
            if mentions.mentioned(self._unknown, sentence) or mentions.mentioned(
                self._unknown_short, sentence, any_case=False
            ):
                self._has_held_back = True
            else:
                self._has_spoken = True
                self._untold -= mentions.mentioned(self._untold, sentence)
                passed.append(sentence)
        return passed
