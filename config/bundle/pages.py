"""The admin's page for bundles. For superusers: an export holds every solution, and an import changes every list."""

import tempfile

from django import forms
from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone

from cases.media.recordings import serving
from cases.seal import SealBroken
from common.admin_pages import render_page
from common.archives import MEGABYTE, BadArchive
from common.german import number
from config.bundle import exporting, importing, wording
from config.bundle.container import MOST_BYTES


class ImportForm(forms.Form):
    file = forms.FileField(label="Paket", help_text=f"Eine .zip-Datei, bis {number(MOST_BYTES // MEGABYTE)} MB.")
    replace = forms.BooleanField(
        label="Vorhandenes ersetzen",
        required=False,
        help_text="Sonst bleibt alles, wie es ist, was es hier unter demselben Namen schon gibt.",
    )


def page(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise PermissionDenied
    is_export = "export" in request.POST
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" and not is_export else ImportForm()
    try:
        if is_export:
            return _download(request)
        if form.is_valid():
            report = importing.import_bundle(form.cleaned_data["file"], replace=form.cleaned_data["replace"])
            _log(request, "Importiert. " + " ".join(wording.outcome(report)))
            for line in wording.outcome(report):
                messages.success(request, line)
            return redirect(request.path)
    except (BadArchive, SealBroken) as reason:
        messages.error(request, f"{reason} Nichts wurde geändert.")
    context = {"title": "Katalog-Paket", "form": form}
    return render_page(request, "bundle.html", context)


def _download(request: HttpRequest) -> HttpResponseBase:
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    _log(request, f"Exportiert: {wording.contents(exporting.export(file))}.")
    return serving.zip_download(request, file, f"spieleabend-katalog-{timezone.localdate()}.zip")


def _log(request: HttpRequest, message: str) -> None:
    assert request.user.pk is not None
    LogEntry.objects.create(
        user_id=request.user.pk, object_repr="Katalog-Paket", action_flag=CHANGE, change_message=message
    )
