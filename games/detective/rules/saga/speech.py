"""What is said aloud in an assembly or in court, and how one round of it is put together."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal

from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.logic.kit import fill
from cases.logic.world import Character, Mood
from cases.script import lives
from cases.script.group_talk import Cue, Part, Round
from common.frozen import Frozen

LINES_KEPT = 80


class Line(Frozen):
    speaker: str
    text: str
    mood: Mood = "neutral"
    # Whether a model may still say it in its own words.
    is_free: bool = False


def voiced(lines: Sequence[Line], words: Sequence[str] = ()) -> tuple[Line, ...]:
    """`words` are a model's, one for each of the last lines. Where there are none the script stands, and for good."""
    padded = [""] * (len(lines) - len(words)) + list(words)
    return tuple(
        line.but(text=new if new and line.is_free else line.text, is_free=False)
        for line, new in zip(lines, padded, strict=True)
    )


@dataclass
class Floor:
    """Collects who says what in one round. Of `case`, the saga's finale, it uses nothing that tells who did it."""

    case: Case
    chair: Character
    others: tuple[Character, ...]
    before: Sequence[Line]
    dice: Random
    # Strikes what must not be told yet.
    scrub: Callable[[str], str] = str
    parts: list[Part] = field(default_factory=list)

    @property
    def said(self) -> list[str]:
        return [line.text for line in self.before] + [part.text for part in self.parts]

    @cached_property
    def _clue_words(self) -> list[str]:
        """A favourite food must not pass for a trait, nor a home for an alibi."""
        terms = puzzle_of(self.case).terms()
        return [*(place.name for place in self.case.places), *(word for t in terms for word in (t.name, t.phrase))]

    def last_heard(self, line: str) -> int:
        """Whichever names were in it. It is -1 for a line that nobody has said."""
        return "\n".join(self.said).rfind(max(re.split(r"\{\w+\}", line), key=len))

    def pick(self, lines: Sequence[str], **slots: str) -> str:
        line = min(self.dice.sample(lines, len(lines)), key=self.last_heard)
        return fill(line, detective=self.case.detective.name, **slots)

    def life(self, who: Character, subject: lives.Subject) -> str:
        told = (self.scrub(lives.about(who, subject, self._clue_words, count)) for count in range(lives.VARIANTS))
        return min(told, key="\n".join(self.said).count)

    def opinion(self, who: Character, other: Character) -> str:
        return self.scrub(lives.opinion(who, other, self._clue_words))

    def say(self, who: Character, cue: Cue, *words: str, mood: Mood = "neutral", facts: Iterable[str] = ()) -> None:
        text = " ".join(filter(None, words)) or "Hm."
        self.parts.append(Part(speaker=who, text=text, cue=cue, mood=mood, facts=tuple(filter(None, facts))))

    def lines(self, question: str) -> tuple[Line, ...]:
        spoken = (Line(speaker=p.speaker.name, text=p.text, mood=p.mood, is_free=p.cue != "fixed") for p in self.parts)
        return (Line(speaker=self.case.detective.name, text=question), *spoken)

    def round(self, setting: Literal["assembly", "accusation", "defence"], question: str) -> Round | None:
        """For a model, if there is anything for it to say."""
        case, speaking = self.case, {part.speaker.name: part.speaker for part in self.parts}
        if all(part.cue == "fixed" for part in self.parts):
            return None
        known = (case.detective, *speaking.values())
        life = {name: lives.facts(who, known, self._clue_words) for name, who in speaking.items()}
        return Round(
            setting=setting,
            chair=self.chair.name,
            present=tuple(who.name for who in (self.chair, *self.others)),
            detective=case.detective.name,
            tone=case.tone,
            deed=self.scrub(case.deed),
            question=question,
            parts=tuple(part.but(life=tuple(map(self.scrub, life[part.speaker.name]))) for part in self.parts),
            history=tuple((line.speaker, line.text) for line in self.before),
            animals=tuple(resident.who.name for resident in case.residents),
            terms=(*(place.name for place in case.places), *(term.name for term in puzzle_of(case).terms())),
            # What is struck must not depend on who did it, and deciding finds do.
            cards=tuple(card.text for card in case.cards if card.speaker),
        )
