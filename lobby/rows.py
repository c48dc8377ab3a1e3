"""Raw SQL for the few statements that every tap runs, since the ORM took longer to build them than to run them."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from django.db.backends.utils import CursorWrapper

from lobby import models
from lobby.rules.match import Match


class RoomRow(NamedTuple):
    version: int
    pulse: str
    state: str
    in_match: bool
    logged: int
    granted: int


ROOM_COLUMNS = ", ".join(RoomRow._fields)


def lock_room(cursor: CursorWrapper, room_id: int) -> RoomRow | None:
    """On SQLite the transaction has the lock already."""
    lock = " FOR UPDATE" if cursor.db.features.has_select_for_update else ""
    cursor.execute(f"SELECT {ROOM_COLUMNS} FROM lobby_room WHERE id = %s AND closed_at IS NULL{lock}", [room_id])
    row = cursor.fetchone()
    return RoomRow._make(row) if row else None


def update_room(cursor: CursorWrapper, room_id: int, columns: dict[str, Any]) -> None:
    adapt = cursor.db.ops.adapt_datetimefield_value
    values = [adapt(value) if isinstance(value, datetime) else value for value in columns.values()]
    assignments = ", ".join(f"{name} = %s" for name in columns)
    cursor.execute(f"UPDATE lobby_room SET {assignments} WHERE id = %s", [*values, room_id])


def has_move(cursor: CursorWrapper, room_id: int, receipt: str) -> bool:
    cursor.execute("SELECT 1 FROM lobby_move WHERE room_id = %s AND receipt = %s", [room_id, receipt])
    return cursor.fetchone() is not None


def add_move(cursor: CursorWrapper, room_id: int, version: int, receipt: str, match_number: int, events: str) -> None:
    cursor.execute(
        "INSERT INTO lobby_move (room_id, version, receipt, match_number, events) VALUES (%s, %s, %s, %s, %s)",
        [room_id, version, receipt, match_number, events],
    )


def save_match(cursor: CursorWrapper, room_id: int, number: int, match: Match) -> int:
    """Gives its size."""
    game, name = match.game, models.Match.name_of(room_id, number)
    seed, state = game.seal(match.seed, name), game.seal(match.state.model_dump_json(), name)
    cursor.execute(
        "INSERT INTO lobby_match (room_id, number, game, seed, format, state, draws)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT (room_id, number)"
        " DO UPDATE SET format = excluded.format, state = excluded.state, draws = excluded.draws",
        [room_id, number, game.key, seed, game.format, state, json.dumps(match.draws)],
    )
    return len(seed) + len(state)
