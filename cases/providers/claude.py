"""Claude's part in a case: it finds words, and never decides anything."""

from collections.abc import AsyncIterator, Sequence

from cases.logic.case import Case
from cases.logic.kit import Kit
from cases.logic.talk import Topic, Turn
from cases.logic.world import Character, Location, Tone

MAX_QUESTION = 200
Who = tuple[str, ...]


class VoiceFailed(Exception):
    """The scripted reply must stand in, also for sentences that have already arrived."""


async def is_available() -> bool:
    return False


async def pick_topic(question: str, who: Who) -> Topic | None:
    return None


async def voice(turn: Turn, who: Who) -> AsyncIterator[str]:
    if not await is_available():
        raise VoiceFailed
    yield ""


async def write_kit(
    *, cast: Sequence[Character], city: str, places: Sequence[Location], theme: str, tone: Tone, motive: str, who: Who
) -> tuple[Kit | None, str]:
    return None, "Es ist kein Schlüssel eingerichtet."


async def tell_resolution(case: Case, accused: str, solved: bool, who: Who) -> str | None:
    return None
