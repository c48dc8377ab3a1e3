"""„Bild erzeugen lassen“ for any admin whose model has a `picture`."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.text import Truncator

from cases.admin import ordering
from cases.jobs.commissions import Wish
from cases.models.commissions import Commission, Piece
from cases.providers import pictures
from common.german import counted, listed

PERMISSION = "cases.order_pictures"
MOST_AT_ONCE = 50
WISHES_LENGTH = 1000


class WishesForm(ordering.OrderForm):
    wishes = forms.CharField(
        label="Wünsche",
        required=False,
        max_length=WISHES_LENGTH,
        widget=forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
        help_text="Zum Aussehen, etwa „mit rotem Schal und runder Brille“. Der Comicstil steht fest.",
    )


class PaintableAdmin(admin.ModelAdmin[Any]):
    """Adds the action, and a button to the form. As it stands it paints a thing, from `name` and `description`."""

    motif = pictures.THING

    def picture_facts(self, entry: Any) -> dict[str, object]:
        return {"gegenstand": entry.name, "beschreibung": entry.description}

    def picture_url(self, entry: Any, small: bool) -> str:
        """What the game shows now."""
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
        return self._on_to_painting(request, obj) or super().response_add(request, obj, post_url_continue)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return self._on_to_painting(request, obj) or super().response_change(request, obj)

    def _on_to_painting(self, request: HttpRequest, entry: Any) -> HttpResponse | None:
        if "_paint" not in request.POST:
            return None
        messages.success(request, f"„{entry}“ ist gespeichert.")
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_paint", entry.pk)

    def paint_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if not self.has_paint_permission(request):
            raise PermissionDenied
        if (entry := self.get_object(request, object_id)) is None:
            raise Http404
        return self._confirm(request, [entry])

    @admin.action(description="Bild erzeugen lassen")
    def paint(self, request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
        if chosen.count() > MOST_AT_ONCE:
            messages.error(request, f"Auf einmal gehen höchstens {MOST_AT_ONCE} Bilder. Wähle weniger Einträge aus.")
            return None
        return self._confirm(request, list(chosen))

    def _confirm(self, request: HttpRequest, chosen: list[Any]) -> HttpResponse:
        form, obstacle = WishesForm(ordering.answers(request)), pictures.obstacle()
        if not obstacle and form.is_valid():
            wanted = [(Piece(label=str(entry), entry=entry), self._wish(entry, form)) for entry in chosen]
            title = Truncator(listed(map(str, chosen))).chars(200)
            return ordering.watch(form.place(request, Commission.Kind.PICTURES, title, wanted))
        return ordering.ask(
            self,
            request,
            "pictures",
            title="Bild erzeugen lassen",
            form=form,
            obstacle=obstacle,
            fields=[form["wishes"]],
            chosen=chosen,
            action="paint",
            previews=[(entry, self.picture_url(entry, small=True)) for entry in chosen],
            amount=counted(len(chosen), "Bild", "Bilder"),
            motif=self.motif,
            model=pictures.model(),
            quality=pictures.quality(),
        )

    def _wish(self, entry: Any, form: WishesForm) -> Wish:
        words = pictures.prompt(self.motif, self.picture_facts(entry), form.cleaned_data["wishes"])
        return Wish(words=words, motif=self.motif.key)
