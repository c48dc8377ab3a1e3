"""The list of sounds and videos."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from cases.admin.catalogue_pages import CatalogueAdmin
from cases.admin.slow_uploads import once
from cases.admin.sound_field import ACCEPTED_AUDIO, ACCEPTED_VIDEO, STYLE
from cases.media.recordings import serving, storage
from cases.media.recordings.facts import BadRecording
from cases.media.recordings.reading import advice, examine
from cases.models.recordings import Recording
from common.chosen_files import ChosenFileField


def player(recording: Recording) -> str:
    url = reverse("admin:cases_recording_listen", args=[recording.pk])
    if recording.is_video:
        return format_html('<video class="player" controls playsinline preload="none" src="{}"></video>', url)
    return format_html('<audio class="player" controls preload="none" src="{}"></audio>', url)


class UploadForm(forms.ModelForm[Recording]):
    name = forms.CharField(
        label="Name", max_length=storage.NAME_LENGTH, required=False, help_text="Leer heißt: wie die Datei."
    )
    upload = ChosenFileField(
        label="Datei",
        widget=forms.FileInput({"accept": f"{ACCEPTED_AUDIO},{ACCEPTED_VIDEO}"}),
        help_text=f"Ton: {advice(video=False)} Video: {advice(video=True)}",
    )

    def clean(self) -> None:
        """Stores the recording if all else is right, since copying a video takes too long for a transaction."""
        if upload := self.cleaned_data.get("upload"):
            try:
                self.cleaned_data["upload"] = once(upload, "listed", lambda: self._kept(upload))
            except forms.ValidationError as refusal:
                self.add_error("upload", refusal)

    def _kept(self, upload: Any) -> Recording | None:
        try:
            if self.errors:
                examine(upload, video=None)
                return None
            return storage.keep_listed(upload, self.cleaned_data["name"] or storage.name_of(upload), video=None)
        except BadRecording as error:
            raise forms.ValidationError(str(error)) from None


@admin.register(Recording)
class RecordingAdmin(CatalogueAdmin):
    list_display = ("name", "duration", "listen", "created_at")
    when_empty = (
        "Die Musik spielt das Spiel selbst. "
        "Eigene Lieder und Videos fügst du hier hinzu und wählst sie dann in einer Saga aus."
    )
    search_fields = ("name",)
    readonly_fields = ("duration", "listen")

    class Media:
        css = STYLE

    def get_queryset(self, request: HttpRequest) -> QuerySet[Recording]:
        return storage.listed()

    def get_fields(self, request: HttpRequest, obj: Recording | None = None) -> Any:
        return ("name", "duration", "listen") if obj else ("upload", "name")

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **(kwargs if obj else kwargs | {"form": UploadForm}))

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Any:
        recording = super().save_form(request, form, change)
        return recording if change else form.cleaned_data["upload"]

    def delete_model(self, request: HttpRequest, obj: Recording) -> None:
        file = obj.file
        obj.delete()
        transaction.on_commit(lambda: file.delete(save=False))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Recording]) -> None:
        for recording in queryset:
            self.delete_model(request, recording)

    @admin.display(description="Länge", ordering="seconds")
    def duration(self, recording: Recording) -> str:
        return recording.length

    @admin.display(description="Abspielen")
    def listen(self, recording: Recording) -> str:
        return player(recording)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.listen_view)
        return [path("<uuid:recording_id>/listen/", view, name="cases_recording_listen"), *super().get_urls()]

    def listen_view(self, request: HttpRequest, recording_id: UUID) -> HttpResponseBase:
        """For staff who have the id, which stands only on pages that show the recording's text."""
        return serving.respond(request, get_object_or_404(Recording, pk=recording_id))
