"""Claude's part in a case: it finds words, and chooses only among what the engine allows.

A provider's failure is entered for the admin and raises nothing here, except `VoiceFailed`.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from cases.logic.case import Case
from cases.logic.kinds import all_kinds
from cases.logic.kit import Kit
from cases.logic.world import Character, Location, Tone
from cases.providers import calls, group_voices, masks, resolving, suggesting, talking, writing
from cases.providers.request import Failed, Request, Who
from cases.script.group_talk import Round
from cases.script.masks import Hearing, Performance
from cases.script.talk import MAX_QUESTION, Answer, Turn
from common.database import run_and_release

__all__ = [
    "MAX_QUESTION",
    "VoiceFailed",
    "Who",
    "answer_for_all",
    "is_available",
    "referee",
    "suggest_words",
    "tell_resolution",
    "voice",
    "voice_group",
    "write",
    "write_kit",
]

K = TypeVar("K", bound=Kit)
T = TypeVar("T")


class VoiceFailed(Exception):
    """The scripted reply must stand in, also for sentences that have already arrived."""


async def is_available() -> bool:
    return await run_and_release(calls.obstacle) is None


def voice(turn: Turn, who: Who) -> AsyncGenerator[Answer, None]:
    """The vetted answer so far, a sentence longer each time. There is at least one, and the last is the whole."""
    reader = talking.Reader(turn)
    return _streamed(talking.voice_request(turn), who, reader.feed, reader.finish)


def voice_group(talk: Round, who: Who) -> AsyncGenerator[tuple[str, ...], None]:
    """Likewise, with the words of each part of a round. A part without any keeps its script."""
    reader = group_voices.Reader(talk)
    return _streamed(group_voices.request(talk), who, reader.feed, reader.finish)


async def _streamed(
    request: Request, who: Who, feed: Callable[[str], list[T]], finish: Callable[[], list[T]]
) -> AsyncGenerator[T, None]:
    ready: asyncio.Queue[T | None] = asyncio.Queue()

    def hear(piece: str) -> None:
        for answer in feed(piece):
            ready.put_nowait(answer)

    # In a task of its own, the call's deadline cannot strike in the caller's code between two sentences.
    call = asyncio.create_task(calls.ask(request, who, lambda _: finish(), on_text=hear))
    call.add_done_callback(lambda _: ready.put_nowait(None))
    try:
        while answer := await ready.get():
            yield answer
        for answer in await call:
            yield answer
    except Failed as failure:
        raise VoiceFailed(str(failure)) from None
    finally:
        call.cancel()
        await asyncio.gather(call, return_exceptions=True)


async def write_kit(
    *,
    kind: str,
    cast: Sequence[Character],
    city: str,
    places: Sequence[Location],
    theme: str,
    tone: Tone,
    motive: str,
    who: Who,
) -> tuple[Kit | None, str]:
    """The kit and "", or None and the German cause. The first place is the scene of the deed."""
    if not all_kinds()[kind].needs_reading:
        return None, "Diese Rätselart hat immer eine eingebaute Geschichte, weil sie deren Bilder braucht."
    request = writing.kit_request(kind, cast, city, places, theme, tone, motive)
    return await write(request, partial(writing.read_kit, kind, cast), who=who)


async def write(request: Request, read: Callable[[str], K], *, who: Who) -> tuple[K | None, str]:
    """With one round to repair what `read` finds flawed."""
    if not who:
        # No child waits for a campaign or a saga, and it is played many times.
        request = replace(request, effort="medium")
    try:
        try:
            return await calls.ask(request, who, read), ""
        except writing.Flawed as flawed:
            return await calls.ask(writing.repair_request(request, flawed), who, read), ""
    except Failed as failure:
        return None, str(failure)


async def suggest_words(typed: Mapping[str, str]) -> tuple[dict[str, str], str]:
    """For the blanks of an own story that were left empty, and "". Or nothing, and the German cause."""
    try:
        return await calls.ask(suggesting.request(typed), (), partial(suggesting.read, typed)), ""
    except Failed as failure:
        return {}, str(failure)


async def tell_resolution(case: Case, accused: str, solved: bool, who: Who) -> str | None:
    request = resolving.resolution_request(case, accused, solved)
    try:
        return await calls.ask(request, who, partial(resolving.read_resolution, case))
    except Failed:
        return None


async def answer_for_all(hearing: Hearing, who: Who) -> tuple[str, ...] | None:
    try:
        return await calls.ask(masks.chorus_request(hearing), who, partial(masks.read_chorus, hearing))
    except Failed:
        return None


async def referee(performances: Sequence[Performance], who: Who) -> tuple[tuple[int, str], ...] | None:
    try:
        return await calls.ask(masks.referee_request(performances), who, partial(masks.read_marks, performances))
    except Failed:
        return None
