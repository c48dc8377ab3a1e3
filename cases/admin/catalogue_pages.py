"""What the catalogue's lists and forms have in common."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.utils.text import Truncator

from cases.admin.picture_upload import upload_pictures
from cases.admin.slow_uploads import UploadsAdmin
from cases.admin.starter_entries import may_restore, restore_view
from cases.admin.table_import import import_view, may_import
from cases.models.catalogue import Named
from cases.tables.kinds import Kind
from cases.tables.store import export_table
from common.german import counted

STYLE = {"all": ["cases/admin/catalogue.css"]}
RENAMED = "Fertige Sagas und Kampagnen behalten im Spiel den alten Namen, bis du sie noch einmal erzeugst."


def excerpt(text: str) -> str:
    return Truncator(text).chars(90)


def tell_changed(request: HttpRequest, entries: QuerySet[Any], count: int, outcome: str) -> None:
    names = entries.model._meta
    messages.success(request, f"{counted(count, str(names.verbose_name), str(names.verbose_name_plural))}: {outcome}.")


@admin.action(description="Mitspielen lassen", permissions=["change"])
def activate(page: admin.ModelAdmin[Any], request: HttpRequest, entries: QuerySet[Any]) -> None:
    tell_changed(request, entries, entries.update(is_active=True), "ab jetzt dabei")


@admin.action(description="Pausieren lassen", permissions=["change"])
def deactivate(page: admin.ModelAdmin[Any], request: HttpRequest, entries: QuerySet[Any]) -> None:
    tell_changed(request, entries, entries.update(is_active=False), "in neuen Fällen nicht mehr dabei")


class PictureFilter(admin.SimpleListFilter):
    title = "Bild"
    parameter_name = "bild"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("eigenes", "eigenes Bild"), ("gezeichnet", "gezeichnet")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        choices = {"eigenes": queryset.exclude(picture=""), "gezeichnet": queryset.filter(picture="")}
        return choices.get(self.value() or "", queryset)


class CatalogueAdmin(UploadsAdmin):
    formfield_overrides = {models.TextField: {"widget": forms.Textarea({"rows": 4, "class": "vLargeTextField"})}}

    class Media:
        css = STYLE

    def warning(self) -> str:
        """Shown above the list when the entries are not enough to play with."""
        return ""

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if request.method == "GET" and self.has_view_or_change_permission(request) and (warning := self.warning()):
            messages.warning(request, warning)
        return super().changelist_view(request, extra_context)


class RestorableAdmin(CatalogueAdmin):
    """For lists that can get their starter entries back."""

    kind: Kind
    change_list_template = "admin/cases/catalogue_list.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(lambda request: restore_view(request, self, self.kind))
        return [path("starter/", view, name=f"cases_{self.opts.model_name}_starter"), *super().get_urls()]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and form and isinstance(obj, Named) and "name" in form.changed_data:
            messages.info(request, RENAMED)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(
            request, {"may_restore": may_restore(request, self.kind)} | (extra_context or {})
        )


class PreviewAdmin(CatalogueAdmin):
    """For entries that have a picture, their own or a drawn one."""

    list_display_links = ["thumbnail", "name"]
    readonly_fields = ["preview"]

    def picture_url(self, entry: Any, small: bool) -> str:
        raise NotImplementedError

    @admin.display(description="Bild")
    def thumbnail(self, entry: Any) -> str:
        url = self.picture_url(entry, small=True)
        return format_html('<img class="thumbnail" src="{}" alt="{}" loading="lazy">', url, entry.name)

    @admin.display(description="Im Spiel")
    def preview(self, entry: Any) -> str:
        # Read afresh: after a refused form, `entry` holds a picture that was never stored.
        stored = self.model.objects.filter(pk=entry.pk).first()
        if stored is None:
            return "Ohne eigenes Bild zeichnet das Spiel eines."
        return format_html('<img class="preview" src="{}" alt="{}">', self.picture_url(stored, small=False), stored)

    @admin.action(description="Eigene Bilder entfernen", permissions=["change"])
    def remove_pictures(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        tell_changed(request, entries, entries.exclude(picture="").update(picture=""), "wieder gezeichnet")


class PicturedAdmin(PreviewAdmin, RestorableAdmin):
    """For entries that can also be imported from and exported to a spreadsheet."""

    @admin.action(description="Als Tabelle exportieren (CSV)", permissions=["view"])
    def export(self, request: HttpRequest, entries: QuerySet[Any]) -> HttpResponse:
        return HttpResponse(
            export_table(entries, self.kind),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": content_disposition_header(True, f"{self.kind.plural.lower()}.csv")},
        )

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view, f"cases_{self.opts.model_name}"
        return [
            path("import/", view(lambda request: import_view(request, self, self.kind)), name=f"{name}_import"),
            path("pictures/", view(lambda request: upload_pictures(request, self)), name=f"{name}_pictures"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        context = {"may_import": may_import(request, self), "may_upload": self.has_change_permission(request)}
        return super().changelist_view(request, context | (extra_context or {}))
