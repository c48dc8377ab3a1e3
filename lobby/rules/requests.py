"""From a device's request to the next evening: authorise, validate, apply."""

from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from common.frozen import Frozen
from lobby.rules import knocking
from lobby.rules.base import Action, Refused, SeatId
from lobby.rules.commands import COMMANDS, StandInCommand
from lobby.rules.match import Acted
from lobby.rules.room import Device, Evening

A = TypeVar("A", bound=Action)

UNINTELLIGIBLE = "Das hat der Server nicht verstanden. Lade die Seite bitte neu."
TOO_LATE = "Zu spät: Das Spiel ist schon weiter."
HOST_ONLY = "Das darf nur der Host."
NOT_YOURS = "Dieser Platz gehört nicht zu deinem Gerät."
REPEAT_SECONDS = 5.0


class Request(Frozen):
    type: Literal["request"] = "request"
    # Chosen by the device, which repeats the request until it is answered.
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    phase: str
    to: Literal["room", "options", "match"]
    seat: SeatId | None = None
    action: dict[str, Any]


class Taps:
    """Remembers each device's last accepted request, so that a second tap on the same button gets no error.

    A repeat is still tried: that it has no second effect is up to the action, which sets a value.
    """

    def __init__(self) -> None:
        self._last: dict[Device, tuple[Request, float]] = {}

    def handle(self, evening: Evening, device: Device, request: Request, now: float) -> Evening:
        tap = request.but(id="")
        try:
            evening = handle(evening, device, request, now)
        except Refused:
            last, at = self._last.get(device, (None, 0.0))
            if last == tap and now - at <= REPEAT_SECONDS:
                return evening
            raise
        self._last[device] = tap, now
        return evening


def handle(evening: Evening, device: Device, request: Request, now: float) -> Evening:
    if evening.room.knock_of(device) and request.action.get("type") == "leave":
        return evening.in_room(knocking.withdraw(evening.room, device))
    if not evening.room.on_device(device):
        raise Refused("Du bist nicht in diesem Raum.")
    handler = {"room": _command, "options": _configure, "match": _act}[request.to]
    return handler(evening, device, request, now)


def _command(evening: Evening, device: Device, request: Request, now: float) -> Evening:
    command = _parse(COMMANDS, request)
    is_entitled = evening.room.is_moderated_on if isinstance(command, StandInCommand) else evening.room.is_hosted_on
    if command.by_host and not is_entitled(device):
        raise Refused(HOST_ONLY)
    if command.can_be_late and request.phase.partition(":")[0] != str(evening.room.matches_started):
        raise Refused(TOO_LATE)
    return command.apply(evening, device, now)


def _configure(evening: Evening, device: Device, request: Request, now: float) -> Evening:
    if evening.match:
        raise Refused(TOO_LATE)
    action = _parse(evening.game.option_actions, request)
    if action.by_host and not evening.room.is_hosted_on(device):
        raise Refused(HOST_ONLY)
    seat = _own_seat(evening, device, request)
    return evening.with_options(evening.game.configure(evening.options, evening.lineup, seat, action))


def _act(evening: Evening, device: Device, request: Request, now: float) -> Evening:
    match = evening.running
    if not match or request.phase != evening.phase:
        with suppress(ValidationError):
            if evening.game.actions.validate_python(request.action).moves_on:
                return evening
        raise Refused(TOO_LATE)
    action = _parse(evening.game.actions, request)
    seat = _own_seat(evening, device, request)
    if action.by_host:
        if not evening.room.is_moderated_on(device):
            raise Refused(HOST_ONLY)
    elif seat not in evening.game.seated(match.state):
        raise Refused("Du schaust gerade nur zu.")
    if others := set(action.other_seats()):
        own = {member.id for member in evening.room.on_device(device)}
        if not others <= own.intersection(evening.game.seated(match.state)):
            raise Refused(NOT_YOURS)
    return evening.after(Acted(at=now, seat=seat, action=action.model_dump(mode="json")))


def _parse(actions: TypeAdapter[A] | None, request: Request) -> A:
    if actions is None:
        raise Refused(UNINTELLIGIBLE)
    try:
        return actions.validate_python(request.action)
    except ValidationError:
        raise Refused(UNINTELLIGIBLE) from None


def _own_seat(evening: Evening, device: Device, request: Request) -> SeatId:
    """The seat that the request names, or else the device's first that is in the game."""
    own = [member.id for member in evening.room.on_device(device)]
    if request.seat is None:
        seated = evening.game.seated(evening.match.state) if evening.match else [s.id for s in evening.lineup]
        return next((seat for seat in own if seat in seated), own[0])
    if request.seat not in own:
        raise Refused(NOT_YOURS)
    return request.seat
