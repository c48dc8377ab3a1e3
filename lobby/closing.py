"""Closing rooms, by an admin's hand or for lack of use."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from lobby import models
from lobby.live.news import write_and_publish
from lobby.rules.base import Refused

# For so long a closed room stays in the admin's list.
KEEP_CLOSED = timedelta(days=7)


def close_room(room_id: int) -> None:
    try:
        write_and_publish(room_id, lambda evening, pulse: evening.in_room(evening.room.but(closed=True)))
    except Refused:
        # It is closed already, or its match is under a seal that no longer opens.
        models.Room.objects.filter(pk=room_id, closed_at=None).update(closed_at=timezone.now())


def expire_rooms() -> None:
    now = timezone.now()
    idle = models.Room.objects.filter(closed_at=None, active_at__lt=now - timedelta(hours=settings.ROOM_IDLE_HOURS))
    for room_id in list(idle.values_list("pk", flat=True)):
        close_room(room_id)
    models.Room.objects.filter(closed_at__lt=now - KEEP_CLOSED).delete()
