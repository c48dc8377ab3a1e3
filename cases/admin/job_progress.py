"""The column that says how far a job is. While the job is busy, the cell asks for itself again."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse

from cases.models.jobs import Job


class JobAdmin(admin.ModelAdmin[Any]):
    """Base of the admins of campaigns, sagas and media jobs. List `state` among the columns or read-only fields."""

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.cell_view), f"cases_{self.opts.model_name}_progress"
        return [path("<uuid:job_id>/progress/", view, name=name), *super().get_urls()]

    @admin.display(description="Stand")
    def state(self, job: Job) -> str:
        url = reverse(f"admin:cases_{self.opts.model_name}_progress", args=[job.pk])
        return render_to_string("admin/cases/jobs/cell.html", {"job": job, "url": url}, using="django")

    def visible_job(self, request: HttpRequest, job_id: UUID) -> Any:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return get_object_or_404(self.get_queryset(request), pk=job_id)

    def cell_view(self, request: HttpRequest, job_id: UUID) -> HttpResponse:
        return HttpResponse(self.state(self.visible_job(request, job_id)))
