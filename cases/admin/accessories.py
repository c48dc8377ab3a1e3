from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html_join

from cases.admin.catalogue_fields import NamedForm, PictureField
from cases.admin.catalogue_pages import PictureFilter, PreviewAdmin
from cases.admin.picture_jobs import PictureJobAdmin
from cases.logic.accessory_effects import EFFECTS, PROMISES
from cases.media.art.wares import accessory_url
from cases.media.pictures.reading import ITEM_SIZE
from cases.models.wares import Accessory


class AccessoryForm(NamedForm):
    picture = PictureField(ITEM_SIZE, "Am schönsten quadratisch und freigestellt.")

    class Meta:
        help_texts = {
            "description": "Ein Satz fürs Schaufenster. Die Wirkung erklärt das Spiel selbst.",
            "effect": format_html_join("", "<b>{}:</b> {}<br>", ((EFFECTS[key], PROMISES[key]) for key in EFFECTS)),
            "price": "In Talern. Ein Fall bringt bis zu 100, eine Saga 500.",
            "is_active": "Ohne Haken wird es weder verkauft noch verschenkt. Wer es schon hat, kann es aufbrauchen.",
        }


@admin.register(Accessory)
class AccessoryAdmin(PictureJobAdmin, PreviewAdmin):
    form = AccessoryForm
    fields = ["name", "description", "effect", "price", "is_active", "preview", "picture"]
    list_display = ["thumbnail", "name", "effect", "price", "is_active"]
    list_editable = ["price", "is_active"]
    list_filter = ["is_active", "effect", PictureFilter]
    search_fields = ["name", "description"]
    actions = ["remove_pictures"]

    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> Any:
        price = forms.NumberInput({"class": "vIntegerField", "aria-label": "Preis"})
        widgets = {"price": price, "is_active": forms.CheckboxInput({"aria-label": "Im Laden"})}
        return super().get_changelist_formset(request, widgets=widgets, **kwargs)

    def picture_url(self, entry: Accessory, small: bool) -> str:
        return accessory_url(entry)
