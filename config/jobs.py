"""Housekeeping, which the job worker does."""

from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from cases.jobs import commissions, orders
from cases.recordings import narrations
from cases.recordings.storage import forget_unclaimed
from games.detective import housekeeping
from lobby.closing import expire_rooms

TIDY_SECONDS = 600


@task()
def tidy_up() -> None:
    expire_rooms()
    orders.resume()
    commissions.resume()
    commissions.forget_old()
    narrations.forget_orphans()
    forget_unclaimed()
    housekeeping.delete_unreachable()
    call_command("clearsessions")
    # By its start, because the job of a killed worker never finishes.
    DBTaskResult.objects.filter(started_at__lt=timezone.now() - timedelta(days=1)).delete()
