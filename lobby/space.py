"""Storage limits for move logs and matches. A room reserves bytes in portions, so few taps have to check them.

Call everything here while the room's row is locked.
"""

from django.db.models import Sum
from django.db.models.functions import Length

from lobby import limits, models
from lobby.rules.base import Refused

PORTION_BYTES = 64 * 1024
# What a move costs apart from its events: the row, the receipt and their index.
MOVE_BYTES = 200
RECEIPTS_KEPT = 500


def grant(room_id: int, granted: int, needed: int, *, is_table: bool = False) -> int:
    """Reserves `needed` bytes in whole portions, within all limits. Returns the room's new total."""
    wanted = -(-needed // PORTION_BYTES) * PORTION_BYTES
    if is_table and wanted <= limits.BYTES_A_TABLE_IS_SURE_OF:
        return wanted
    if is_table and wanted > limits.BYTES_PER_ROOM:
        raise Refused("In dieses Spiel passen keine Züge mehr. Brecht es ab, dann ist wieder Platz.")
    if wanted > limits.BYTES_PER_ROOM:
        raise Refused("In diesen Raum passen keine Züge mehr. Eröffnet bitte einen neuen.")
    of_household = models.Room.objects.filter(household=household_of(room_id))
    if (of_household.aggregate(sum=Sum("granted"))["sum"] or 0) - granted + wanted > limits.BYTES_PER_HOUSEHOLD:
        raise Refused(f"Die Räume von eurem Anschluss sind voll. {limits.LEAVE_OLD_ROOMS}")
    if limits.BYTES_IN_ROOMS.is_reached(models.Room.objects.aggregate(sum=Sum("granted"))["sum"] or 0):
        raise Refused(limits.SERVER_FULL)
    return wanted


def household_of(room_id: int) -> str:
    return models.Room.objects.values_list("household", flat=True).get(pk=room_id)


def count_past_match(room_id: int, number: int, logged: int) -> int:
    """Adds the match just left to the room's `logged` bytes and returns them. Past a limit, old matches go."""
    matches = models.Match.objects.filter(room=room_id)
    logged += matches.filter(number=number).values_list(Length("seed") + Length("state"), flat=True).first() or 0
    if logged <= limits.BYTES_OF_PAST_MATCHES:
        return logged
    matches.delete()
    # The receipts stay. They are written anew, because SQLite would not reuse what a row gives up by shrinking.
    moves = models.Move.objects.filter(room=room_id)
    with_events = moves.exclude(events="[]")
    receipts = [
        models.Move(room_id=room_id, version=version, receipt=receipt, match_number=match_number, events="[]")
        for version, receipt, match_number in with_events.values_list("version", "receipt", "match_number")
        if receipt != str(version)
    ]
    with_events.delete()
    models.Move.objects.bulk_create(receipts, batch_size=500)
    return moves.count() * MOVE_BYTES


def forget_the_past(room_id: int) -> int:
    """For a standing table between matches. Keeps the receipts that a page might repeat, and gives their bytes."""
    models.Match.objects.filter(room=room_id).delete()
    moves = models.Move.objects.filter(room=room_id)
    latest = list(moves.order_by("-version").values("version", "receipt", "match_number")[:RECEIPTS_KEPT])
    moves.delete()
    models.Move.objects.bulk_create(models.Move(room_id=room_id, events="[]", **move) for move in latest)
    return len(latest) * MOVE_BYTES


def release(room_id: int) -> None:
    """For a closed room, whose moves nobody can repeat or read."""
    models.Move.objects.filter(room=room_id).delete()
    models.Match.objects.filter(room=room_id).delete()
    models.Room.objects.filter(pk=room_id).update(household="", logged=0, granted=0, in_match=False)
