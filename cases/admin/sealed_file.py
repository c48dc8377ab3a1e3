"""The admin page that opens a campaign's seal: the solution, the proof, and the wording to edit."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from cases.admin import fairness_panel
from cases.logic import fairness, wording
from cases.logic.case import Case
from cases.models import Campaign, SealedCase
from cases.seal import SealBroken
from common.admin_pages import render_page

PERMISSION = "cases.open_sealed"


class WordingForm(forms.Form):
    def __init__(self, case: Case, data: object = None) -> None:
        super().__init__(data)  # type: ignore[arg-type]
        for name, part in wording.editable(case).items():
            self.fields[name] = forms.CharField(
                label=part.label,
                initial=part.text,
                required=name != "account" and bool(part.text),
                help_text=part.fixed and f"Danach folgt unveränderlich: {part.fixed}",
                max_length=200 if name == "title" else 1000,
                widget=forms.Textarea(attrs={"rows": 2, "class": "vLargeTextField"}),
            )


def page(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Opening takes a POST, so that no link or prefetch spoils a case, and each one is logged."""
    if not request.user.has_perm(PERMISSION):
        raise PermissionDenied
    campaign = get_object_or_404(Campaign, pk=campaign_id, case__isnull=False)
    context: dict[str, object] = {"title": f"Akte: {campaign}", "campaign": campaign, "opts": Campaign._meta}
    if request.method == "POST" and campaign.case:
        try:
            case = campaign.case.open()
        except SealBroken as reason:
            messages.error(request, str(reason))
            return redirect(request.path)
        log(request, campaign, "Akte geöffnet.")
        is_saving = "save" in request.POST
        if is_saving and request.POST.get("revision") != str(campaign.case_id):
            messages.error(request, "Die Akte wurde inzwischen geändert. Das hier ist die neue Fassung.")
            is_saving = False
        form = WordingForm(case, request.POST if is_saving else None)
        if form.is_valid():
            edited = wording.edited(case, form.cleaned_data)
            if not fairness.faults(edited):
                with transaction.atomic():
                    Campaign.objects.filter(pk=campaign.pk).update(case=SealedCase.keep(edited))
                    log(request, campaign, "Wortlaut der Akte geändert.")
                messages.success(request, "Gespeichert und neu versiegelt. Laufende Spiele behalten die alte Fassung.")
                return redirect(request.path)
        context |= {"case": case, "form": form, "panel": fairness_panel.of(case)}
    return render_page(request, "cases/sealed_file.html", context)


def log(request: HttpRequest, campaign: Campaign, message: str) -> None:
    assert request.user.pk is not None
    LogEntry.objects.log_actions(request.user.pk, Campaign.objects.filter(pk=campaign.pk), CHANGE, message)
