"""The write path of rooms: lock the room, apply a step, and store state and move in one transaction."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from lobby import limits, linking, memories, models, rows, space
from lobby.rules import codes, membership
from lobby.rules.base import Refused, SeatId
from lobby.rules.commands import with_current_offer
from lobby.rules.game import GAMES
from lobby.rules.match import EVENTS, LookedUp, Match, replay
from lobby.rules.presence import Pulse, Sign
from lobby.rules.room import Device, Evening, Member, Room

Step = Callable[[Evening, Pulse], Evening]


class RoomClosed(Refused):
    def __init__(self) -> None:
        super().__init__("Dieser Raum ist geschlossen.")


@dataclass(frozen=True)
class Snapshot:
    version: int
    evening: Evening
    pulse: Pulse


def create(game: str, device: Device, typed_name: str, household: str = "", person: int | None = None) -> models.Room:
    empty = with_current_offer(Evening(Room(game=game)))
    evening = membership.join(empty, device, typed_name, 0, person)
    wall = time.time()
    pulse = Pulse(signs={device: Sign(at=wall)}, attended_at=wall, resumed_at=wall)
    for _ in range(50):
        try:
            with transaction.atomic():
                row = models.Room.objects.create(
                    code=codes.new_code(codes.ROOM_CODE_LENGTH),
                    invite_token=codes.new_invite_token(),
                    pulse=pulse.model_dump_json(),
                    active_at=timezone.now(),
                    household=household,
                )
                row.state = linking.link(row.pk, empty, evening).room.model_dump_json()
                row.save(update_fields=["state"])
                return row
        except IntegrityError:
            continue
    raise Refused("Gerade ist kein Raumcode frei. Versuch es später noch einmal.")


@contextmanager
def _transaction() -> Iterator[CursorWrapper]:
    with transaction.atomic(), connection.cursor() as cursor:
        yield cursor


def read(room_id: int) -> Snapshot:
    with _transaction() as cursor:
        return _snapshot(room_id, _lock(cursor, room_id), None)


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
        row = _lock(cursor, room_id)
        before = _snapshot(room_id, row, known)
        if receipt and rows.has_move(cursor, room_id, receipt):
            return before
        pulse = before.pulse.beat(time.time(), signs or {})
        evening = linking.link(room_id, before.evening, step(before.evening, pulse))
        evening = memories.follow(room_id, before.evening, evening, partial(_load_match, room_id))
        evening = _with_look_up(before.evening, evening, pulse.now, is_request=receipt is not None)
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
        columns |= _log(cursor, room_id, row, before.evening, evening, receipt)
        rows.update_room(cursor, room_id, columns)
        if match and events:
            earlier = before.evening.match if room.matches_started == old_room.matches_started else None
            match.game.keep(
                earlier.state if earlier else None, match.state, room_id, lambda: _people(room, _everyone(room))
            )
            if room.matches_finished > old_room.matches_finished:
                _reward(room, match)
            evening = Evening(room, Match(match.game, match.seed, match.state, match.draws))
        if room.closed:
            space.release(room_id)
    return Snapshot(version, evening, pulse)


def _with_look_up(before: Evening, after: Evening, now: float, *, is_request: bool) -> Evening:
    """An ordinary move costs no query."""
    room, was, match = after.room, before.room, after.running
    has_other_people = (room.matches_started, room.members) != (was.matches_started, was.members)
    if not match or ((is_request or match.unsaved) and not has_other_people):
        return after
    found = match.game.look_up(match.state, partial(_people_at_their_devices, room))
    return after if found is None else after.after(LookedUp(at=now, found=found))


def _people_at_their_devices(room: Room) -> dict[SeatId, int]:
    """Whoever has a seat by its name alone, or from the host, does not have its person's things."""
    members = {member.id: member for member in room.people()}
    people = _people(room, members)
    held = set(models.Holding.objects.filter(person__in=people.values()).values_list("device", "person"))
    return {seat: person for seat, person in people.items() if (members[seat].device, person) in held}


