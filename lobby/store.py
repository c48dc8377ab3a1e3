"""The one write path: lock the room, apply a step, and store state and move in one transaction."""

import json
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from lobby import models, rows
from lobby.rules import codes, membership
from lobby.rules.base import Refused, SeatId
from lobby.rules.commands import with_current_offer
from lobby.rules.game import GAMES
from lobby.rules.match import EVENTS, Match, replay
from lobby.rules.presence import Pulse, Sign
from lobby.rules.room import Device, Evening, Room

Step = Callable[[Evening, Pulse], Evening]


class RoomClosed(Refused):
    def __init__(self) -> None:
        super().__init__("Dieser Raum ist geschlossen.")


@dataclass(frozen=True)
class Snapshot:
    version: int
    evening: Evening
    pulse: Pulse


def create(game: str, device: Device, typed_name: str) -> models.Room:
    evening = membership.join(with_current_offer(Evening(Room(game=game))), device, typed_name, now=0)
    wall = time.time()
    pulse = Pulse(signs={device: Sign(at=wall)}, attended_at=wall, resumed_at=wall)
    for _ in range(50):
        try:
            with transaction.atomic():
                return models.Room.objects.create(
                    code=codes.new_code(codes.ROOM_CODE_LENGTH),
                    invite_token=secrets.token_urlsafe(9),
                    state=evening.room.model_dump_json(),
                    pulse=pulse.model_dump_json(),
                    active_at=timezone.now(),
                )
        except IntegrityError:
            continue
    raise Refused("Gerade ist kein Raumcode frei. Versuch es später noch einmal.")


@contextmanager
def _transaction() -> Iterator[CursorWrapper]:
    with transaction.atomic(), connection.cursor() as cursor:
        yield cursor


def read(room_id: int) -> Snapshot:
    with _transaction() as cursor:
        return _lock(cursor, room_id, None)


def write(
    room_id: int,
    step: Step,
    *,
    known: Snapshot | None = None,
    signs: Mapping[Device, Sign] | None = None,
    receipt: str | None = None,
) -> Snapshot:
    """Applies `step`, unless `receipt` shows that it already was. `known` saves reading an unchanged room."""
    with _transaction() as cursor:
        before = _lock(cursor, room_id, known)
        if receipt and rows.has_move(cursor, room_id, receipt):
            return before
        pulse = before.pulse.beat(time.time(), signs or {})
        evening = step(before.evening, pulse)
        room, old_room, match = evening.room, before.evening.room, evening.match
        pulse = pulse.only(room)
        columns: dict[str, Any] = {"pulse": pulse.model_dump_json()}
        events = match.unsaved if match else ()
        if not (receipt or events) and evening == before.evening:
            rows.update_room(cursor, room_id, columns)
            return replace(before, pulse=pulse)
        version = before.version + 1
        columns |= {"version": version, "in_match": match is not None}
        if room is not old_room:
            columns["state"] = room.model_dump_json()
        if room.closed:
            columns["closed_at"] = timezone.now()
        if receipt or len(room.members) != len(old_room.members):
            columns["active_at"] = timezone.now()
        rows.update_room(cursor, room_id, columns)
        if receipt or events:
            logged = EVENTS.dump_json(events).decode()
            if match and events:
                logged = match.game.seal(logged, models.Match.name_of(room_id, room.matches_started))
            rows.add_move(cursor, room_id, version, receipt or str(version), room.matches_started, logged)
        if match and events:
            rows.save_match(cursor, room_id, room.matches_started, match)
            if room.matches_finished > old_room.matches_finished:
                match.game.reward(match.state, _devices_to_reward(room, match))
            evening = Evening(room, Match(match.game, match.seed, match.state, match.draws))
    return Snapshot(version, evening, pulse)


def _devices_to_reward(room: Room, match: Match) -> dict[SeatId, Device]:
    """Of everyone seated, and of winners who have left."""
    outcome = match.game.outcome(match.state)
    seats = {*match.game.seated(match.state), *(outcome.winners if outcome else ())}
    people = (*(gone.member for gone in room.departures if gone.reason != "moved"), *room.members)
    return {member.id: member.device for member in people if member.device and member.id in seats}


def replayed(row: models.Match) -> Match:
    """The match as its seed and its move log alone give it."""
    moves = models.Move.objects.filter(room_id=row.room_id, match_number=row.number).order_by("version")
    game, name = GAMES[row.game], row.name_of(row.room_id, row.number)
    logs = (game.unseal(move.events, name) for move in moves.exclude(events="[]"))
    return replay(game, game.unseal(row.seed, name), (event for log in logs for event in EVENTS.validate_json(log)))


def _lock(cursor: CursorWrapper, room_id: int, known: Snapshot | None) -> Snapshot:
    if not (found := rows.lock_room(cursor, room_id)):
        raise RoomClosed
    version, stored_pulse, state, in_match = found
    pulse = Pulse.model_validate_json(stored_pulse)
    if known and known.version == version:
        return Snapshot(version, known.evening, pulse)
    room = Room.model_validate_json(state)
    match = _load_match(room_id, room.matches_started) if in_match else None
    return Snapshot(version, Evening(room, match), pulse)


def _load_match(room_id: int, number: int) -> Match:
    row = models.Match.objects.get(room_id=room_id, number=number)
    game, name = GAMES[row.game], row.name_of(room_id, number)
    stored = json.loads(game.unseal(row.state, name))
    if row.format != game.format:
        stored = game.upgrade(stored, row.format)
    return Match(game, game.unseal(row.seed, name), game.state_type.model_validate(stored), json.loads(row.draws))
