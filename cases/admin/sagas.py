"""Building sagas. Lists, messages, addresses and the log tell nobody who did it."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from cases.admin import order_state
from cases.admin.editors import workshop
from cases.admin.editors.pages import EditorAdmin
from cases.admin.editors.saga import SagaEditor
from cases.admin.editors.sheets import Visit
from cases.admin.voicing import voice_everything, voice_narrations
from cases.jobs import orders
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga
from common.german import counted, listed


@admin.register(Saga)
class SagaAdmin(EditorAdmin):
    list_display = ("name", "length", "arcs", "state", "is_active")
    list_filter = ("status", "is_active")
    actions = (voice_narrations, voice_everything)
    state = order_state.state

    class Media:
        js = ("cases/progress.js",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Saga]:
        arcs = Prefetch("stations__arc", Arc.objects.defer("sealed_plan"))
        sagas = Saga.objects.select_related("edition").prefetch_related(arcs)
        return sagas.defer("sealed_plan", "sealed_writings", "edition__seal", "edition__sealed_cases")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<uuid:saga_id>/akte/", view(workshop.sealed_file), name="cases_saga_file"),
            path("<uuid:saga_id>/stand/", view(self.state_view), name="cases_saga_state"),
            *super().get_urls(),
        ]

    def context(self, request: HttpRequest, holder: Saga | None) -> dict[str, Any]:
        return super().context(request, holder) | (workshop.state(request, holder) if holder else {})

    def state_view(self, request: HttpRequest, saga_id: UUID) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = self.context(request, get_object_or_404(self.get_queryset(request), pk=saga_id))
        return TemplateResponse(request, "admin/cases/editors/workshop.html", context)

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
        if station is None and "_check" not in request.POST:
            messages.warning(request, "Dieser Teil des Arcs ist nicht mehr frei. Die Saga steht für sich.")
        return SagaEditor(visit, holder, station)

    def saved(self, request: HttpRequest, editor: SagaEditor) -> HttpResponse:
        if not request.POST.keys() & {"_make", "_reroll"}:
            messages.success(request, "Gespeichert." if editor.holder.edition_id else "Der Entwurf ist gespeichert.")
        elif editor.conflicts:
            messages.error(request, "Gespeichert, aber nicht erzeugt: Unten steht, was noch nicht zusammenpasst.")
        else:
            orders.place(editor.holder)
            messages.success(request, "Die Saga ist bestellt. Du kannst die Seite auch schließen.")
        return redirect("admin:cases_saga_change", editor.holder.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Editions, journeys and texts go with their saga, and need no permission of their own."""
        return [_farewell(saga) for saga in objs], {}, set(), []

    @admin.display(description="Umfang")
    def length(self, saga: Saga) -> str | None:
        return f"{saga.edition.chapters} Kapitel + Finale" if saga.edition else None

    @admin.display(description="Arc")
    def arcs(self, saga: Saga) -> str:
        return listed(station.arc.name for station in saga.stations.all())


def _home(saga: Saga) -> Station | None:
    """The station that a saga is written for. One that was made on its own stays so, wherever it is put later."""
    brief = saga.plan.arc
    if saga.edition_id and brief is None:
        return None
    return min(saga.stations.all(), key=lambda one: one.arc.plan.brief(is_last=one.is_last) != brief, default=None)


def _farewell(saga: Saga) -> str:
    underway = saga.editions.filter(journeys__is_rehearsal=False, journeys__finished_at=None).count()
    words = [f"„{saga}“ verschwindet mit allen Kapiteln und Erzählertexten. Wer sie gerade spielt, dessen Reise endet."]
    if underway:
        words.append(f"Das betrifft jetzt {counted(underway, 'laufende Reise', 'laufende Reisen')}.")
    words += [f"Im Arc „{station.arc}“ bleibt ein Teil ohne Saga." for station in saga.stations.all()]
    return " ".join(words)