def _log(
    cursor: CursorWrapper, room_id: int, row: rows.RoomRow, before: Evening, after: Evening, receipt: str | None
) -> dict[str, int]:
    """Stores move and match, and gives the columns that say how much space the room now takes."""
    room, match, number, version = after.room, after.match, after.room.matches_started, row.version + 1
    events, logged, match_bytes = match.unsaved if match else (), row.logged, 0
    has_begun = number > before.room.matches_started
    if before.match and (has_begun or not match):
        logged = space.count_past_match(room_id, before.room.matches_started, logged)
    # Past matches hold the names of those who played, so they go when someone is removed from the table.
    was, table = before.room.table, room.table
    has_lost_someone = was and table and len(table.regulars) < len(was.regulars)
    if table and (has_begun or not match) and (logged > limits.BYTES_OF_A_TABLES_PAST or has_lost_someone):
        logged = space.forget_the_past(room_id)
    if receipt or events:
        text = EVENTS.dump_json(events).decode()
        if match and events:
            text = match.game.seal(text, models.Match.name_of(room_id, number))
            match_bytes = rows.save_match(cursor, room_id, number, match)
        rows.add_move(cursor, room_id, version, receipt or str(version), number, text)
        logged += space.MOVE_BYTES + len(text.encode())
    columns = {"logged": logged}
    # Nobody is kept from leaving a room or a match. Timers, bots and slow work only follow from what people asked for.
    newcomers = len(room.members) - len(before.room.members)
    is_leaving = newcomers < 0 or (before.match and not match)
    may_be_refused = (receipt or newcomers > 0) and not is_leaving
    if logged < row.logged:
        columns["granted"] = logged
    if may_be_refused and logged + match_bytes > columns.get("granted", row.granted):
        columns["granted"] = space.grant(room_id, row.granted, logged + match_bytes, is_table=table is not None)
    if match and has_begun:
        match.game.count_start(match.state, space.household_of(room_id))
    return columns


def _reward(room: Room, match: Match) -> None:
    """For everyone seated, and for winners who have left."""
    outcome = match.game.outcome(match.state)
    seats = {*match.game.seated(match.state), *(outcome.winners if outcome else ())}
    rewarded = {seat: member for seat, member in _everyone(room).items() if seat in seats}
    match.game.reward(match.state, {seat: member.device for seat, member in rewarded.items() if member.device})
    match.game.reward_people(match.state, _people(room, rewarded))


def _everyone(room: Room) -> dict[SeatId, Member]:
    gone = (departure.member for departure in room.departures if departure.reason != "moved")
    return {member.id: member for member in (*gone, *room.members)}


def _people(room: Room, members: Mapping[SeatId, Member]) -> dict[SeatId, int]:
    """A seat can be taken up again by its name alone, but its pay stays with who had it first in this match."""
    earlier = (gone for gone in reversed(room.departures) if gone.had_seat and gone.match == room.matches_started)
    first = {gone.member.id: gone.member.person for gone in earlier}
    seat_of = {person: seat for seat, member in members.items() if (person := first.get(seat) or member.person)}
    existing = models.Person.objects.filter(pk__in=seat_of).values_list("pk", flat=True)
    return {seat_of[person]: person for person in existing}


def replayed(row: models.Match) -> Match:
    """The match as its seed and its move log alone give it."""
    moves = models.Move.objects.filter(room_id=row.room_id, match_number=row.number).order_by("version")
    game, name = GAMES[row.game], row.name_of(row.room_id, row.number)
    logs = (game.unseal(move.events, name) for move in moves.exclude(events="[]"))
    return replay(game, game.unseal(row.seed, name), (event for log in logs for event in EVENTS.validate_json(log)))


def _lock(cursor: CursorWrapper, room_id: int) -> rows.RoomRow:
    if not (row := rows.lock_room(cursor, room_id)):
        raise RoomClosed
    return row


def _snapshot(room_id: int, row: rows.RoomRow, known: Snapshot | None) -> Snapshot:
    pulse = Pulse.model_validate_json(row.pulse)
    if known and known.version == row.version:
        return Snapshot(row.version, known.evening, pulse)
    room = Room.model_validate_json(row.state)
    match = _load_match(room_id, room.matches_started) if row.in_match else None
    return Snapshot(row.version, Evening(room, match), pulse)


def _load_match(room_id: int, number: int) -> Match:
    row = models.Match.objects.get(room_id=room_id, number=number)
    game, name = GAMES[row.game], row.name_of(room_id, number)
    stored = json.loads(game.unseal(row.state, name))
    if row.format != game.format:
        stored = game.upgrade(stored, row.format)
    return Match(game, game.unseal(row.seed, name), game.state_type.model_validate(stored), json.loads(row.draws))
