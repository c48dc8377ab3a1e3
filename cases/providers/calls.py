"""The steps of every call to Claude: find the key, reserve budget, ask within a deadline, and log the outcome."""

import asyncio
import logging
from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from cases.models.providers import Outcome, Purpose
from cases.providers import keys, ledger, model_names
from cases.providers.request import Failed, Request, Usage, Who
from common.database import run_and_release

SECONDS: dict[Purpose, float] = {
    Purpose.VOICE: 20,
    Purpose.RESOLUTION: 25,
    Purpose.CHORUS: 25,
    Purpose.REFEREE: 25,
    Purpose.KIT: 180,
    Purpose.CHECK: 45,
}
Result = TypeVar("Result")
logger = logging.getLogger(__name__)


def obstacle() -> Outcome | None:
    """Why no call would be made right now, whoever asked."""
    try:
        keys.current()
    except Failed as failure:
        return failure.outcome
    if ledger.is_day_spent():
        return Outcome.DAY_LIMIT
    if all(map(ledger.is_paused, {model_names.story_model(), model_names.talk_model()})):
        return Outcome.PAUSED
    return None


async def ask(
    request: Request,
    who: Who,
    read: Callable[[str], Result],
    *,
    on_text: Callable[[str], None] | None = None,
    key: str = "",
) -> Result:
    """`read` gets the whole reply and may raise `Failed`. Nothing else is raised for a provider's failure."""
    key = key or await run_and_release(keys.current)
    call = await run_and_release(ledger.reserve, request, who)
    usage, outcome, detail = Usage(), Outcome.ABANDONED, ""
    try:
        result = read(await _reply(request, key, usage, on_text))
        outcome = Outcome.OK
        return result
    except Failed as failure:
        outcome, detail = failure.outcome, failure.detail
        raise
    finally:
        await run_and_release(ledger.settle, call, usage, outcome, detail)


async def _reply(request: Request, key: str, usage: Usage, on_text: Callable[[str], None] | None) -> str:
    pieces: list[str] = []

    def take(piece: str) -> None:
        pieces.append(piece)
        if on_text:
            on_text(piece)

    if not keys.is_well_formed(key):
        raise Failed(Outcome.BAD_KEY)
    try:
        sdk = await asyncio.to_thread(import_module, "cases.providers.sdk")
        client = await asyncio.to_thread(sdk.connect, key, request)
        async with asyncio.timeout(SECONDS[request.purpose]):
            await sdk.stream(client, request, usage, take)
    except Failed:
        raise
    except TimeoutError:
        raise Failed(Outcome.TIMEOUT) from None
    except Exception as error:
        # A garbled stream can raise anything, and the game must go on. The message might quote the reply.
        logger.warning("Der Aufruf von Claude ist an %s gescheitert.", type(error).__name__)
        raise Failed(Outcome.UNEXPECTED, type(error).__name__) from None
    return "".join(pieces)
