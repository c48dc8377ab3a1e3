"""Closing rooms, by an admin's hand or for lack of use, and forgetting closed rooms and idle people."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from lobby import limits, models, people, players, space
from lobby.news import write_and_publish
from lobby.rules.base import Refused

# For so long a closed room stays in the admin's list.
KEEP_CLOSED = timedelta(days=7)
KEEP_EMPTY = timedelta(days=30)


def close_room(room_id: int) -> None:
    try:
        write_and_publish(room_id, lambda evening, pulse: evening.in_room(evening.room.but(closed=True)))
    except Refused:
        # It is closed already, or its match is under a seal that no longer opens.
        with transaction.atomic():
            models.Room.objects.filter(pk=room_id, closed_at=None).update(closed_at=timezone.now())
            space.release(room_id)


def expire_rooms() -> None:
    now = timezone.now()
    idle = models.Room.objects.filter(closed_at=None, active_at__lt=now - timedelta(hours=settings.ROOM_IDLE_HOURS))
    for room_id in list(idle.filter(table=None).values_list("pk", flat=True)):
        close_room(room_id)
    closed = models.Room.objects.filter(closed_at__isnull=False)
    closed.filter(closed_at__lt=now - KEEP_CLOSED).delete()
    closed.filter(pk__in=closed.order_by("-closed_at").values("pk")[limits.CLOSED_ROOMS_KEPT :]).delete()


def expire_players() -> None:
    """Such a row only leads back to a room. Seats and people do not depend on it."""
    rows = models.Player.objects.all()
    rows.filter(named_at__lt=timezone.now() - timedelta(seconds=players.COOKIE_SECONDS)).delete()
    rows.filter(pk__in=rows.order_by("-named_at").values("pk")[limits.PLAYERS_KEPT :]).delete()


@transaction.atomic
def expire_people() -> None:
    """Only those to whom no row of any app refers, so no one who owns something or has a place in a room."""
    empty, now = people.unreferenced(models.Holding), timezone.now()
    is_held = Exists(models.Holding.objects.filter(person=OuterRef("pk")))
    idle = empty.filter(
        Q(Q(has_name=False) | ~is_held, seen_at__lt=now - KEEP_EMPTY)
        | Q(seen_at__lt=now - timedelta(seconds=players.COOKIE_SECONDS))
        | Q(pk__in=empty.order_by("-seen_at").values("pk")[limits.EMPTY_PEOPLE_KEPT :])
    )
    models.Person.objects.filter(pk__in=list(idle.select_for_update().values_list("pk", flat=True)[:5000])).delete()
