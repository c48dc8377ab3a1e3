"""The admin's page for backups. For superusers: a backup opens every seal and every pasted API key."""

import logging

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django_tasks_db.models import DBTaskResult

from cases.media.recordings import serving
from common import private_line
from common.admin_pages import render_page
from config import jobs
from config.backup import automatic

logger = logging.getLogger("spieleabend.backups")


def page(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise PermissionDenied
    runs = DBTaskResult.objects.filter(task_path=jobs.back_up.module_path).order_by("-enqueued_at")
    is_busy = runs.filter(status__in=["READY", "RUNNING"], args_kwargs__args=["manual"]).exists()
    if request.method == "POST":
        if not is_busy:
            jobs.back_up.enqueue("manual")
        return redirect(request.path)
    # A run returns None if no backup was due, "" if it made one, and otherwise the reason for its failure.
    failure = next((result for result in runs.values_list("return_value", flat=True) if result is not None), "")
    context = {
        "title": "Sicherungen",
        "backups": automatic.stored(),
        "folder": automatic.folder(),
        "failure": failure,
        "is_busy": is_busy,
        "obstacle": "" if private_line.is_private(request) else private_line.advice(request),
    }
    return render_page(request, "backups.html", context)


def download(request: HttpRequest, name: str) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise PermissionDenied
    if not private_line.is_private(request):
        return redirect("admin-backups")
    if not (backup := next((backup for backup in automatic.stored() if backup.path.name == name), None)):
        raise Http404
    logger.info("%s downloads %s", request.user.get_username(), name)
    return serving.zip_download(request, backup.path.open("rb"), name)
