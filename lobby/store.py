"""The one write path: lock the room, apply a step, and store state and move in one transaction."""

import json
import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from lobby import models
from lobby.rules import codes, membership
from lobby.rules.base import Refused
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


def read(room_id: int) -> Snapshot:
    with transaction.atomic():
        return _lock(room_id, None)


def write(
    room_id: int,
    step: Step,
    *,
    known: Snapshot | None = None,
    signs: Mapping[Device, Sign] | None = None,
    receipt: str | None = None,
) -> Snapshot:
    """Applies `step`, unless `receipt` shows that it already was. `known` saves reading an unchanged room."""
    with transaction.atomic():
        before = _lock(room_id, known)
        if receipt and models.Move.objects.filter(room_id=room_id, receipt=receipt).exists():
            return before
        pulse = before.pulse.beat(time.time(), signs or {})
        evening = step(before.evening, pulse)
        pulse = pulse.only(evening.room)
        columns: dict[str, Any] = {"pulse": pulse.model_dump_json()}
        version = before.version
        events = evening.match.unsaved if evening.match else ()
        if receipt or events or evening != before.evening:
            version += 1
            columns |= {"version": version, "in_match": evening.match is not None}
        if evening.room != before.evening.room:
            columns["state"] = evening.room.model_dump_json()
        if evening.room.closed:
            columns["closed_at"] = timezone.now()
        if receipt or len(evening.room.members) != len(before.evening.room.members):
            columns["active_at"] = timezone.now()
        models.Room.objects.filter(pk=room_id).update(**columns)
        if receipt or events:
            models.Move.objects.create(
                room_id=room_id,
                version=version,
                receipt=receipt or str(version),
                match_number=evening.room.matches_started,
                events=EVENTS.dump_json(events).decode(),
            )
        if evening.match and events:
            _save_match(room_id, evening.room.matches_started, evening.match)
            evening = replace(evening, match=replace(evening.match, unsaved=()))
    return Snapshot(version, evening, pulse)


def replayed(row: models.Match) -> Match:
    """The match as its seed and its move log alone give it."""
    moves = models.Move.objects.filter(room_id=row.room_id, match_number=row.number).order_by("version")
    return replay(GAMES[row.game], row.seed, (e for move in moves for e in EVENTS.validate_json(move.events)))


def _lock(room_id: int, known: Snapshot | None) -> Snapshot:
    rows = models.Room.objects.select_for_update().filter(pk=room_id, closed_at=None)
    found = list(rows.values_list("version", "pulse", "state", "in_match"))
    if not found:
        raise RoomClosed
    [(version, stored_pulse, state, in_match)] = found
    pulse = Pulse.model_validate_json(stored_pulse)
    if known and known.version == version:
        return replace(known, pulse=pulse)
    room = Room.model_validate_json(state)
    match = _load_match(room_id, room.matches_started) if in_match else None
    return Snapshot(version, Evening(room, match), pulse)


def _load_match(room_id: int, number: int) -> Match:
    row = models.Match.objects.get(room_id=room_id, number=number)
    game, stored = GAMES[row.game], json.loads(row.state)
    if row.format != game.format:
        stored = game.upgrade(stored, row.format)
    return Match(game, row.seed, game.state_type.model_validate(stored), json.loads(row.draws))


def _save_match(room_id: int, number: int, match: Match) -> None:
    columns = {
        "format": match.game.format,
        "state": match.state.model_dump_json(),
        "draws": json.dumps(match.draws),
    }
    if not models.Match.objects.filter(room_id=room_id, number=number).update(**columns):
        models.Match.objects.create(room_id=room_id, number=number, game=match.game.key, seed=match.seed, **columns)
