"""„Bild erzeugen lassen“ for any admin whose entries have a picture."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.text import Truncator

from cases.admin import confirming
from cases.jobs.media_items import ItemSpec
from cases.models.media_jobs import JobItem, MediaJob
from cases.providers import pictures
from common.german import counted, listed

PERMISSION = "cases.order_pictures"
SLOT = "teil"
MOST_AT_ONCE = 50
WISHES_LENGTH = 1000


class WishesForm(confirming.MediaJobForm):
    wishes = forms.CharField(
        label="Wünsche",
        required=False,
        max_length=WISHES_LENGTH,
        widget=forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
        help_text="Zum Aussehen, etwa „mit rotem Schal und runder Brille“. Der Comicstil steht fest.",
    )


class PictureJobAdmin(admin.ModelAdmin[Any]):
    """Adds the list action and a form button. Override `motif` and `picture_facts` for anything but an item."""

    motif = pictures.THING

    def subject(self, entry: Any, slot: str) -> Any:
        """What a picture is of, as the methods below get it. None if the entry has no such slot."""
        return None if slot else entry

    def accept_picture(self, entry: Any, name: str) -> None:
        entry.picture = name
        entry.save(update_fields=["picture"])

    def picture_facts(self, entry: Any) -> dict[str, object]:
        return {"gegenstand": entry.name, "beschreibung": entry.description}

    def picture_url(self, entry: Any, small: bool) -> str:
        """The picture that the game shows for this entry now."""
        return str(entry.picture.url) if entry.picture else ""

    def has_paint_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(PERMISSION) and self.has_change_permission(request)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        if actions and self.has_paint_permission(request) and (paint := self.get_action("paint")):
            actions["paint"] = paint
        return actions

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.paint_view), f"{self.opts.app_label}_{self.opts.model_name}_paint"
        return [path("<str:object_id>/paint/", view, name=name), *super().get_urls()]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["may_paint"] = self.has_paint_permission(request) and not context["is_popup"]
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: str | None = None) -> HttpResponse:
        return self._redirect_to_confirmation(request, obj) or super().response_add(request, obj, post_url_continue)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return self._redirect_to_confirmation(request, obj) or super().response_change(request, obj)

    def _redirect_to_confirmation(self, request: HttpRequest, entry: Any) -> HttpResponse | None:
        if "_paint" not in request.POST:
            return None
        messages.success(request, f"„{entry}“ ist gespeichert.")
        return redirect(self.paint_url(entry))

    def paint_url(self, entry: Any, slot: str = "") -> str:
        name = f"admin:{self.opts.app_label}_{self.opts.model_name}_paint"
        return reverse(name, args=[entry.pk]) + (f"?{SLOT}={slot}" if slot else "")

    def paint_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if not self.has_paint_permission(request):
            raise PermissionDenied
        entry, slot = self.get_object(request, object_id), request.GET.get(SLOT, "")
        if entry is None or self.subject(entry, slot) is None:
            raise Http404
        return self._confirm(request, [entry], slot)

    @admin.action(description="Bild erzeugen lassen")
    def paint(self, request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
        if chosen.count() > MOST_AT_ONCE:
            messages.error(request, f"Auf einmal gehen höchstens {MOST_AT_ONCE} Bilder. Wähle weniger Einträge aus.")
            return None
        return self._confirm(request, list(chosen))

    def _confirm(self, request: HttpRequest, chosen: list[Any], slot: str = "") -> HttpResponse:
        subjects = [self.subject(entry, slot) for entry in chosen]
        form, obstacle = WishesForm(confirming.answers(request)), pictures.obstacle()
        if not obstacle and form.is_valid():
            items = [
                (JobItem(label=str(subject), entry=entry, slot=slot), self._spec(subject, form))
                for entry, subject in zip(chosen, subjects, strict=True)
            ]
            title = Truncator(listed(map(str, subjects))).chars(200)
            return confirming.to_progress(form.create(request, MediaJob.Kind.PICTURES, title, items))
        return confirming.ask(
            self,
            request,
            "pictures",
            title="Bild erzeugen lassen",
            form=form,
            obstacle=obstacle,
            fields=[form["wishes"]],
            chosen=chosen,
            action="paint",
            previews=[(subject, self.picture_url(subject, small=True)) for subject in subjects],
            amount=counted(len(chosen), "Bild", "Bilder"),
            motif=self.motif,
            model=pictures.model(),
            quality=pictures.quality(),
        )

    def _spec(self, entry: Any, form: WishesForm) -> ItemSpec:
        words = pictures.prompt(self.motif, self.picture_facts(entry), form.cleaned_data["wishes"])
        return ItemSpec(words=words, motif=self.motif.key)
