"""Campaigns in the admin. Nothing on these pages names the culprit, except to staff who may open sealed files."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from cases.admin import confirming, sealed_file
from cases.admin.editors.saga_sections import VERBATIM
from cases.admin.job_progress import JobAdmin
from cases.admin.picture_jobs import PictureJobAdmin
from cases.admin.slow_uploads import UploadsAdmin
from cases.admin.speech_jobs import voice_everything
from cases.admin.story_object_fields import DrawingField, OwnPictureField, url_of
from cases.catalogue import casting, stories
from cases.jobs import campaigns, runner
from cases.logic import variety
from cases.logic.kinds.pictures.nouns import MOST_WORDS_OF_A_MOTIVE
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.logic.spec import Impossible
from cases.logic.world import MAX_SUSPECTS, MIN_SUSPECTS
from cases.models import Animal, Campaign
from cases.models.stories import Story
from cases.providers import pictures
from cases.sagas import narrations
from cases.sagas.remaking import Voided
from cases.script.spoken import texts_of
from cases.seal import SealBroken
from common.german import counted

SPEC_FIELDS = ("story", "theme", "city", "cast", "items", "kind", "difficulty")
ORDERED_FIELDS = tuple({"kind": "puzzle", "story": "told"}.get(name, name) for name in SPEC_FIELDS)
OBJECT_FIELDS = ("drawing", "picture")
ADVICE = (
    "Eine Kampagne ist ein einzelner Fall nach deinen Wünschen, der im Spiel unter „Kampagnen“ steht. "
    "Nur der Name ist Pflicht: Was du offen lässt, wird ausgelost."
)


class CastField(forms.ModelMultipleChoiceField[Animal]):
    def label_from_instance(self, obj: Animal) -> str:
        return f"{obj} (Zeuge)" if obj.part == Animal.Part.WITNESS else obj.name


class CampaignForm(forms.ModelForm[Campaign]):
    culprit = forms.ModelChoiceField(
        Animal.objects.filter(part=Animal.Part.SUSPECT),
        label="Täter",
        required=False,
        empty_label="Zufall",
        help_text="Wird versiegelt und hier nie wieder angezeigt.",
    )
    motive = forms.CharField(
        label="Motiv",
        required=False,
        max_length=1000,
        widget=forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
        help_text=VERBATIM,
    )

    drawing = DrawingField(
        "Zeigt, worum es geht. Wählst du sie, bevor der Fall erzeugt wird, richtet sich die Geschichte nach ihr."
    )
    picture = OwnPictureField()

    class Meta:
        model = Campaign
        fields = ("name", *SPEC_FIELDS, *OBJECT_FIELDS, "is_active")
        widgets = {
            "theme": forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
            "cast": forms.CheckboxSelectMultiple,
            "items": forms.CheckboxSelectMultiple,
        }
        help_texts = {
            "kind": "Der Zufall nimmt eine, die zur Besetzung und zu den Dingen passt, aber nie den Bilderfall.",
            "story": "Eine gewählte Geschichte wird erzählt, wie sie ist, auch wenn sie pausiert.",
            "theme": "Worum es gehen soll. Das wirkt nur mit einem Claude-Schlüssel und ohne gewählte Geschichte.",
            "cast": f"{MIN_SUSPECTS} bis {MAX_SUSPECTS} Verdächtige, dazu Zeugen. "
            f"Wählst du niemanden, werden {campaigns.USUAL_SUSPECTS} ausgelost, für einen Bilderfall 4.",
        }

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("kind") == Pictures.key and len(data.get("motive", "").split()) > MOST_WORDS_OF_A_MOTIVE:
            self.add_error("motive", f"In einem Bilderfall hat das Motiv höchstens {MOST_WORDS_OF_A_MOTIVE} Wörter.")
        if "difficulty" in data and not self.errors:
            try:
                campaigns.check_story(data["story"], data["kind"])
                casting.draw_spec(
                    casting.new_seed(),
                    data["difficulty"],
                    campaigns.usual_suspects(data["kind"]),
                    cast=list(data["cast"]),
                    city=data["city"],
                    items=list(data["items"]),
                    culprit=self.secret_choices().culprit,
                    kind=data["kind"],
                )
            except Impossible as reason:
                raise forms.ValidationError(str(reason)) from reason
        return data

    def secret_choices(self) -> campaigns.SecretChoices:
        culprit = self.cleaned_data.get("culprit")
        return campaigns.SecretChoices(
            culprit=culprit.name if culprit else "", motive=self.cleaned_data.get("motive", "")
        )


def _spoken_cards(campaign: Campaign) -> int:
    with suppress(SealBroken):
        return len(narrations.recordings_for(texts_of(campaign.case.open()))) if campaign.case else 0
    return 0


@admin.register(Campaign)
class CampaignAdmin(JobAdmin, UploadsAdmin, PictureJobAdmin):
    motif = pictures.STORY
    form = CampaignForm
    list_display = ("name", "city", "puzzle", "difficulty", "state", "is_active")
    list_filter = ("difficulty", "is_active")
    search_fields = ("name", "theme")
    actions = ("order_again", "print_case", voice_everything)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return Campaign.with_progress().select_related("city", "case").defer("case__seal")

    def get_fields(self, request: HttpRequest, obj: Campaign | None = None) -> Any:
        if obj is None:
            return ("name", *SPEC_FIELDS, "culprit", "motive", *OBJECT_FIELDS, "is_active")
        file = ("file", "paper") if obj.case_id and request.user.has_perm(sealed_file.PERMISSION) else ()
        return ("name", "is_active", "state", *ORDERED_FIELDS, *OBJECT_FIELDS, *file)

    def get_fieldsets(self, request: HttpRequest, obj: Campaign | None = None) -> Any:
        return [(None, {"fields": self.get_fields(request, obj), "description": "" if obj else ADVICE})]

    def get_readonly_fields(self, request: HttpRequest, obj: Campaign | None = None) -> Any:
        return ("state", "file", "paper", *ORDERED_FIELDS) if obj else ()

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Plain choices, without Django's buttons for editing what they offer."""
        if db_field.name == "city":
            return db_field.formfield(empty_label="Wie in den Spieleinstellungen")
        if db_field.name == "story":
            told = [("", "Zufall, oder eine neue von Claude"), *stories.choices()]
            return forms.ChoiceField(label="Geschichte", choices=told, required=False, help_text=kwargs["help_text"])
        if db_field.name == "kind":
            kinds = variety.choosable_kinds().items()
            choices = [(key, f"{kind.title} ({kind.sizes[0]} bis {kind.sizes[-1]} Verdächtige)") for key, kind in kinds]
            return db_field.formfield(choices=[("", "Zufall"), *choices], **kwargs)
        if db_field.name == "cast":
            cast = Animal.objects.filter(part__in=(Animal.Part.SUSPECT, Animal.Part.WITNESS))
            return db_field.formfield(form_class=CastField, queryset=cast, **kwargs)
        if db_field.many_to_many:
            return db_field.formfield(**kwargs)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(sealed_file.page)
        return [path("<uuid:campaign_id>/akte/", view, name="cases_campaign_file"), *super().get_urls()]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.partition("__")[0] in self.list_filter

    def picture_url(self, entry: Campaign, small: bool) -> str:
        return url_of(entry.case.shown_object if entry.case else entry.chosen_object)

    def picture_facts(self, entry: Campaign) -> dict[str, object]:
        with suppress(SealBroken):
            if entry.case:
                return {"titel": entry.case.title, "tat": entry.case.open().deed}
        return {"titel": entry.name, "thema": entry.theme}

    def accept_picture(self, entry: Campaign, name: str) -> None:
        super().accept_picture(entry, name)
        campaigns.show_chosen_object(entry)

    @admin.display(description="Rätselart")
    def puzzle(self, campaign: Campaign) -> str:
        made = campaign.case.get_kind_display() if campaign.case else ""
        return campaign.get_kind_display() or (f"{made} (Zufall)" if made else "Zufall")

    @admin.display(description="Geschichte")
    def told(self, campaign: Campaign) -> str:
        story = Story.objects.filter(key=campaign.story).first()
        return str(story or ("Eine, die es nicht mehr gibt" if campaign.story else "Zufall"))

    @admin.display(description="Akte")
    def file(self, campaign: Campaign) -> str:
        return format_html(
            '<a href="{}">Zur versiegelten Akte</a>', reverse("admin:cases_campaign_file", args=[campaign.pk])
        )

    @admin.display(description="Auf Papier")
    def paper(self, campaign: Campaign) -> str:
        return format_html('<a href="{}">Fall zum Ausdrucken</a>', reverse("paper-overview", args=[campaign.pk]))

    def has_open_sealed_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(sealed_file.PERMISSION)

    @admin.action(description="Fall zum Ausdrucken", permissions=["open_sealed"])
    def print_case(self, request: HttpRequest, queryset: QuerySet[Campaign]) -> HttpResponse | None:
        if len(queryset) != 1:
            self.message_user(request, "Wähle zum Ausdrucken genau eine Kampagne.", messages.WARNING)
            return None
        return redirect("paper-overview", queryset[0].pk)

    @admin.action(description="Fall neu erzeugen (laufende Spiele behalten den alten)", permissions=["change"])
    def order_again(self, request: HttpRequest, queryset: QuerySet[Campaign]) -> HttpResponse | None:
        if not confirming.answers(request) and (spoken := sum(map(_spoken_cards, queryset))):
            page = {"title": "Fall neu erzeugen", "button": "Fall neu erzeugen", "back": request.get_full_path()}
            voided = Voided(cards=spoken, is_uncertain=True)
            return confirming.warn(self, request, voided, action="order_again", chosen=queryset, **page)
        for campaign in queryset:
            runner.start(campaign)
        self.message_user(request, f"{counted(len(queryset), 'Kampagne', 'Kampagnen')} bestellt.")
        return None

    def save_model(self, request: HttpRequest, obj: Campaign, form: Any, change: bool) -> None:
        if change:
            # The worker may have written its columns since this form was opened.
            obj.save(update_fields=["name", "is_active", *OBJECT_FIELDS])
            if set(OBJECT_FIELDS) & set(form.changed_data):
                try:
                    campaigns.show_chosen_object(obj)
                except SealBroken as reason:
                    messages.error(request, str(reason))
            return
        campaigns.seal_choices(obj, form.secret_choices())
        obj.save()
        runner.start(obj)
