"""The pages that ask for confirmation before an admin action costs money or discards recordings."""

import uuid
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cases.jobs import media
from cases.models.media_jobs import MediaJob
from cases.sagas.remaking import Voided
from common.admin_pages import render_page

CONFIRMED = "confirmed"


class MediaJobForm(forms.Form):
    job = forms.UUIDField(initial=uuid.uuid4, widget=forms.HiddenInput)

    def create(self, request: HttpRequest, kind: str, title: str, items: list[media.NewItem]) -> MediaJob:
        data, user = self.cleaned_data, request.user.pk
        job = MediaJob(pk=data["job"], kind=kind, title=title, voice=data.get("voice", ""), ordered_by_id=user)
        return media.create(job, items)


def answers(request: HttpRequest) -> Any:
    """The data to bind a confirmation form to, or None if the confirmation page has not been sent yet."""
    return request.POST if CONFIRMED in request.POST else None


def ask(page: admin.ModelAdmin[Any], request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return render_page(request, f"cases/jobs/{template}.html", context | {"opts": page.opts})


def warn(page: admin.ModelAdmin[Any], request: HttpRequest, voided: Voided, **context: object) -> HttpResponse:
    """Lists the recordings that would no longer fit if a saga or campaign were made again."""
    return render_page(request, "cases/voided.html", context | {"opts": page.opts, "voided": voided})


def to_progress(job: MediaJob) -> HttpResponse:
    return redirect("admin:cases_mediajob_change", job.pk)
