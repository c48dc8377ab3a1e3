"""Seals stored matches with the current key, for `spieleabend reseal`."""

from base64 import b64decode, b64encode

from cases import seal
from games.detective.rooms.base import DetectiveGame
from lobby.models import Match, Move, Room
from lobby.rules.game import GAMES


def _renewed(stored: str, owner: str) -> str:
    return b64encode(seal.renew(b64decode(stored), owner)).decode()


def renew() -> int:
    """Call it in a transaction. Each room is locked as for a move, so a running server may go on."""
    keys, count = [key for key, game in GAMES.items() if isinstance(game, DetectiveGame)], 0
    list(Room.objects.select_for_update().filter(pk__in=Match.objects.filter(game__in=keys).values("room")))
    for match in Match.objects.filter(game__in=keys).iterator():
        owner = Match.name_of(match.room_id, match.number)
        match.seed, match.state = _renewed(match.seed, owner), _renewed(match.state, owner)
        match.save(update_fields=["seed", "state"])
        moves = list(Move.objects.filter(room=match.room_id, match_number=match.number).exclude(events="[]"))
        for move in moves:
            move.events = _renewed(move.events, owner)
        count += 2 + Move.objects.bulk_update(moves, ["events"], batch_size=100)
    return count
