from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from cases.admin.catalogue_fields import NamedForm
from cases.admin.catalogue_pages import CatalogueAdmin
from cases.admin.figure_preview import PreviewMedia, figure_preview
from cases.admin.slow_uploads import once
from cases.media.figures import intake, shrinking, specs
from cases.media.figures.glb import MEGABYTE, BadModel, TooHeavy
from cases.media.figures.intake import Accepted, accept, megabytes
from cases.models.figures import Model3D
from common.chosen_files import MENDABLE, ChosenFileField
from common.file_bytes import FileBytes
from common.german import number

LEVELS = [("normal", "Abspecken (empfohlen)"), ("small", "Stark abspecken"), ("", "So lassen, wie es ist")]
HEAVY_TEXTURES = 24 * MEGABYTE


def _accepted(upload: Any, kind: str, level: str) -> Accepted:
    try:
        return accept(FileBytes(upload), kind, level)
    except BadModel as refusal:
        raise ValidationError(str(refusal), MENDABLE if isinstance(refusal, TooHeavy) else None) from None


class Model3DForm(NamedForm):
    upload = ChosenFileField(
        label="GLB-Datei",
        required=False,
        widget=forms.FileInput({"accept": ".glb,model/gltf-binary"}),
        help_text=f"Bis {intake.MAX_UPLOAD_BYTES // MEGABYTE} MB, mit eingebetteten Texturen.",
    )
    level = forms.ChoiceField(label="Schwere Dateien", choices=LEVELS, initial="normal", required=False)

    class Meta:
        help_texts = {"name": "Ein Baustein namens „Tankstelle“ wird in jeder Stadt Wimpys Garage."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["upload"].required = not self.instance.pk
        self.fields["level"].help_text = (
            "Verkleinert Texturen und rechnet Dreiecke herunter. Das kann eine Minute dauern."
            if shrinking.gltfpack()
            else "Verkleinert die Texturen. Für weniger Dreiecke muss gltfpack auf dem Server installiert sein."
        )

    def clean(self) -> None:
        super().clean()
        upload, level = self.cleaned_data.get("upload"), self.cleaned_data.get("level")
        kind = self.instance.kind if self.instance.pk else self.cleaned_data.get("kind")
        if upload and kind and level is not None:
            try:
                self.cleaned_data["upload"] = once(upload, (kind, level), lambda: _accepted(upload, kind, level))
            except ValidationError as refusal:
                self.add_error("upload", refusal)


@admin.register(Model3D)
class Model3DAdmin(CatalogueAdmin):
    form = Model3DForm
    Media = PreviewMedia  # type: ignore[assignment]
    list_display = ["name", "kind", "cost", "used_by"]
    when_empty = (
        "Tiere, Autos und Häuser baut das Spiel selbst. "
        "Wenn du ein eigenes Modell als GLB-Datei hast, füge es hier hinzu."
    )
    list_filter = ["kind"]
    search_fields = ["name"]
    actions = ["shrink", "shrink_hard"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Model3D]:
        return super().get_queryset(request).prefetch_related("animal_set", "car_set")

    def get_urls(self) -> list[URLPattern]:
        return [path("<int:pk>/file/", self.admin_site.admin_view(_file_of)), *super().get_urls()]

    def get_fields(self, request: HttpRequest, obj: Model3D | None = None) -> Any:
        editing = obj is None or self.has_change_permission(request, obj)
        return ["name", "kind", *(["upload", "level"] * editing), "preview", *(["cost", "used_by"] if obj else [])]

    def get_readonly_fields(self, request: HttpRequest, obj: Model3D | None = None) -> Any:
        # Animals, cars and towns rely on the kind of what they chose.
        return ["preview", "cost", "used_by", *(["kind"] if obj else [])]

    def save_model(self, request: HttpRequest, obj: Model3D, form: Any, change: bool) -> None:
        if accepted := form.cleaned_data["upload"]:
            _store(request, obj, accepted)
        else:
            obj.save()

    def delete_model(self, request: HttpRequest, obj: Model3D) -> None:
        _discard_file(obj)
        obj.delete()

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Model3D]) -> None:
        for model in queryset:
            self.delete_model(request, model)

    @admin.display(description="Vorschau")
    def preview(self, model: Model3D) -> str:
        spec = specs.car(None) | {"url": model.file.url if model.pk else "", "size": 1}
        return figure_preview(model.kind if model.pk else "", spec)

    @admin.display(description="Aufwand", ordering="triangles")
    def cost(self, model: Model3D) -> str:
        budget = intake.TRIANGLE_BUDGETS[model.kind] * intake.MARGIN
        is_heavy = model.triangles > budget or model.texture_bytes > HEAVY_TEXTURES
        return (
            f"{number(model.triangles)} Dreiecke · {megabytes(model.texture_bytes)} Texturspeicher · "
            f"{megabytes(model.file_bytes)} Datei{' – schwer für ein Handy' if is_heavy else ''}"
        )

    @admin.display(description="Gehört zu")
    def used_by(self, model: Model3D) -> str:
        users = [*model.animal_set.all(), *model.car_set.all()]
        return "Wimpys Garage" if model.is_garage else ", ".join(map(str, users)) or "–"

    @admin.action(description="Abspecken", permissions=["change"])
    def shrink(self, request: HttpRequest, models: QuerySet[Model3D], level: str = "normal") -> None:
        for model in models:
            try:
                with model.file.open() as file:
                    accepted = accept(FileBytes(file), model.kind, level, was_stored=True)
            except OSError:
                messages.error(request, f"{model}: Die Datei fehlt. Lade sie noch einmal hoch.")
            except BadModel as refusal:
                messages.error(request, f"{model}: {refusal}")
            else:
                if accepted.saving or accepted.is_recoloured:
                    _store(request, model, accepted)
                    self.log_change(request, model, "Abgespeckt.")
                else:
                    messages.info(request, f"{model} bleibt, wie es ist.")
        if not shrinking.gltfpack():
            messages.warning(request, "Ohne gltfpack auf dem Server werden nur die Texturen kleiner.")

    @admin.action(description="Stark abspecken", permissions=["change"])
    def shrink_hard(self, request: HttpRequest, models: QuerySet[Model3D]) -> None:
        self.shrink(request, models, "small")


def _file_of(request: HttpRequest, pk: int) -> HttpResponse:
    """Serves a model's file by its id, which is all that a form's preview knows."""
    return redirect(get_object_or_404(Model3D, pk=pk).file.url)


@transaction.atomic
def _store(request: HttpRequest, model: Model3D, accepted: Accepted) -> None:
    _discard_file(model)
    accepted.put_into(model)
    model.save()
    if accepted.saving:
        messages.success(request, f"{model} abgespeckt: {accepted.saving}")
    if accepted.is_recoloured:
        messages.info(request, f"{model}: Die Farben standen in Materialien einer alten Art und sind umgerechnet.")


def _discard_file(model: Model3D) -> None:
    if name := model.file.name:
        transaction.on_commit(partial(default_storage.delete, name))
