"""Tells every server process that a room has a new version. No state travels, so no secret does."""

import asyncio
import logging
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, InMemoryChannelLayer, get_channel_layer

from lobby import store
from lobby.rules.presence import Sign
from lobby.rules.room import Device

GROUP = "rooms"
# Layers forget a group's members after a day, so membership is renewed.
RENEW_SECONDS = 3600
PUBLISH_SECONDS = 1

logger = logging.getLogger(__name__)


def _layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None
    return layer


def has_other_listeners() -> bool:
    return not isinstance(_layer(), InMemoryChannelLayer)


async def publish(room_id: int, version: int) -> None:
    """Never fails: the write is committed, and lost news is made up for by the next heartbeat."""
    try:
        async with asyncio.timeout(PUBLISH_SECONDS):
            await _layer().group_send(GROUP, {"type": "room.changed", "room": room_id, "version": version})
    except Exception as error:
        logger.warning("Other processes were not told of a change: %r", error)


async def listen(on_news: Callable[[int, int], None]) -> None:
    channel = await _layer().new_channel()
    while True:
        try:
            await _layer().group_add(GROUP, channel)
            async with asyncio.timeout(RENEW_SECONDS):
                while True:
                    message = await _layer().receive(channel)
                    on_news(message["room"], message["version"])
        except TimeoutError:
            channel = await _layer().new_channel()
        except Exception as error:
            logger.warning("Not hearing from other processes: %r", error)
            await asyncio.sleep(1)


def write_and_publish(room_id: int, step: store.Step, signs: dict[Device, Sign] | None = None) -> store.Snapshot:
    """The write path for code that holds no socket: pages, the admin and jobs."""
    snapshot = store.write(room_id, step, signs=signs)
    async_to_sync(publish)(room_id, snapshot.version)
    return snapshot
