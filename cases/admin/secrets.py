from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cases.admin.catalogue_pages import CatalogueAdmin, tell_changed
from cases.models import Secret


class SecretForm(forms.ModelForm[Secret]):
    class Meta:
        widgets = {"text": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}
        help_texts = {
            "text": "Was ein Tier zugibt, wenn es beim Flunkern ertappt wird: harmlos und in der Ich-Form.",
            "stat": "Tiere mit viel davon bekommen dieses Geheimnis eher. Leer passt es zu allen.",
        }

    def clean_text(self) -> str:
        return " ".join(self.cleaned_data["text"].split())


@admin.register(Secret)
class SecretAdmin(CatalogueAdmin):
    form = SecretForm
    fields = ["text", "stat"]
    list_display = ["text", "stat"]
    list_filter = ["stat"]
    search_fields = ["text"]
    ordering = ["text"]
    empty_value_display = "passt zu allen"
    actions = ["suit_all"]

    @admin.action(description="Zu allen Tieren passen lassen", permissions=["change"])
    def suit_all(self, request: HttpRequest, secrets: QuerySet[Secret]) -> None:
        tell_changed(request, secrets, secrets.update(stat=""), "ab jetzt für alle Tiere")
