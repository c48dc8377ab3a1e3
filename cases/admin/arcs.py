"""Arcs in the admin, and the way from a part of an arc (a `Station`) to its saga's form."""

from typing import Any

from adminsortable2.admin import SortableAdminBase
from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from cases.admin.editors.arc import ArcEditor
from cases.admin.editors.pages import EditorAdmin
from cases.admin.editors.sections import Visit
from cases.admin.speech_jobs import voice_everything, voice_narrations
from cases.models.arcs import Arc, Station
from cases.models.sagas import Saga


@admin.register(Arc)
class ArcAdmin(SortableAdminBase, EditorAdmin):  # type: ignore[misc]
    list_display = ("name", "parts", "is_active")
    list_filter = ("is_active",)
    actions = (voice_narrations, voice_everything)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Arc]:
        counts = {"planned": Count("stations"), "made": Count("stations__saga__edition")}
        return Arc.objects.defer("sealed_plan").annotate(**counts).order_by("created_at")

    def editor(self, request: HttpRequest, visit: Visit, holder: Arc) -> ArcEditor:
        return ArcEditor(visit, holder)

    def saved(self, request: HttpRequest, editor: ArcEditor) -> HttpResponse:
        messages.success(request, "Der Arc ist gespeichert.")
        stations = {section.origin: section.station for section in editor.stations}
        if station := stations.get(request.POST.get("_prepare", "")):
            if station.saga_id:
                return redirect("admin:cases_saga_change", station.saga_id)
            return redirect(f"{reverse('admin:cases_saga_add')}?station={station.pk}")
        if station := stations.get(request.POST.get("_discard", "")):
            self._discard(request, station)
        return redirect("admin:cases_arc_change", editor.holder.pk)

    def _discard(self, request: HttpRequest, station: Station) -> None:
        draft = Saga.objects.filter(stations=station, edition=None)
        if not request.user.has_perm("cases.delete_saga"):
            messages.error(request, "Dir fehlt die Berechtigung, Sagas zu löschen.")
        elif draft.exists():
            self.admin_site.get_model_admin(Saga).log_deletions(request, draft)
            draft.delete()
            messages.success(request, "Der Entwurf ist verworfen. Die nächste Saga beginnt mit den Vorgaben des Arcs.")
        else:
            messages.warning(request, "Hier liegt kein Entwurf mehr.")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        farewell = "„{}“ verschwindet mit seinen Erzählertexten und seinem Finale. Seine Sagas bleiben erhalten."
        return [farewell.format(arc) for arc in objs], {}, set(), []

    @admin.display(description="Fertige Teile")
    def parts(self, arc: Arc) -> str:
        return "{made} von {planned}".format_map(vars(arc))
