"""The rooms that have a browser connected to this process."""

import asyncio

from lobby import news
from lobby.live.room import Browser, LiveRoom


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[int, LiveRoom] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None

    def enter(self, room_id: int, browser: Browser) -> LiveRoom:
        if self._listener is None or self._listener.done():
            self._listener = asyncio.create_task(news.listen(self._on_news))
        if (room := self._rooms.get(room_id)) is None:
            room = self._rooms[room_id] = LiveRoom(room_id)
            task = asyncio.create_task(self._keep(room))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        room.browsers.append(browser)
        room.hear(browser)
        return room

    async def _keep(self, room: LiveRoom) -> None:
        try:
            await room.run()
        finally:
            del self._rooms[room.id]
        await room.rest()

    def _on_news(self, room_id: int, version: int) -> None:
        if room := self._rooms.get(room_id):
            room.on_news(version)
