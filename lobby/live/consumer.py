"""One WebSocket: who may open it, and what may be said over it."""

import logging
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Annotated, Any, Literal

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from pydantic import Field, TypeAdapter, ValidationError

from common.frozen import Frozen
from common.limits import TokenBucket
from lobby import invitations, joining, limits, players
from lobby.live.database import OUTAGES, in_database
from lobby.live.frames import encode
from lobby.live.hub import Hub
from lobby.live.room import GONE, RECONNECT, Browser, LiveRoom
from lobby.rules import requests
from lobby.rules.base import Refused
from lobby.rules.requests import Request
from lobby.rules.room import Room

# Close code for a tab that has to give way to newer ones.
CROWDED_OUT = 4002

logger = logging.getLogger(__name__)
hub = Hub()


class Pong(Frozen):
    type: Literal["pong"]
    hidden: bool = False


MESSAGES: TypeAdapter[Request | Pong] = TypeAdapter(Annotated[Request | Pong, Field(discriminator="type")])


def is_same_origin(request: HttpRequest) -> bool:
    """Origin must be the very host that was asked for, which must itself be allowed."""
    try:
        host = request.get_host().lower()
    except DisallowedHost:
        return False
    return request.headers.get("Origin", "").lower() in (f"http://{host}", f"https://{host}")


class RoomConsumer(AsyncWebsocketConsumer):
    room: LiveRoom | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop also listens to the channel layer, which the hub does once for the whole process.

        It costs a task and a hop to the shared thread for each message.
        """
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer):
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        scope: dict[str, Any] = dict(self.scope)
        scheme = "https" if scope.get("scheme") == "wss" else "http"
        request = ASGIRequest({**scope, "method": "GET", "scheme": scheme}, BytesIO())
        if not is_same_origin(request):
            await self.close()
            return
        route = scope["url_route"]["kwargs"]
        await self.accept()
        device = None if route["is_screen"] else players.known_device(request)
        try:
            row = await in_database(partial(joining.find_room, request, route["code"]))
            invitation = await in_database(partial(invitations.for_request, request, row))
        except Refused:
            row = None
        except OUTAGES:
            await self.hang_up(RECONNECT)
            return
        if row is None or not (route["is_screen"] or joining.is_known(request, row)):
            await self.hang_up(GONE)
            return
        self.allowance = TokenBucket(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
        self.overdraft = TokenBucket(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
        origins = partial(invitations.origins_at, scheme, request.get_host())
        voided = Room.model_validate_json(row.state).invitations_voided
        self.browser = Browser(device, invitation, origins, self.deliver, self.hang_up, voided)
        self.room = room = hub.enter(row.pk, self.browser)
        twins = [browser for browser in room.browsers if browser.device == device]
        if len(twins) > (limits.TABS_PER_DEVICE if device else limits.SCREENS_PER_ROOM):
            room.drop(twins[0])
            await twins[0].close(CROWDED_OUT)
        await room.heartbeat(for_new_page=True)
        await room.ping(self.browser)

    async def disconnect(self, code: int) -> None:
        if self.room:
            self.room.drop(self.browser)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.room is None or self.browser not in self.room.browsers:
            return
        in_time = self.allowance.take()
        too_large = len(bytes_data or (text_data or "").encode()) > limits.MESSAGE_BYTES
        if too_large or not (in_time or self.overdraft.take()):
            self.room.drop(self.browser)
            await self.hang_up(RECONNECT)
            return
        try:
            message = MESSAGES.validate_json(text_data or "")
        except ValidationError:
            await self.answer(None, requests.UNINTELLIGIBLE)
            return
        if isinstance(message, Pong):
            self.room.hear(self.browser, message.hidden)
        elif not in_time:
            await self.answer(message.id, "Nicht so schnell! Warte einen Moment.")
        else:
            self.room.hear(self.browser)
            try:
                await self.answer(message.id, await self.carry_out(self.room, message))
            except OUTAGES as error:
                # It may even have been stored. The page comes back and repeats it, and its receipt settles the matter.
                logger.warning("A request in room %s has to wait: %r", self.room.id, error)
                self.room.drop(self.browser)
                await self.hang_up(RECONNECT)

    async def carry_out(self, room: LiveRoom, request: Request) -> str | None:
        """Returns the reason for a refusal."""
        if not (device := self.browser.device):
            return "Der gemeinsame Bildschirm schaut nur zu."
        try:
            await room.write(
                lambda evening, pulse: room.taps.handle(evening, device, request, pulse.now),
                receipt=f"{device}:{request.id}",
            )
        except Refused as refusal:
            return str(refusal)
        except OUTAGES:
            raise
        except Exception:
            logger.exception("A request in room %s failed", room.id)
            return "Das hat nicht geklappt. Versuch es bitte noch einmal."
        return None

    async def answer(self, request_id: str | None, refusal: str | None) -> None:
        if self.room and self.browser in self.room.browsers:
            await self.deliver(encode({"type": "answer", "id": request_id, "refusal": refusal}))

    # A socket can be closing before we are told. That must not cut short a push to the others.

    async def deliver(self, text: str) -> None:
        with suppress(Disconnected):
            await self.send(text)

    async def hang_up(self, code: int) -> None:
        with suppress(Disconnected):
            await self.close(code)
