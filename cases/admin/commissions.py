"""Watching an order, choosing among its pictures, and ordering one text from the button under it."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.views.decorators.http import require_POST

from cases.admin import ordering, voicing
from cases.admin.narration_field import LONGEST_TEXT
from cases.admin.painting import PaintableAdmin
from cases.admin.sound_field import SENTENCE_LENGTH
from cases.jobs import commissions
from cases.jobs.commissions import Wish
from cases.media.recordings import sounds
from cases.models.commissions import Commission, Piece
from common.german import counted

State = Piece.State
MADE = (State.DONE, State.OFFERED, State.ACCEPTED, State.DISCARDED)
TALLIES = {
    "open": Piece.OPEN,
    "made": MADE,
    **{state.value: (state,) for state in (State.WAITING, State.FAILED, State.CANCELLED, State.OFFERED)},
}


@admin.register(Commission)
class CommissionAdmin(admin.ModelAdmin[Commission]):
    list_display = ("title", "kind", "state", "ordered_by", "created_at")
    when_empty = "Sobald du einen Text sprechen oder ein Bild erzeugen lässt, siehst du hier, wie weit es ist."
    list_filter = ("kind",)
    list_select_related = ("ordered_by",)
    actions = None

    class Media:
        js = ("cases/progress.js",)

    def _kinds(self, request: HttpRequest) -> list[str]:
        return [kind for kind in Commission.Kind.values if request.user.has_perm(Commission(kind=kind).permission)]

    def has_view_permission(self, request: HttpRequest, obj: Commission | None = None) -> bool:
        return bool(self._kinds(request))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Commission | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Commission]:
        tallies = {name: Count("pieces", filter=Q(pieces__state__in=states)) for name, states in TALLIES.items()}
        visible = Commission.objects.filter(kind__in=self._kinds(request))
        return visible.annotate(total=Count("pieces"), **tallies).order_by("-created_at")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("", view(self.changelist_view), name="cases_commission_changelist"),
            path("speak/", view(require_POST(self.speak_view)), name="cases_commission_speak"),
            path("<uuid:object_id>/", view(self.progress_view), name="cases_commission_change"),
            path("<uuid:object_id>/state/", view(self.state_view), name="cases_commission_state"),
        ]

    @admin.display(description="Stand")
    def state(self, order: Any) -> str:
        words = [f"{order.made} von {order.total} fertig"]
        words += [f"{order.failed} fehlgeschlagen"] * bool(order.failed)
        words += [f"{order.cancelled} abgebrochen"] * bool(order.cancelled)
        words += [f"{counted(order.offered, 'Bild wartet', 'Bilder warten')} auf deine Wahl"] * bool(order.offered)
        return format_html(
            '<span id="state-{}" data-busy="{}">{}</span>', order.pk, min(order.open, 1), " · ".join(words)
        )

    def _order(self, request: HttpRequest, object_id: UUID) -> Commission:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return get_object_or_404(self.get_queryset(request), pk=object_id)

    def progress_view(self, request: HttpRequest, object_id: UUID) -> HttpResponse:
        order = self._order(request, object_id)
        if request.method == "POST":
            self._act(request, order)
            return ordering.watch(order)
        pieces = order.pieces.defer("seal").prefetch_related("entry")
        rows = [{"piece": piece, **self._links(piece)} for piece in pieces]
        title = f"{order.get_kind_display()}: {order}"
        return ordering.ask(self, request, "progress", title=title, order=order, state=self.state(order), rows=rows)

    def _links(self, piece: Piece) -> dict[str, str]:
        if (entry := piece.entry) is None:
            return {}
        name = f"admin:{entry._meta.app_label}_{entry._meta.model_name}"
        return {
            "current": self._painter(entry).picture_url(entry, small=False),
            "form": reverse(f"{name}_change", args=[entry.pk]),
            "again": reverse(f"{name}_paint", args=[entry.pk]),
        }

    def _painter(self, entry: Any) -> PaintableAdmin:
        page = self.admin_site.get_model_admin(type(entry))
        assert isinstance(page, PaintableAdmin)
        return page

    def _act(self, request: HttpRequest, order: Commission) -> None:
        if "again" in request.POST:
            messages.success(request, f"Noch einmal bestellt: {commissions.try_again(order)}.")
        elif "cancel" in request.POST:
            messages.success(request, f"Abgebrochen: {commissions.cancel(order)}.")
        elif choice := request.POST.get("accept") or request.POST.get("discard"):
            with transaction.atomic():
                for piece in order.pieces.select_for_update().filter(state=State.OFFERED):
                    if choice in ("all", str(piece.number)):
                        self._choose(request, piece, accepts="accept" in request.POST)

    def _choose(self, request: HttpRequest, piece: Piece, *, accepts: bool) -> None:
        if (entry := piece.entry) and not self._painter(entry).has_paint_permission(request):
            raise PermissionDenied
        if accepts and entry:
            entry.picture = piece.picture.name
            entry.save(update_fields=["picture"])
            self.log_change(request, entry, "Erzeugtes Bild übernommen.")
            piece.state = State.ACCEPTED
        else:
            if accepts:
                messages.error(request, f"„{piece}“ gibt es nicht mehr.")
            piece.picture.delete(save=False)
            piece.state = State.DISCARDED
        piece.save()

    def speak_view(self, request: HttpRequest) -> HttpResponse:
        """Works on the text as it is typed, saved or not. It answers with an offer until that is confirmed."""
        if not request.user.has_perm(voicing.PERMISSION):
            return JsonResponse({"problem": voicing.NOT_ALLOWED}, status=403)
        is_sentence = "sentence" in request.POST
        field = forms.CharField(max_length=SENTENCE_LENGTH if is_sentence else LONGEST_TEXT)
        field.error_messages["required"] = "Schreib zuerst, was gesprochen werden soll."
        try:
            words = field.clean(request.POST.get("text", "").replace("\r\n", "\n"))
        except forms.ValidationError as error:
            return JsonResponse({"problem": error.messages[0]}, status=400)
        form = voicing.VoiceForm(ordering.answers(request))
        if form.obstacle:
            return JsonResponse({"problem": form.obstacle}, status=409)
        if not form.is_bound:
            return JsonResponse(voicing.offer(words, form))
        if not form.is_valid():
            return JsonResponse({"problem": "Diese Stimme gibt es nicht mehr. Versuch es noch einmal."}, status=400)
        title = f"Satz „{Truncator(words).chars(60)}“" if is_sentence else "Ein Erzählertext"
        # Nobody knows here whether the text is an epilogue.
        wanted = [
            (Piece(label=title, is_secret=not is_sentence, is_typed=True), Wish(words=words, is_listed=is_sentence))
        ]
        order = form.place(request, Commission.Kind.SPEECH, title, wanted)
        return JsonResponse({"watch": reverse("admin:cases_commission_state", args=[order.pk])})

    def state_view(self, request: HttpRequest, object_id: UUID) -> HttpResponse:
        """For the button's own order. No other's recording is given out, since it may speak a sealed card."""
        own = Piece.objects.filter(commission=self._order(request, object_id), is_typed=True)
        piece = get_object_or_404(own, commission__ordered_by=request.user.pk)
        if piece.is_open:
            return JsonResponse({"state": piece.get_state_display()})
        if (recording := piece.recording) is None:
            return JsonResponse({"problem": piece.remark or "Der Auftrag wurde abgebrochen."})
        url = reverse("admin:cases_recording_listen", args=[recording.pk])
        label = f"{recording} ({recording.length})"
        return JsonResponse(
            {"recording": recording.pk, "sound": sounds.sound_of(recording), "url": url, "label": label}
        )
