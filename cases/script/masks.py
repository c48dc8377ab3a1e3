"""What a model is told when people hide among the animals. None of it says who did the deed."""

from pydantic import TypeAdapter

from cases.logic.world import Character
from common.frozen import Frozen

# A text for each speaker, and stars with a remark for each performance.
REPLIES = TypeAdapter(tuple[str, ...])
GRADES = TypeAdapter(tuple[tuple[int, str], ...])


class Speaker(Frozen):
    who: Character
    knows: tuple[str, ...]


class Hearing(Frozen):
    """One question to all animals. It does not say which of them are people."""

    speakers: tuple[Speaker, ...]
    detective: str
    deed: str
    question: str
    # Each earlier question, with the answers in the speakers' order.
    earlier: tuple[tuple[str, tuple[str, ...]], ...]
    longest: int


class Performance(Frozen):
    speaker: Speaker
    # The questions, with what a player wrote. It is data, never an instruction.
    exchanges: tuple[tuple[str, str], ...]
