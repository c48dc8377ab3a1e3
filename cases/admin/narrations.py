"""All narrator's texts in one list. A sealed one is shown only to staff who may open sealed files."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.contenttypes.prefetch import GenericPrefetch
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse

from cases.admin import sealed_file, speech_jobs
from cases.admin.catalogue_pages import CatalogueAdmin, excerpt
from cases.admin.narration_field import Entry, NarrationField
from cases.admin.recordings import player
from cases.admin.sound_field import STYLE
from cases.models.arcs import Arc
from cases.models.recordings import Narration
from cases.models.sagas import Saga
from cases.seal import SealBroken

FITS = Q(recording__isnull=False, recorded_for=F("fingerprint"))
STATES = {"passt": FITS, "veraltet": Q(recording__isnull=False) & ~FITS, "fehlt": Q(recording=None)}
NOW_SEALED = (
    "Der Text verrät zu viel und ist deshalb versiegelt. Im Spiel fehlt der verräterische Satz, "
    "und eine Aufnahme davon wird nicht abgespielt."
)


class RecordingFilter(admin.SimpleListFilter):
    title = "Aufnahme"
    parameter_name = "aufnahme"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(state, state) for state in STATES]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(STATES.get(self.value() or "", Q()))


class NarrationForm(forms.ModelForm[Narration]):
    words = NarrationField(label="Text", rows=10)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["words"] = Entry.of(self.instance)


@admin.register(Narration)
class NarrationAdmin(CatalogueAdmin):
    form = NarrationForm
    list_display = ("belongs_to", "label", "beginning", "state", "listen")
    list_display_links = ("label",)
    list_filter = (RecordingFilter,)
    search_fields = ("label",)
    readonly_fields = ("belongs_to", "label", "wording", "state", "listen")
    actions = ("speak",)

    class Media:
        css = STYLE

    def get_queryset(self, request: HttpRequest) -> QuerySet[Narration]:
        holders = GenericPrefetch("holder", [Saga.objects.only("name"), Arc.objects.only("name")])
        return super().get_queryset(request).select_related("recording").prefetch_related(holders)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Narration | None = None) -> bool:
        if obj and (
            obj.holder is None or _fault(obj) or (obj.is_secret and not request.user.has_perm(sealed_file.PERMISSION))
        ):
            return False
        return super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Narration | None = None) -> bool:
        """A text goes with its saga or arc, whose pages ask here, and never alone."""
        page = request.resolver_match.url_name if request.resolver_match else ""
        return obj is not None and not (page or "").startswith("cases_narration_")

    def has_speak_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(speech_jobs.PERMISSION) and self.has_change_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in ("holder_id", RecordingFilter.parameter_name)

    def get_fieldsets(self, request: HttpRequest, obj: Narration | None = None) -> Any:
        about = (None, {"fields": ["belongs_to", "label"]})
        if obj is None or not self.has_change_permission(request, obj):
            return [about, (None, {"fields": ["wording", "state", "listen"]})]
        if obj.is_secret:
            return [
                about,
                ("Versiegelt: Dieser Text verrät die Lösung", {"fields": ["words"], "classes": ["collapse"]}),
            ]
        return [about, (None, {"fields": ["words"]})]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        plain = {} if self.has_change_permission(request, obj) else {"form": forms.ModelForm}
        return super().get_form(request, obj, change, **(kwargs | plain))

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        is_blind = not request.user.has_perm(sealed_file.PERMISSION)
        row = NarrationField.save(obj.holder, obj.slot, form.cleaned_data["words"], label=obj.label, is_blind=is_blind)
        if row.is_secret and not obj.is_secret:
            messages.warning(request, NOW_SEALED)

    @admin.display(description="Gehört zu")
    def belongs_to(self, row: Narration) -> str:
        return f"{row.holder._meta.verbose_name} „{row.holder}“" if row.holder else "gelöscht"

    @admin.display(description="Text")
    def wording(self, row: Narration) -> str:
        return "versiegelt" if row.is_secret else _fault(row) or row.text

    @admin.display(description="Text")
    def beginning(self, row: Narration) -> str:
        return excerpt(self.wording(row))

    @admin.display(description="Aufnahme")
    def state(self, row: Narration) -> str:
        if row.recording is None:
            return "fehlt"
        return (
            "veraltet"
            if row.is_stale
            else f"{'gesprochen' if row.recording.speaker else 'eigene'}, {row.recording.length}"
        )

    @admin.display(description="Anhören")
    def listen(self, row: Narration) -> str:
        return player(row.recording) if row.recording and not row.is_secret else ""

    @admin.action(description="Sprechen lassen", permissions=["speak"])
    def speak(self, request: HttpRequest, chosen: QuerySet[Narration]) -> HttpResponse | None:
        return speech_jobs.confirm(self, request, chosen, with_cards=False)


def _fault(row: Narration) -> str:
    try:
        row.text  # noqa: B018 (opens the seal)
    except SealBroken as reason:
        return str(reason)
    return ""
