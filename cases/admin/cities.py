from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from cases.admin.catalogue_fields import NamedForm, refuse_namesake
from cases.admin.catalogue_pages import RestorableAdmin, activate, deactivate
from cases.admin.places import WhereForm
from cases.catalogue.where import last_resort
from cases.logic.world import MIN_PLACES
from cases.models import City, GameSettings, Place
from cases.tables.kinds import PLACES
from common.german import counted, listed

ADVICE = (
    f"Eine Stadt braucht mindestens {MIN_PLACES} Orte. Ihre Namen genügen: Das Spiel zeichnet sie und schlägt die "
    "Ortsangabe vor, die in Sätze wie „Bo war auf dem Spielplatz“ passt. Eigene Fotos bekommen sie später unter „Orte“."
)


def shortage(size: int, wanted: int) -> str:
    """Why a city of so many places falls short, or "" if it does not."""
    if size < MIN_PLACES:
        return f"Zu wenige Orte, nötig sind {MIN_PLACES}."
    return f"Nur {size} Orte statt {wanted} pro Fall." if size < wanted else ""


class CityForm(NamedForm):
    class Meta:
        help_texts = {"is_active": "Ohne Haken wählt der Zufall diese Stadt nicht."}


class PlaceRow(WhereForm):
    class Meta(WhereForm.Meta):
        widgets = {
            "name": forms.TextInput(
                {"class": "vTextField", "aria-label": "Name des Orts", "placeholder": "Name des Orts"}
            ),
            "where": forms.TextInput(
                {"class": "vTextField", "aria-label": "Ortsangabe", "placeholder": "Ortsangabe (freiwillig)"}
            ),
        }


class PlaceRows(forms.BaseInlineFormSet[Place, City, forms.ModelForm[Place]]):
    @classmethod
    def get_deletion_widget(cls) -> Any:
        return forms.CheckboxInput({"aria-label": "Ort löschen"})

    def clean(self) -> None:
        super().clean()
        kept = [row.cleaned_data for row in self.forms if row.is_valid() and not row.cleaned_data.get("DELETE")]
        names = [row["name"] for row in kept if "name" in row]
        for index, name in enumerate(names):
            refuse_namesake(name, names[:index])


class PlaceInline(admin.TabularInline[Place, City]):
    model = Place
    form = PlaceRow
    formset = PlaceRows
    fields = ["name", "where"]
    show_change_link = True

    def get_extra(self, request: HttpRequest, obj: City | None = None, **kwargs: Any) -> int:
        return 1 if obj else GameSettings.get_solo().places


@admin.register(City)
class CityAdmin(RestorableAdmin):
    kind = PLACES
    form = CityForm
    fieldsets = [(None, {"fields": ["name", "is_active"], "description": ADVICE})]
    inlines = [PlaceInline]
    list_display = ["name", "place_count", "is_active", "hint"]
    list_filter = ["is_active"]
    search_fields = ["name"]
    ordering = ["name"]
    actions = [activate, deactivate]

    def get_queryset(self, request: HttpRequest) -> QuerySet[City]:
        wanted = Coalesce(Subquery(GameSettings.objects.values("places")[:1]), GameSettings().places)
        cities: QuerySet[City] = super().get_queryset(request).annotate(size=Count("places"), wanted=wanted)
        return cities

    @admin.display(description="Orte", ordering="size")
    def place_count(self, city: Any) -> str:
        url = reverse("admin:cases_place_changelist", query={"city__id__exact": city.pk})
        return format_html('<a href="{}">{}</a>', url, counted(city.size, "Ort", "Orte"))

    @admin.display(description="Hinweis")
    def hint(self, city: Any) -> str:
        return format_html('<span class="shortage">{}</span>', shortage(city.size, city.wanted))

    def warning(self) -> str:
        small = City.objects.annotate(size=Count("places")).filter(is_active=True, size__lt=MIN_PLACES)
        names = listed(small.order_by("name").values_list("name", flat=True))
        return f"In {names} kann noch kein Fall spielen: Dafür braucht es {MIN_PLACES} Orte." if names else ""

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if problem := shortage(form.instance.places.count(), GameSettings.get_solo().places):
            messages.warning(request, f"{form.instance}: {problem} Der Zufall nimmt lieber eine größere Stadt.")
        if clumsy := [place for place in form.instance.places.all() if place.where == last_resort(place.name)]:
            url = reverse("admin:cases_city_change", args=[form.instance.pk])
            advice = 'Im Spiel heißt es jetzt: Bo war {}. Klingt das holprig? <a href="{}">Ändere die Ortsangabe.</a>'
            messages.info(request, format_html(advice, listed(place.where for place in clumsy), url))
