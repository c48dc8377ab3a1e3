from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.datastructures import MultiValueDict
from django.utils.html import format_html
from django.utils.http import content_disposition_header, urlsafe_base64_encode
from django.utils.text import slugify
from solo.admin import SingletonModelAdmin

from common.admin_pages import render_page
from common.german import counted
from games.cards.decks.capacity import seats_served, size_hint
from games.cards.decks.errors import DeckError
from games.cards.decks.store import export_deck, import_deck
from games.cards.forms import DeckForm, ImportForm
from games.cards.models import CardsSettings, Deck

admin.site.register(CardsSettings, SingletonModelAdmin)


@admin.register(Deck)
class DeckAdmin(admin.ModelAdmin[Deck]):
    form = DeckForm
    list_display = ["name", "question_count", "answer_count", "enough_for", "is_active", "download"]
    list_filter = ["is_active"]
    search_fields = ["name"]

    class Media:
        css = {"all": ["cards/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        large_table = Exists(CardsSettings.objects.filter(large_table=True))
        return super().get_queryset(request).defer("questions", "answers").annotate(large_table=large_table)

    @admin.display(description="Reicht für")
    def enough_for(self, deck: Any) -> str:
        seats = seats_served(deck.question_count, deck.answer_count, deck.large_table)
        return f"{seats} Spieler" if seats else "zu klein"

    @admin.display(description="Export")
    def download(self, deck: Deck) -> str:
        return format_html('<a href="{}">Herunterladen</a>', reverse("admin:cards_deck_export", args=[deck.pk]))

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("import/", view(self.import_view), name="cards_deck_import"),
            path("<int:pk>/export/", view(self.export_view), name="cards_deck_export"),
            *super().get_urls(),
        ]

    def has_import_permission(self, request: HttpRequest) -> bool:
        """An import makes a deck or adds to one, depending on a name that may be inside the file."""
        return self.has_add_permission(request) and self.has_change_permission(request)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if (deck := context["original"]) and request.method == "GET":
            context["size_hint"] = size_hint(deck.question_count, deck.answer_count, deck.large_table)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Deck, form: DeckForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if form.duplicates:
            messages.info(request, f"{counted(form.duplicates, 'doppelte Karte', 'doppelte Karten')} entfernt.")
        if form.rescued:
            kept = counted(form.rescued, "Karte, die hier fehlte, steht", "Karten, die hier fehlten, stehen")
            messages.warning(request, f"Der Stapel wurde inzwischen woanders geändert. {kept} jetzt am Ende der Liste.")

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_import_permission(request):
            raise PermissionDenied
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        context = {"title": "Kartenstapel importieren", "opts": self.opts, "form": form}
        if form.is_valid():
            given = form.cleaned_data
            data, file_name, is_confirmed = given["content"], given["file_name"], bool(given["data_shown"])
            try:
                deck, report = import_deck(data, file_name, given["name"], dry_run=not is_confirmed)
            except DeckError as error:
                form.add_error(None, f"Nichts importiert. {error}")
                # The file is at fault, so it is not offered again.
                form.files = MultiValueDict()
            else:
                if is_confirmed:
                    summary = " ".join([report.outcome(), *report.notes()])
                    (self.log_addition if report.is_new else self.log_change)(request, deck, summary)
                    messages.success(request, summary)
                    return redirect("admin:cards_deck_change", deck.pk)
                # The file travels in the page, so that an abandoned preview leaves nothing on the server.
                context |= {"report": report, "data": urlsafe_base64_encode(data), "file_name": file_name}
        return render_page(request, "cards/deck/import.html", context)

    def export_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        deck = get_object_or_404(Deck, pk=pk)
        file_name = f"{slugify(deck.name, allow_unicode=True) or 'kartenstapel'}.json"
        return HttpResponse(
            export_deck(deck),
            content_type="application/json",
            headers={"Content-Disposition": content_disposition_header(True, file_name)},
        )
