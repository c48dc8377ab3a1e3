"""Sagas in the admin. Lists, messages, addresses and the log never name a culprit."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from cases.admin import confirming
from cases.admin.editors import saga_status
from cases.admin.editors.pages import EditorAdmin
from cases.admin.editors.saga import SagaEditor
from cases.admin.editors.sections import Visit
from cases.admin.job_progress import JobAdmin
from cases.admin.saga_pictures import SagaPicturesAdmin
from cases.admin.speech_jobs import voice_everything, voice_narrations
from cases.catalogue import casting
from cases.jobs import runner
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga
from cases.sagas import keeping, remaking, stock
from cases.sagas.logic.conflicts import conflicts
from cases.seal import SealBroken
from common.clashes import CHECK
from common.german import counted, listed

HAS_CONFLICTS = "Gespeichert, aber nicht erzeugt: Unten steht, was noch nicht zusammenpasst."


@admin.register(Saga)
class SagaAdmin(JobAdmin, EditorAdmin, SagaPicturesAdmin):
    list_display = ("name", "length", "arcs", "state", "is_active")
    list_filter = ("status", "is_active")
    actions = (voice_narrations, voice_everything)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Saga]:
        arcs = Prefetch("stations__arc", Arc.objects.defer("sealed_plan"))
        sagas = Saga.objects.select_related("edition").prefetch_related(arcs)
        return sagas.defer("sealed_plan", "sealed_writings", "edition__seal", "edition__sealed_cases")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<uuid:saga_id>/akte/", view(saga_status.sealed_file), name="cases_saga_file"),
            path("<uuid:saga_id>/stand/", view(self.state_view), name="cases_saga_state"),
            path("<uuid:saga_id>/erzeugen/", view(self.remake_view), name="cases_saga_remake"),
            *super().get_urls(),
        ]

    def context(self, request: HttpRequest, holder: Saga | None) -> dict[str, Any]:
        status = saga_status.state(request, holder) if holder else {}
        return super().context(request, holder) | status | {"may_paint": self.has_paint_permission(request)}

    def state_view(self, request: HttpRequest, saga_id: UUID) -> HttpResponse:
        context = self.context(request, self.visible_job(request, saga_id))
        return TemplateResponse(request, "admin/cases/editors/saga_status.html", context)

    def editor(self, request: HttpRequest, visit: Visit, holder: Saga) -> SagaEditor:
        if not holder._state.adding:
            return SagaEditor(visit, holder, _home(holder))
        if "station" not in request.GET:
            return SagaEditor(visit, holder, None)
        if not request.user.has_perm("cases.change_arc"):
            raise PermissionDenied
        try:
            station_id = forms.UUIDField().clean(request.GET["station"])
        except forms.ValidationError:
            station_id = None
        station = Station.objects.filter(pk=station_id, saga=None).first()
        if station is None and CHECK not in request.POST:
            messages.warning(request, "Dieser Teil des Arcs ist nicht mehr frei. Die Saga steht für sich.")
        return SagaEditor(visit, holder, station)

    def saved(self, request: HttpRequest, editor: SagaEditor) -> HttpResponse:
        saga, rerolls = editor.holder, "_reroll" in request.POST
        if slot := editor.slot_of(request.POST.get("_paint", "")):
            messages.success(request, "Gespeichert.")
            return redirect(self.paint_url(saga, slot))
        if not (rerolls or "_make" in request.POST):
            messages.success(request, "Gespeichert." if saga.edition_id else "Der Entwurf ist gespeichert.")
        elif editor.conflicts and not rerolls:
            messages.error(request, HAS_CONFLICTS)
        elif remaking.voided(saga, rerolls=rerolls):
            messages.success(request, "Gespeichert, aber noch nicht erzeugt.")
            return redirect(reverse("admin:cases_saga_remake", args=[saga.pk]) + "?neu" * rerolls)
        else:
            _start_job(request, saga, rerolls=rerolls)
        return redirect("admin:cases_saga_change", saga.pk)

    def remake_view(self, request: HttpRequest, saga_id: UUID) -> HttpResponse:
        """Says which recordings a new edition would void, and asks."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        saga, rerolls = get_object_or_404(Saga, pk=saga_id), "neu" in request.GET
        back = reverse("admin:cases_saga_change", args=[saga.pk])
        try:
            if request.method == "POST":
                _start_job(request, saga, rerolls=rerolls)
            elif rerolls or not conflicts(saga.plan, stock.of_saga(saga, saga.plan.seed)):
                button = "Neu würfeln" if rerolls else "Saga erzeugen"
                voided = remaking.voided(saga, rerolls=rerolls)
                return confirming.warn(self, request, voided, title=f"{button}: {saga}", button=button, back=back)
        except SealBroken as reason:
            messages.error(request, str(reason))
        return redirect(back)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Editions, journeys and texts go with their saga, and need no permission of their own."""
        return [_deletion_warning(saga) for saga in objs], {}, set(), []

    @admin.display(description="Umfang")
    def length(self, saga: Saga) -> str | None:
        return f"{saga.edition.chapters} Kapitel + Finale" if saga.edition else None

    @admin.display(description="Arc")
    def arcs(self, saga: Saga) -> str:
        return listed(station.arc.name for station in saga.stations.all())


@transaction.atomic
def _start_job(request: HttpRequest, saga: Saga, *, rerolls: bool) -> None:
    """Only this changes the seed, so that merely saving never redraws what was left to chance."""
    saga = Saga.objects.select_for_update().get(pk=saga.pk)
    plan = saga.plan.but(seed=casting.new_seed()) if rerolls else saga.plan
    if conflicts(plan, stock.of_saga(saga, plan.seed)):
        messages.error(request, HAS_CONFLICTS)
        return
    if rerolls:
        keeping.save_plan(saga, plan)
    runner.start(saga)
    messages.success(request, "Die Saga ist bestellt. Du kannst die Seite auch schließen.")


def _home(saga: Saga) -> Station | None:
    """The part of an arc that the saga is written for. None for a saga made on its own, even if an arc uses it."""
    brief = saga.plan.arc
    if saga.edition_id and brief is None:
        return None
    return min(saga.stations.all(), key=lambda one: one.arc.plan.brief(is_last=one.is_last) != brief, default=None)


def _deletion_warning(saga: Saga) -> str:
    underway = saga.editions.filter(journeys__is_rehearsal=False, journeys__finished_at=None).count()
    words = [f"„{saga}“ verschwindet mit allen Kapiteln und Erzählertexten. Wer sie gerade spielt, dessen Reise endet."]
    if underway:
        words.append(f"Das betrifft jetzt {counted(underway, 'laufende Reise', 'laufende Reisen')}.")
    words += [f"Im Arc „{station.arc}“ bleibt ein Teil ohne Saga." for station in saga.stations.all()]
    return " ".join(words)
