"""Housekeeping, which the job worker does."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from cases.jobs import commissions, orders
from cases.media.recordings import narrations
from cases.media.recordings.storage import forget_unclaimed
from common import chosen_files
from common.archives import BadArchive
from config import unused_media
from config.backup import automatic
from config.server import data_folder, locks
from games.arcade.scores import expire_runs
from games.detective import housekeeping
from lobby.closing import expire_players, expire_rooms

TIDY_SECONDS = 600

logger = logging.getLogger(__name__)


@task()
def back_up(occasion: automatic.Occasion = "daily") -> str | None:
    """Returns why it failed, "" if it did not, and None if no backup was due."""
    data_folder.put_back(settings.STORED_KEYS)
    if occasion == "daily" and not automatic.is_due():
        return None
    with locks.setting_up():
        # Another server's worker may have been quicker.
        if occasion == "daily" and not automatic.is_due():
            return None
        try:
            automatic.thin(sparing=automatic.make(occasion))
        except (BadArchive, OSError) as error:
            logger.error("Die Sicherung ist ausgefallen: %s", error)
            return str(error)
    return ""


@task()
def tidy_up() -> None:
    expire_rooms()
    expire_players()
    expire_runs()
    orders.resume()
    commissions.resume()
    commissions.forget_old()
    narrations.forget_orphans()
    forget_unclaimed()
    housekeeping.expire_unused()
    housekeeping.delete_unreachable()
    call_command("clearsessions")
    chosen_files.forget_old()
    unused_media.delete_unused()
    # By its start, because the job of a killed worker never finishes.
    DBTaskResult.objects.filter(started_at__lt=timezone.now() - timedelta(days=1)).delete()
