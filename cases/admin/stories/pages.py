from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from cases.admin.catalogue_pages import CatalogueAdmin, activate, deactivate, tell_changed
from cases.admin.picture_jobs import PictureJobAdmin
from cases.admin.stories import preview
from cases.admin.stories.form import FIELDS, BuiltInForm, StoryForm
from cases.admin.stories.home_form import ROWS_SHOWN, HomeForm
from cases.admin.story_object_fields import url_of
from cases.catalogue import stories
from cases.logic.kinds import all_kinds
from cases.logic.kit import fill
from cases.logic.own_stories.words import BLANKS
from cases.logic.spec import Impossible
from cases.models.stories import OWN, Story
from cases.providers import claude, pictures, suggesting
from cases.sagas.logic import story_objects
from common.admin_pages import render_page

TO_MAKE_A_CASE = ("cases.add_campaign", "cases.add_animal", "cases.add_city", "cases.add_place")
COPIED = "Das ist deine Kopie. Sie pausiert, bis du unten den Haken bei „spielt mit“ setzt."


@admin.register(Story)
class StoryAdmin(CatalogueAdmin, PictureJobAdmin):
    motif = pictures.STORY
    form = StoryForm
    list_display = ("thumbnail", "title", "is_active", "origin", "kinds")
    list_display_links = ("thumbnail", "title")
    list_filter = ("is_active",)
    search_fields = ("name", "thing")
    actions = (activate, deactivate, "copy")
    ordering = (Case(When(key__startswith=OWN, then=0), default=1).asc(), "name")

    class Media:
        css = {"all": ["cases/admin/stories.css"]}
        js = [forms.Script("cases/admin/stories.js", type="module")]

    def warning(self) -> str:
        if not (playing := stories.playing()):
            return stories.ALL_PAUSED
        served = stories.kinds_served(playing)
        return " ".join(
            f"Für „{kind.title}“ spielt keine mit." for key, kind in all_kinds().items() if key not in served
        )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("vorschau/", view(require_POST(self.preview_view)), name="cases_story_preview"),
            path("vorschlaege/", view(require_POST(self.suggestions_view)), name="cases_story_suggestions"),
            path("<int:story_id>/fall/", view(self.case_view), name="cases_story_case"),
            *super().get_urls(),
        ]

    def get_fields(self, request: HttpRequest, obj: Story | None = None) -> Any:
        return ("is_active",) if obj and not obj.is_own else FIELDS

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        is_guided = obj is None or (obj.is_own and self.has_change_permission(request, obj))
        return super().get_form(request, obj, change, **kwargs | {"form": StoryForm if is_guided else BuiltInForm})

    def has_delete_permission(self, request: HttpRequest, obj: Story | None = None) -> bool:
        return (obj is None or obj.is_own) and super().has_delete_permission(request, obj)

    def subject(self, entry: Story, slot: str) -> Story | None:
        return entry if entry.is_own and not slot else None

    @admin.action(description="Bild erzeugen lassen")
    def paint(self, request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
        if chosen.exclude(key__startswith=OWN).exists():
            messages.error(request, "Eingebaute Geschichten behalten ihre Zeichnung. Kopiere sie zuerst.")
            return None
        return PictureJobAdmin.paint(self, request, chosen)

    def picture_url(self, entry: Story, small: bool) -> str:
        kit = None if entry.is_own else entry.kit()
        return url_of(story_objects.chosen(kit.drawing if kit else entry.drawing, entry.picture_url))

    def picture_facts(self, entry: Story) -> dict[str, object]:
        kit = entry.kit()
        return {"titel": str(entry), "tat": fill(kit.deed, tatort="hier", stadt="der Stadt") if kit else ""}

    @admin.display(description="Bild")
    def thumbnail(self, story: Story) -> str:
        url = self.picture_url(story, small=True)
        return format_html('<img class="thumbnail" src="{}" alt="{}" loading="lazy">', url, story) if url else "ohne"

    @admin.display(description="Titel", ordering="name")
    def title(self, story: Story) -> str:
        return str(story)

    @admin.display(description="Herkunft")
    def origin(self, story: Story) -> str:
        return "eigene" if story.is_own else "eingebaut"

    @admin.display(description="Rätselarten")
    def kinds(self, story: Story) -> str:
        kit = story.kit()
        return " · ".join(kind.title for kind in all_kinds().values() if kit and kind.is_served_by(kit)) or "keine"

    @admin.action(description="Kopieren", permissions=["add"])
    def copy(self, request: HttpRequest, chosen: QuerySet[Story]) -> HttpResponse | None:
        copies = [self._copy(request, story) for story in list(chosen)]
        if len(copies) == 1:
            return self._open_copy(request, copies[0])
        tell_changed(request, chosen, len(copies), "kopiert. Die Kopien pausieren noch")
        return None

    def _copy(self, request: HttpRequest, story: Story) -> Story:
        self.log_addition(request, copy := stories.copy(story), "Kopiert.")
        return copy

    def _open_copy(self, request: HttpRequest, copy: Story) -> HttpResponse:
        messages.success(request, COPIED)
        return redirect("admin:cases_story_change", copy.pk)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form, stored = context["adminform"].form, Story.objects.filter(pk=context["object_id"] or 0).first()
        story = _as_typed(request, stored) if request.method == "POST" and isinstance(form, StoryForm) else stored
        context |= {
            "title": str(stored or "Eigene Geschichte"),
            "subtitle": None,
            "is_guided": isinstance(form, StoryForm),
            "preview": preview.of(story or Story(), has_picture=_has_picture(request, stored)),
            "may_make_case": request.user.has_perms(TO_MAKE_A_CASE),
            "may_suggest": isinstance(form, StoryForm) and async_to_sync(claude.is_available)(),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: str | None = None) -> HttpResponse:
        return self._go_on(request, obj) or super().response_add(request, obj, post_url_continue)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return self._go_on(request, obj) or super().response_change(request, obj)

    def _go_on(self, request: HttpRequest, story: Story) -> HttpResponse | None:
        if "_copy" in request.POST and self.has_add_permission(request):
            return self._open_copy(request, self._copy(request, story))
        if "_case" in request.POST:
            messages.success(request, f"„{story}“ ist gespeichert.")
            return redirect("admin:cases_story_case", story.pk)
        return None

    def _check_writer(self, request: HttpRequest) -> None:
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied

    def preview_view(self, request: HttpRequest) -> HttpResponse:
        self._check_writer(request)
        stored = Story.own().filter(key=request.GET.get("story", "").replace("\0", "")).first()
        shown = preview.of(_as_typed(request, stored), has_picture=_has_picture(request, stored))
        notes = {name: shown.problems.get(name, "") for name in BLANKS}
        return TemplateResponse(request, "admin/cases/story/check.html", {"preview": shown, "notes": notes})

    def suggestions_view(self, request: HttpRequest) -> HttpResponse:
        self._check_writer(request)
        typed = _as_typed(request, None).typed
        offered: dict[str, str] = {}
        if not any(text.strip() for text in typed.values()):
            cause = "Schreib zuerst einen Titel, damit Claude weiß, worum es geht."
        elif not suggesting.empty_blanks(typed):
            cause = "Es ist kein Feld mehr leer."
        else:
            offered, cause = async_to_sync(claude.suggest_words)(typed)
        context = {"offers": {name: offered.get(name, "") for name in BLANKS}, "count": len(offered), "cause": cause}
        return TemplateResponse(request, "admin/cases/story/suggestions.html", context)

    def case_view(self, request: HttpRequest, story_id: int) -> HttpResponse:
        if not (
            request.user.has_perms(TO_MAKE_A_CASE)
            and (self.has_view_permission(request) or self.has_add_permission(request))
        ):
            raise PermissionDenied
        story = get_object_or_404(Story, pk=story_id)
        if not story.kit():
            messages.error(request, "Der Geschichte fehlt noch etwas. Speichere sie, dann siehst du, was.")
            return redirect("admin:cases_story_change", story.pk)
        form = HomeForm(story, *((request.POST, request.FILES) if request.method == "POST" else ()))
        if form.is_valid():
            try:
                campaign = form.save()
            except Impossible as reason:
                form.add_error(None, str(reason))
            else:
                self.log_addition(request, campaign, "Aus einer Geschichte angelegt.")
                return redirect("admin:cases_campaign_change", campaign.pk)
        context = {"title": "Wo spielt es, und wer ist verdächtig?", "story": story, "form": form, "opts": self.opts}
        return render_page(request, "cases/story/case.html", context | {"media": self.media, "shown": ROWS_SHOWN})


def _as_typed(request: HttpRequest, stored: Story | None) -> Story:
    """Unchecked and unsaved."""
    typed = {name: request.POST.get(name, "") for name in (*BLANKS, "drawing")}
    return Story(basis=stored.basis if stored else "", **typed)


def _has_picture(request: HttpRequest, stored: Story | None) -> bool:
    """A preview is sent no file, but a placeholder under its name."""
    is_kept = bool(stored and stored.picture) and "picture-clear" not in request.POST
    return is_kept or "picture" in request.FILES or bool(request.POST.get("picture"))
