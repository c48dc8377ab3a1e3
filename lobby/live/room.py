"""One room in one process: its connected browsers, and the loop that keeps time for them."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from lobby import news, store
from lobby.live import effects
from lobby.live.database import OUTAGES, committed
from lobby.live.frames import Renderer, drawn, encode
from lobby.rules import presence, screen, timers
from lobby.rules.base import Effect
from lobby.rules.commands import with_current_offer
from lobby.rules.game import AnyGame
from lobby.rules.presence import Pulse, Sign
from lobby.rules.regions import Invitation
from lobby.rules.requests import Taps
from lobby.rules.room import Device, Evening

# A socket that has been silent for this long is dropped; its page reconnects when it wakes.
DEAD_SECONDS = 30.0
# Close codes that tell the page what to do next.
GONE, RECONNECT = 4000, 4001

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Browser:
    """`device` is None for a shared screen."""

    device: Device | None
    invitation: Invitation
    # The invitation's addresses as they are now.
    origins: Callable[[], tuple[str, ...]]
    send: Callable[[str], Awaitable[None]]
    close: Callable[[int], Awaitable[None]]
    # As the room had it when the invitation was handed out.
    invitations_voided: int = 0
    shown: screen.Screen | None = None
    # Of the room, when `shown` was composed.
    version: int | None = None
    # Monotonic, like all times that this process keeps for itself: the wall clock can be set back.
    heard_at: float = field(default_factory=time.monotonic)


class LiveRoom:
    def __init__(self, room_id: int) -> None:
        self.id = room_id
        self.browsers: list[Browser] = []
        self.snapshot: store.Snapshot | None = None
        self.taps = Taps()
        # When each device was last heard, and whether its page was hidden.
        self._heard: dict[Device, tuple[float, bool]] = {}
        self._moved_at = -math.inf
        # The game and phase for which the offer was last read, and when.
        self._offered_in, self._offered_at = ("", ""), -math.inf
        # Held for a write or a push, so that frames leave in the order of versions.
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._effects: set[tuple[int, str]] = set()

    def hear(self, browser: Browser, hidden: bool = False) -> None:
        browser.heard_at = time.monotonic()
        if browser.device:
            self._heard[browser.device] = browser.heard_at, hidden
        elif not hidden:
            self._heard[presence.SCREEN] = browser.heard_at, False

    def _signs(self) -> dict[Device, Sign]:
        offset = time.time() - time.monotonic()
        return {device: Sign(at=at + offset, hidden=hidden) for device, (at, hidden) in self._heard.items()}

    def drop(self, browser: Browser) -> None:
        if browser in self.browsers:
            self.browsers.remove(browser)
        if not self.browsers:
            self._changed.set()

    def on_news(self, version: int) -> None:
        if self.snapshot is None or version > self.snapshot.version:
            self._spawn(self._attempt(lambda evening, pulse: evening))

    async def write(self, step: store.Step, receipt: str | None = None) -> None:
        """Commits, and only then pushes."""
        async with self._turn:
            known = self.snapshot
            work = partial(store.write, self.id, step, known=known, signs=self._signs(), receipt=receipt)
            try:
                snapshot = self.snapshot = await committed(work)
            except store.RoomClosed:
                for browser in list(self.browsers):
                    await self._dismiss(browser, GONE)
                raise
        try:
            await self._follow_up(snapshot, is_new=known is None or known.version != snapshot.version)
        except Exception:
            # The move is stored, so whoever made it must not hear that it failed.
            logger.exception("Room %s could not follow up a write", self.id)

    async def _follow_up(self, snapshot: store.Snapshot, is_new: bool) -> None:
        # Back of the queue: when twenty vote at once, all are stored first and one push shows them all.
        async with self._turn:
            latest = self.snapshot or snapshot
            await self._push(latest)
        if is_new:
            self._moved_at = time.monotonic()
            if timers.next_due(snapshot.evening) is not None:
                self._changed.set()
            if news.has_other_listeners():
                self._spawn(news.publish(self.id, snapshot.version))
        self._start_effects((self.snapshot or latest).evening)

    async def heartbeat(self, *, for_new_page: bool = False) -> None:
        """Stores who was heard, and picks up whatever news was lost on the way."""
        if for_new_page:
            self._offered_at = -math.inf
        await self._attempt(self._attend)

    def _attend(self, evening: Evening, pulse: Pulse) -> Evening:
        evening = evening.in_room(presence.take_attendance(evening.room, pulse))
        if evening.running:
            return evening
        here, now = (evening.room.game, evening.phase), time.monotonic()
        if here == self._offered_in and now - self._offered_at < evening.game.offer_seconds:
            return evening
        self._offered_in, self._offered_at = here, now
        return with_current_offer(evening)

    async def ping(self, *browsers: Browser) -> None:
        frame = encode({"type": "ping", "clock": round(self._clock(), 3)})
        for browser in browsers:
            await browser.send(frame)

    async def run(self) -> None:
        """Keeps time until the last browser has gone."""
        next_beat = time.monotonic() + presence.HEARTBEAT_SECONDS
        while self.browsers or self._effects:
            self._changed.clear()
            due_in = self._due_in()
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + presence.HEARTBEAT_SECONDS
                if self._renew_invitations() or not self._is_kept_current_by_play():
                    await self.heartbeat()
                for browser in list(self.browsers):
                    if time.monotonic() - browser.heard_at > DEAD_SECONDS:
                        await self._dismiss(browser, RECONNECT)
                await self.ping(*self.browsers)
            elif due_in <= 0:
                if not await self._attempt(lambda evening, pulse: timers.advance(evening, pulse.now)):
                    await asyncio.sleep(1)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(due_in, next_beat - time.monotonic())):
                        await self._changed.wait()

    async def rest(self) -> None:
        """Stores the last signs: the final one may say that the host's screen is only locked."""
        await self._attempt(lambda evening, pulse: evening)

    def _renew_invitations(self) -> bool:
        """Whether the machine's address has changed under an open page. The next push then redraws it."""
        outdated = [browser for browser in self.browsers if browser.origins() != browser.invitation.origins]
        for browser in outdated:
            browser.invitation = replace(browser.invitation, origins=browser.origins())
            browser.shown, browser.version = None, None
        return bool(outdated)

    def _is_attended(self) -> bool:
        now = time.monotonic()
        return any(b.device and now - b.heard_at < presence.SILENCE_SECONDS for b in self.browsers)

    def _is_kept_current_by_play(self) -> bool:
        """Each move does a heartbeat's work too. Other processes, though, rely on the stored signs being fresh."""
        known, wall = self.snapshot, time.time()
        if not (known and known.evening.running) or news.has_other_listeners():
            return False
        if time.monotonic() - self._moved_at > presence.HEARTBEAT_SECONDS:
            return False
        return self._attend(known.evening, known.pulse.beat(wall, self._signs())) == known.evening

    def _clock(self) -> float:
        if self.snapshot is None:
            return 0.0
        return self.snapshot.pulse.beat(time.time(), self._signs()).now

    def _due_in(self) -> float:
        due = timers.next_due(self.snapshot.evening) if self.snapshot and self._is_attended() else None
        return math.inf if due is None else due - self._clock()

    async def _attempt(self, step: store.Step) -> bool:
        try:
            await self.write(step)
        except store.RoomClosed:
            return False
        except OUTAGES as error:
            logger.warning("Room %s could not be written: %r", self.id, error)
            return False
        except Exception:
            logger.exception("Room %s could not be written", self.id)
            return False
        return True

    async def _push(self, snapshot: store.Snapshot) -> None:
        renderer = Renderer()
        for browser in [browser for browser in self.browsers if browser.version != snapshot.version]:
            try:
                await self._push_to(browser, snapshot, renderer)
            except Exception:
                logger.exception("A browser in room %s got no frame", self.id)

    async def _push_to(self, browser: Browser, snapshot: store.Snapshot, renderer: Renderer) -> None:
        if not screen.may_look(snapshot.evening, browser.device, has_token=bool(browser.invitation.token)):
            await self._dismiss(browser, GONE)
            return
        if snapshot.evening.room.invitations_voided > browser.invitations_voided:
            await self._dismiss(browser, RECONNECT)
            return
        draw = partial(renderer.frame, browser.shown)
        browser.shown, frame = drawn(snapshot.evening, browser.device, browser.invitation, browser.shown, draw)
        browser.version = snapshot.version
        if frame:
            await browser.send(frame)

    async def _dismiss(self, browser: Browser, code: int) -> None:
        self.drop(browser)
        await browser.close(code)

    def _start_effects(self, evening: Evening) -> None:
        """Whatever the state is waiting for and this process is not yet doing, as after a restart."""
        if not (match := evening.running):
            return
        number = evening.room.matches_started
        for effect in evening.game.effects(match.state):
            if (number, effect.key) not in self._effects:
                self._effects.add((number, effect.key))
                self._spawn(self._perform(evening.game, number, effect))

    async def _perform(self, game: AnyGame, number: int, effect: Effect) -> None:
        async def finish(result: str | None) -> None:
            await self._attempt(
                lambda evening, pulse: timers.finish_effect(evening, number, effect.key, result, pulse.now)
            )

        try:
            await effects.perform_once(f"{self.id}:{number}:{effect.key}", game, effect, finish)
        finally:
            self._effects.discard((number, effect.key))

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
