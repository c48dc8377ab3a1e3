from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html
from solo.admin import SingletonModelAdmin

from cases.admin import speech_jobs
from cases.admin.catalogue_fields import PictureField, Slider
from cases.admin.catalogue_pages import STYLE
from cases.admin.cities import shortage
from cases.admin.slow_uploads import UploadsAdmin
from cases.admin.sound_field import SoundField
from cases.logic.world import MAX_PLACES, MIN_PLACES
from cases.media.pictures.reading import TITLE_SIZE
from cases.models import GameSettings
from cases.script.spoken import PROLOGUE
from common.admin_pages import render_page


class SettingsForm(forms.ModelForm[GameSettings]):
    title_picture = PictureField(TITLE_SIZE, "Für den Startbildschirm, am besten hochkant.", "Eigenes Titelbild")
    music = SoundField(
        label="Hintergrundmusik", unset_label=None, speaker=False, help_text="Läuft leise beim Ermitteln."
    )
    entrance_sound = SoundField(
        label="Auftritt eines neuen Tiers",
        unset_label="Das eingebaute Stück",
        help_text="Gilt, wenn weder die Saga noch das Tier darin einen eigenen Ton hat.",
    )
    prologue = SoundField(
        label="Prolog",
        unset_label="Das eingebaute Stück",
        speaker=False,
        help_text=f"Eine eigene Aufnahme ersetzt Musik und Sprecher. In ihrem Takt erscheint: „{' '.join(PROLOGUE)}“ "
        "Nach etwa 30 Sekunden wird sie ausgeblendet.",
    )
    title_song = SoundField(
        label="Titelsong",
        unset_label="Das eingebaute Stück",
        speaker=False,
        help_text="Läuft im Intro eines Falls. Die Tafeln richten sich nach seiner Länge, ein kurzer wiederholt sich.",
    )
    winner_tune = SoundField(
        label="Siegermelodie",
        unset_label="Das eingebaute Stück",
        speaker=False,
        help_text="Nach einem gelösten Fall, einem gewonnenen Prozess oder Kampf.",
    )

    class Meta:
        widgets = {
            "places": Slider(MIN_PLACES, MAX_PLACES),
            "accusations": Slider(1, 5),
            "starting_suspicion": Slider(0, 100),
        }
        help_texts = {
            "places": "Hat die Stadt weniger Orte, spielt der Fall an allen.",
            "tone": "So reden die Tiere.",
            "accusations": "So oft darf man beschuldigen, bevor der Fall verloren ist.",
            "starting_suspicion": "Hier steht die Verdachtsanzeige jedes Tiers am Anfang, in Prozent.",
            "weather": "Der Zufall wählt eine Wetterlage pro Fall.",
        }

    def clean_city(self) -> Any:
        city = self.cleaned_data["city"]
        if city and (problem := shortage(city.places.count(), MIN_PLACES)):
            raise forms.ValidationError(problem)
        return city


@admin.register(GameSettings)
class GameSettingsAdmin(SingletonModelAdmin, UploadsAdmin):
    form = SettingsForm
    change_form_template = "admin/cases/game_settings.html"
    readonly_fields = ["preview"]
    fieldsets = [
        ("Fall", {"fields": ["city", "places", "accusations", "starting_suspicion"]}),
        ("Stimmung", {"fields": ["intro", "tone", "weather", "preview", "title_picture"]}),
        ("Ton", {"fields": ["prologue", "title_song", "music", "winner_tune", "entrance_sound"]}),
    ]

    class Media:
        css = STYLE

    @admin.display(description="Titelbild")
    def preview(self, settings: GameSettings) -> str:
        # Read afresh: after a refused form, `settings` holds a picture that was never stored.
        picture = GameSettings.get_solo().title_picture
        return format_html('<img class="preview" src="{}" alt="Titelbild">', picture.url) if picture else "gezeichnet"

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_foreignkey(db_field, request, empty_label="Zufall", help_text="", **kwargs)

    def save_model(self, request: HttpRequest, obj: GameSettings, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.city and (problem := shortage(obj.city.places.count(), obj.places)):
            messages.warning(request, f"{obj.city}: {problem}")

    def get_urls(self) -> list[URLPattern]:
        reset = path("reset/", self.admin_site.admin_view(self.reset_view), name="cases_gamesettings_reset")
        voice = path("prolog/", self.admin_site.admin_view(self.voice_view), name="cases_gamesettings_voice")
        return [reset, voice, *super().get_urls()]

    def voice_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        chosen = GameSettings.objects.filter(pk=GameSettings.get_solo().pk)
        page = speech_jobs.confirm(self, request, chosen, with_cards=False)
        return page or redirect("admin:cases_gamesettings_change")

    def reset_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            defaults = GameSettings()
            defaults.save()
            self.log_change(request, defaults, "Zurückgesetzt.")
            messages.success(request, "Die Spieleinstellungen sind wieder wie am Anfang.")
            return redirect("admin:cases_gamesettings_change")
        context = {"title": "Einstellungen zurücksetzen", "opts": self.opts}
        return render_page(request, "cases/game_settings_reset.html", context)
