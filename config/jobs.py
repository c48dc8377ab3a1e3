"""Backups and housekeeping, which the job worker does. Queued tasks store these import paths, so keep them."""

import logging
from datetime import timedelta

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from common import chosen_files
from common.archives import BadArchive
from config import unused_media
from config.backup import automatic
from config.server import data_folder, locks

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
    """Each app's own housekeeping is the `tidy_up` method of its AppConfig."""
    for app in apps.get_app_configs():
        if hasattr(app, "tidy_up"):
            app.tidy_up()
    call_command("clearsessions")
    chosen_files.forget_old()
    unused_media.delete_unused()
    # Old task results go by when they started, because the task of a killed worker never finishes.
    DBTaskResult.objects.filter(started_at__lt=timezone.now() - timedelta(days=1)).delete()
