from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

from cases.admin.catalogue_fields import PictureField, other_names, refuse_namesake
from cases.admin.catalogue_pages import PicturedAdmin, PictureFilter, excerpt
from cases.admin.picture_jobs import PictureJobAdmin
from cases.catalogue.where import last_resort, suggest_where
from cases.media.art.scenery import scene_url
from cases.media.pictures.reading import PLACE_SIZE
from cases.models import Place
from cases.providers import pictures
from cases.tables.kinds import PLACES


class WhereForm(forms.ModelForm[Place]):
    class Meta:
        help_texts = {
            "where": "Passt in „Bo war …“, etwa „auf dem Markusplatz“. Bleibt sie leer, wird eine vorgeschlagen.",
            "atmosphere": "Was man dort sieht, hört und riecht. Name und Atmosphäre bestimmen die Zeichnung.",
        }

    def clean(self) -> dict[str, Any]:
        super().clean()
        cleaned = self.cleaned_data
        if (name := cleaned.get("name")) and "where" in cleaned:
            # A suggestion follows its place through a renaming; the admin's own words stay.
            former = self.instance.name
            is_outdated = self.instance.pk and cleaned["where"] in (suggest_where(former), last_resort(former))
            if not cleaned["where"] or (is_outdated and "where" not in self.changed_data):
                cleaned["where"] = suggest_where(name)
        return cleaned


class PlaceForm(WhereForm):
    picture = PictureField(PLACE_SIZE, "Am besten im Querformat, mit dem Wichtigsten in der Mitte.")

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if "name" in cleaned and "city" in cleaned:
            try:
                refuse_namesake(cleaned["name"], other_names(cleaned["city"].places.all(), self.instance.pk))
            except ValidationError as error:
                self.add_error("name", error)
        return cleaned


@admin.register(Place)
class PlaceAdmin(PicturedAdmin, PictureJobAdmin):
    kind = PLACES
    motif = pictures.PLACE
    form = PlaceForm
    fields = ["city", "name", "where", "atmosphere", "preview", "picture"]
    list_display = ["thumbnail", "name", "city", "where", "about"]
    list_filter = ["city", PictureFilter]
    search_fields = ["name", "city__name", "atmosphere"]
    actions = ["export", "remove_pictures"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Place]:
        return super().get_queryset(request).select_related("city")

    def picture_url(self, entry: Place, small: bool) -> str:
        return scene_url(entry.copy(), entry.city.name)

    def picture_facts(self, entry: Place) -> dict[str, object]:
        return {"ort": entry.name, "stadt": entry.city.name, "atmosphäre": entry.atmosphere}

    @admin.display(description="Atmosphäre")
    def about(self, place: Place) -> str:
        return excerpt(place.atmosphere)
