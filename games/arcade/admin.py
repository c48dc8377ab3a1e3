from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from common.german import counted
from games.arcade.models import Run


@admin.register(Run)
class RunAdmin(admin.ModelAdmin[Run]):
    list_display = ["person", "points", "game", "finished_at", "duration", "is_shown"]
    when_empty = "Wer sich in Sober Santa oder Neon-Robo in die Highscores einträgt, steht auch hier."
    list_filter = ["game", "is_hidden", "finished_at"]
    search_fields = ["name", "person__name"]
    ordering = ["-points"]
    readonly_fields = ["person", "name", "points", "game", "finished_at", "duration"]
    fields = [*readonly_fields, "is_hidden"]
    actions = ["hide", "hide_names", "show"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Run]:
        return super().get_queryset(request).exclude(name="").select_related("person")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="Dauer")
    def duration(self, run: Run) -> str:
        minutes, seconds = divmod(round(((run.finished_at or run.started_at) - run.started_at).total_seconds()), 60)
        return f"{minutes}:{seconds:02}"

    @admin.display(description="sichtbar", boolean=True, ordering="is_hidden")
    def is_shown(self, run: Run) -> bool:
        return not run.is_hidden

    @admin.action(description="Ausgewählte ausblenden", permissions=["change"])
    def hide(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        self._report(request, runs.update(is_hidden=True), "ausgeblendet")

    @admin.action(description="Alle Einträge mit diesen Namen ausblenden", permissions=["change"])
    def hide_names(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        same = Q(name_key__in={run.name_key for run in runs}) | Q(person__in={run.person_id for run in runs})
        self.hide(request, Run.objects.filter(same))

    @admin.action(description="Ausgewählte wieder zeigen", permissions=["change"])
    def show(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        self._report(request, runs.update(is_hidden=False), "wieder sichtbar")

    def _report(self, request: HttpRequest, count: int, outcome: str) -> None:
        self.message_user(request, f"{counted(count, 'Eintrag ist', 'Einträge sind')} {outcome}.")
