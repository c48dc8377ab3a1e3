"""The list of jobs for recordings and pictures, and a job's page: its progress, and the choice among its pictures."""

from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse

from cases.admin import confirming, speak_button
from cases.admin.job_progress import JobAdmin
from cases.admin.picture_jobs import PictureJobAdmin
from cases.jobs import media
from cases.models.media_jobs import JobItem, MediaJob
from cases.seal import SealBroken
from common.admin_pages import ReadOnly

Decision = JobItem.Decision


@admin.register(MediaJob)
class MediaJobAdmin(ReadOnly, JobAdmin):
    list_display = ("title", "kind", "state", "ordered_by", "created_at")
    when_empty = "Sobald du einen Text sprechen oder ein Bild erzeugen lässt, siehst du hier, wie weit es ist."
    list_filter = ("kind",)
    list_select_related = ("ordered_by",)
    actions = None

    def has_view_permission(self, request: HttpRequest, obj: MediaJob | None = None) -> bool:
        return bool(MediaJob.kinds_for(request.user))

    def get_queryset(self, request: HttpRequest) -> QuerySet[MediaJob]:
        return MediaJob.with_progress().filter(kind__in=MediaJob.kinds_for(request.user))

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("", view(self.changelist_view), name="cases_mediajob_changelist"),
            path("speak/", view(speak_button.speak), name="cases_mediajob_speak"),
            path("<uuid:object_id>/", view(self.job_view), name="cases_mediajob_change"),
            path("<uuid:job_id>/progress/", view(self.cell_view), name="cases_mediajob_progress"),
            path("<uuid:job_id>/state/", view(speak_button.state), name="cases_mediajob_state"),
        ]

    def job_view(self, request: HttpRequest, object_id: UUID) -> HttpResponse:
        job = self.visible_job(request, object_id)
        if request.method == "POST":
            try:
                self._act(request, job)
            except SealBroken as reason:
                messages.error(request, str(reason))
            return confirming.to_progress(job)
        rows = [{"item": item, **self._links(item)} for item in job.items.defer("seal").prefetch_related("entry")]
        return confirming.ask(self, request, "progress", title=f"{job.get_kind_display()}: {job}", job=job, rows=rows)

    def _links(self, item: JobItem) -> dict[str, str]:
        if (entry := item.entry) is None or (subject := self._admin_of(entry).subject(entry, item.slot)) is None:
            return {}
        return {
            "current": self._admin_of(entry).picture_url(subject, small=False),
            "form": reverse(f"admin:{entry._meta.app_label}_{entry._meta.model_name}_change", args=[entry.pk]),
            "again": self._admin_of(entry).paint_url(entry, item.slot),
        }

    def _admin_of(self, entry: Any) -> PictureJobAdmin:
        page = self.admin_site.get_model_admin(type(entry))
        assert isinstance(page, PictureJobAdmin)
        return page

    def _act(self, request: HttpRequest, job: MediaJob) -> None:
        if "again" in request.POST:
            messages.success(request, f"Noch einmal bestellt: {media.retry(job)}.")
        elif "cancel" in request.POST:
            messages.success(request, f"Abgebrochen: {media.cancel(job)}.")
        elif choice := request.POST.get("accept") or request.POST.get("discard"):
            with transaction.atomic():
                for item in job.items.select_for_update().filter(decision=Decision.OFFERED):
                    if choice in ("all", str(item.number)):
                        self._decide(request, item, accepts="accept" in request.POST)

    def _decide(self, request: HttpRequest, item: JobItem, *, accepts: bool) -> None:
        if (entry := item.entry) and not self._admin_of(entry).has_paint_permission(request):
            raise PermissionDenied
        if accepts and entry and (subject := self._admin_of(entry).subject(entry, item.slot)):
            self._admin_of(entry).accept_picture(subject, str(item.picture.name))
            self.log_change(request, entry, "Erzeugtes Bild übernommen.")
            item.decision = Decision.ACCEPTED
        else:
            if accepts:
                messages.error(request, f"„{item}“ gibt es nicht mehr.")
            item.picture.delete(save=False)
            item.decision = Decision.DISCARDED
        item.save()
