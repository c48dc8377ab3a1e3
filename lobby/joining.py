"""The ways into a room from a page: opening one, finding one, joining, and taking over a seat."""

import secrets
import time
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from lobby import limits, models, people, players, store, tables
from lobby.news import write_and_publish
from lobby.rules import codes, knocking, membership, names
from lobby.rules.base import Refused
from lobby.rules.presence import Pulse, Sign
from lobby.rules.room import Evening, Room

# On a slow line a second tap on a form can come this late.
SECOND_TAP = timedelta(seconds=30)
TOO_MANY_CODES = "Zu viele falsche Codes. Warte zehn Minuten oder scanne den QR-Code."


class TooManyTries(Refused):
    pass


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def is_member(request: HttpRequest, row: models.Room) -> bool:
    return bool(Room.model_validate_json(row.state).on_device(players.known_device(request) or ""))


def is_known(request: HttpRequest, row: models.Room) -> bool:
    return Room.model_validate_json(row.state).knows(players.known_device(request) or "")


def is_invited(request: HttpRequest, row: models.Room) -> bool:
    return secrets.compare_digest(request.GET.get("i", "").encode(), row.invite_token.encode())


def is_trusted_at_table(request: HttpRequest, row: models.Room) -> bool:
    """Whether the device holds one of a standing table's regulars, or was let in as its shared screen."""
    table, device = Room.model_validate_json(row.state).table, players.known_device(request)
    return bool(table and device and (device in table.screens or tables.regulars_on(device, row)))


def find_room(request: HttpRequest, typed_code: str) -> models.Room:
    code = codes.tidy(typed_code)
    if len(code) != codes.ROOM_CODE_LENGTH:
        raise Refused("Bitte einen 4-stelligen Code eingeben.")
    row = models.Room.objects.filter(code=code, closed_at=None).first()
    if row and tables.rest_if_over(row):
        row.refresh_from_db()
    if row and (is_invited(request, row) or is_known(request, row) or is_trusted_at_table(request, row)):
        return row
    if not limits.WRONG_CODES.allows_guess(_address(request), is_right=row is not None):
        raise TooManyTries(TOO_MANY_CODES)
    if row is None:
        raise Refused(f"Einen offenen Raum mit dem Code {code} gibt es nicht. Prüf den Code noch einmal.")
    return row


def open_room_of(player: models.Player | None) -> models.Room | None:
    """The room that this browser is still in."""
    if not (player and (row := player.last_room)) or row.closed_at:
        return None
    return row if Room.model_validate_json(row.state).on_device(player.key) else None


def open_room(request: HttpRequest, game: str, typed_name: str, person: models.Person | None = None) -> models.Room:
    device, household = players.device(request), players.household(request)
    person = person or people.called(device, names.clean(typed_name))
    name = person.name if person else names.clean(typed_name)
    # Before the transaction, which must not wait for Redis. A request that is refused for space is not counted.
    if not _just_opened(players.profile(request), game, name):
        _check_space(household)
    if not limits.NEW_ROOMS.take(_address(request)):
        raise TooManyTries("Von hier wurden gerade sehr viele Räume eröffnet. Warte bitte zehn Minuten.")
    with transaction.atomic():
        # The lock makes a second tap wait for the first one's room.
        player, _ = models.Player.objects.select_for_update().get_or_create(key=device)
        if not (row := _just_opened(player, game, name)):
            _check_space(household)
            row = store.create(game, device, name, household, person.pk if person else None)
        _remember(request, row, Room.model_validate_json(row.state))
    return row


def _check_space(household: str) -> None:
    rooms = models.Room.objects.filter(closed_at=None)
    if rooms.filter(household=household).count() >= limits.ROOMS_PER_HOUSEHOLD:
        raise TooManyTries(f"Von hier sind schon sehr viele Räume offen. {limits.LEAVE_OLD_ROOMS}")
    if limits.OPEN_ROOMS.is_reached(rooms.count()):
        raise TooManyTries(limits.SERVER_FULL)


def _just_opened(player: models.Player | None, game: str, name: str) -> models.Room | None:
    row = open_room_of(player)
    if row is None or timezone.now() - row.created_at > SECOND_TAP:
        return None
    room = Room.model_validate_json(row.state)
    return row if (room.game, [member.name for member in room.members]) == (game, [name]) else None


def join(request: HttpRequest, row: models.Room, typed_name: str, person: models.Person | None = None) -> None:
    """`person` is one that the device holds. Without one, the name may still mean one of those."""
    device, rule = players.device(request), membership.join if is_invited(request, row) else knocking.knock
    person = person or people.called(device, names.visible(typed_name[:1000]))
    name, person_id = (person.name, person.pk) if person else (typed_name, None)
    _enter(request, row, lambda evening, pulse: rule(evening, device, name, pulse.now, person_id))


def knock_as_screen(request: HttpRequest, row: models.Room) -> None:
    device = players.device(request)
    write_and_publish(row.pk, lambda evening, pulse: knocking.knock_as_screen(evening, device, pulse.now))


def claim_seat(request: HttpRequest, row: models.Room, typed_code: str) -> None:
    """The person comes along only with a code from the seat's own device. A host can give away no more than a seat."""
    device = players.device(request)

    def claim(evening: Evening, pulse: Pulse) -> Evening:
        claimed = membership.claim_seat(evening, device, typed_code, pulse.now)
        for offer in evening.room.seat_codes:
            if offer.by_owner and offer not in claimed.room.seat_codes:
                owner = evening.room.member(offer.member)
                if person := people.held(owner.device or "", owner.person):
                    people.give(device, person, chosen=False)
        return claimed

    if limits.WRONG_CODES.is_spent(_address(request)):
        raise TooManyTries(TOO_MANY_CODES)
    try:
        _enter(request, row, claim)
    except Refused:
        limits.WRONG_CODES.take(_address(request))
        raise


def _enter(request: HttpRequest, row: models.Room, step: store.Step) -> None:
    device = players.device(request)
    _remember(request, row, write_and_publish(row.pk, step, {device: Sign(at=time.time())}).evening.room)


def _remember(request: HttpRequest, row: models.Room, room: Room) -> None:
    """Whoever has just come in is also the one who plays on this device."""
    device = players.device(request)
    players.remember(request, row)
    if person := people.held(device, (room.knock_of(device) or room.on_device(device)[0]).person):
        people.choose(device, person)
