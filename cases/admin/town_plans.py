"""Towns that are planned once, for chapters and arenas to take over."""

from typing import Any

from django.contrib import admin
from django.utils.html import format_html, format_html_join

from cases.admin.catalogue_fields import NamedForm
from cases.admin.catalogue_pages import CatalogueAdmin
from cases.admin.scene_fields import summary
from cases.admin.scenes.panel import PanelField
from cases.admin.scenes.places import TownPanel
from cases.models.towns import TownPlan
from cases.staging import towns


class TownPlanForm(NamedForm):
    town = PanelField(TownPanel, label="Stadt")

    class Meta:
        help_texts = {
            "name": "Unter diesem Namen steht die Stadt in Kapiteln und Arenen zur Wahl. Sie übernehmen eine Kopie."
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["town"] = self.instance.town

    def save(self, commit: bool = True) -> Any:
        self.instance.town = towns.town_or_standard(self.cleaned_data["town"])
        return super().save(commit)


@admin.register(TownPlan)
class TownPlanAdmin(CatalogueAdmin):
    form = TownPlanForm
    list_display = ["sketch", "name", "about", "is_arena"]
    when_empty = (
        "Ohne eigenen Plan baut das Spiel die Stadt selbst. "
        "Füge eine 3D-Stadt hinzu, um Straßen, Häuser und Parks für Kapitel und Arenen zu malen."
    )
    list_display_links = ["sketch", "name"]
    search_fields = ["name"]
    save_as = True

    class Media:
        css = {"all": ["cases/admin/scenes/plan.css"]}

    def get_fields(self, request: Any, obj: Any = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        return ["name", "town"] if may_edit else ["name", "sketch", "about"]

    @admin.display(description="Plan")
    def sketch(self, plan: TownPlan) -> str:
        rows = [[format_html_join("", '<i data-cell="{}"></i>', row)] for row in plan.town.rows]
        html = '<span class="plan-sketch" data-surface="{}" role="img" aria-label="Plan von {}">{}</span>'
        return format_html(html, plan.town.world.surface, plan.name, format_html_join("", "<span>{}</span>", rows))

    @admin.display(description="Größe und Wetter")
    def about(self, plan: TownPlan) -> str:
        return summary(plan.town)

    @admin.display(description="Taugt als Arena", boolean=True)
    def is_arena(self, plan: TownPlan) -> bool:
        return towns.is_arena(plan.town.rows)
