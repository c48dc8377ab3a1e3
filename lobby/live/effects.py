"""Slow work for a match, done by one of the processes that have a socket in its room."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from common.limits import shared
from lobby.rules.base import Effect
from lobby.rules.game import AnyGame

EFFECT_SECONDS = 120.0
# Short and often renewed, so that another process takes over soon after a crash.
CLAIM_SECONDS = 6

logger = logging.getLogger(__name__)


async def perform_once(
    name: str, game: AnyGame, effect: Effect, finish: Callable[[str | None], Awaitable[None]]
) -> None:
    """Does nothing while another process has the claim. If Redis is away both work, and the first result counts."""
    key = f"effect:{name}"
    if not await asyncio.to_thread(shared, lambda claims: claims.add(key, 1, CLAIM_SECONDS)):
        return
    renewal = asyncio.create_task(_renew(key))
    result = None
    try:
        async with asyncio.timeout(EFFECT_SECONDS):
            result = await game.perform(effect)
    except Exception as error:
        # Only the kind of error: its text could quote a secret.
        logger.warning("Slow work for %s failed with %s", game.key, type(error).__name__)
    finally:
        renewal.cancel()
    await finish(result)


async def _renew(key: str) -> None:
    while True:
        await asyncio.sleep(CLAIM_SECONDS / 3)
        await asyncio.to_thread(shared, lambda claims: claims.set(key, 1, CLAIM_SECONDS))
