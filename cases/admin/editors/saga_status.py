"""A saga while and after it is made: how far each chapter is, and the look into its sealed file."""

from typing import Any, Literal
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from cases.admin import fairness_panel
from cases.admin.sealed_file import PERMISSION
from cases.models.sagas import Saga, SagaEdition
from cases.sagas.logic.clues import from_afar
from cases.seal import SealBroken
from common.admin_pages import render_page

StepState = Literal["fertig", "in Arbeit", "wartet"]


def _parts(chapters: int) -> list[str]:
    return [*(f"Kapitel {number}" for number in range(1, chapters + 1)), "Finale"]


def steps(saga: Saga) -> list[tuple[str, StepState]]:
    """Each step of the saga's job with its state. The job's `progress` begins with the current step's label."""
    try:
        labels = ["Rahmengeschichte", *_parts(len(saga.plan.chapters))]
    except SealBroken:
        return []
    first = 0 if saga.status == Saga.Status.WORKING else -1
    now = next((index for index, label in enumerate(labels) if saga.progress.startswith(label)), first)
    return [(label, "fertig" if n < now else "in Arbeit" if n == now else "wartet") for n, label in enumerate(labels)]


def state(request: HttpRequest, saga: Saga) -> dict[str, Any]:
    return {
        "steps": steps(saga) if saga.is_busy else [],
        "rehearsals": ["Von vorn", *_parts(saga.edition.chapters)] if saga.edition else [],
        "may_open": request.user.has_perm(PERMISSION),
    }


def sealed_file(request: HttpRequest, saga_id: UUID) -> HttpResponse:
    """As with a campaign, opening takes a POST and is logged."""
    page = admin.site.get_model_admin(Saga)
    if not (request.user.has_perm(PERMISSION) and page.has_view_permission(request)):
        raise PermissionDenied
    saga = get_object_or_404(Saga, pk=saga_id, edition__isnull=False)
    context = {"title": f"Akte: {saga}", "opts": page.opts, "original": saga}
    if request.method == "POST" and saga.edition:
        try:
            context |= _solutions(saga.edition)
        except SealBroken as reason:
            messages.error(request, str(reason))
        else:
            page.log_change(request, saga, "Akte geöffnet.")
    return render_page(request, "cases/editors/file.html", context | {"media": page.media})


def _solutions(row: SagaEdition) -> dict[str, Any]:
    edition = row.open()
    clues = [*(from_afar(clue).text for clue in edition.clues), ""]
    parts = [
        {"label": label, "case": case, "clue": clue, "panel": fairness_panel.of(case)}
        for label, case, clue in zip(_parts(row.chapters), row.cases(), clues, strict=True)
    ]
    return {"edition": edition, "parts": parts}
