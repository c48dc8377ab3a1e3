"""The providers in the admin: their keys, and Claude's daily limits, prices and usage."""

from datetime import timedelta
from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Max, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.utils.formats import number_format
from django.views.decorators.debug import sensitive_post_parameters
from solo.admin import SingletonModelAdmin

from cases.admin import media_keys
from cases.admin.media_keys import KeyForm
from cases.models.providers import ModelPrice, Outcome, ProviderCall, ProviderKey, ProviderLimits
from cases.providers import calls, keys, ledger, model_names, prices
from cases.providers.check import Finding, check
from common import private_line
from common.admin_pages import ReadOnly, render_page

TOKENS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
FAILED = ~Q(outcome__in=(Outcome.OK, Outcome.RUNNING, Outcome.ABANDONED))
PERIODS = {"Heute": 1, "7 Tage": 7, "30 Tage": 30}
MEASURES = (
    "Geschätzte Kosten",
    "Aufrufe",
    "Ausfälle",
    "Token: Eingabe",
    "Token: Ausgabe",
    "Token: aus dem Cache",
    "Token: in den Cache",
)
EXPOSED = (
    "Nicht gespeichert: Der Schlüssel kam über eine unverschlüsselte Verbindung und kann mitgelesen worden sein. "
    "Lösche ihn beim Anbieter und erzeuge dort einen neuen."
)

admin.site.register(ProviderLimits, SingletonModelAdmin)


def dollars(millionths: int, places: int = 2) -> str:
    return f"{number_format(f'{millionths / 1_000_000:.{places}f}')}\N{NO-BREAK SPACE}$"


def status() -> dict[str, Any]:
    story, talk = model_names.story_model(), model_names.talk_model()
    return {
        "obstacle": calls.obstacle(),
        "story_model": story,
        "talk_model": talk,
        "unpriced": prices.unpriced(),
        "assumed": prices.ASSUMED,
    }


@admin.register(ModelPrice)
class PriceAdmin(admin.ModelAdmin[ModelPrice]):
    change_list_template = "admin/cases/providers/prices.html"
    list_display = ("model", "input", "output")
    when_empty = "Du hast keinen eigenen Preis eingetragen."

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        context = {"listed": prices.LISTED.items(), "unpriced": prices.unpriced(), "assumed": prices.ASSUMED}
        return super().changelist_view(request, context | (extra_context or {}))


@admin.register(ProviderKey)
class KeyAdmin(admin.ModelAdmin[ProviderKey]):
    """One page for superusers in place of the usual list and forms."""

    def has_view_permission(self, request: HttpRequest, obj: ProviderKey | None = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.key_page), name="cases_providerkey_changelist")]

    @method_decorator(sensitive_post_parameters("key"))
    def key_page(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        is_private = private_line.is_private(request)
        if "key" in request.POST and not is_private:
            messages.error(request, EXPOSED)
            return redirect("admin:cases_providerkey_changelist")
        service = request.POST.get("service")
        form = KeyForm(request.POST if "save" in request.POST and not service else None)
        if service:
            media_keys.act(request, service)
        elif "remove" in request.POST:
            keys.remove()
            messages.success(request, "Der gespeicherte Schlüssel ist entfernt.")
        elif "test" in request.POST:
            self._report(request, async_to_sync(check)())
        elif form.is_valid():
            self._save(request, form)
        if request.method == "POST" and not form.errors:
            return redirect("admin:cases_providerkey_changelist")
        context = status()
        context |= {"title": self.opts.verbose_name, "opts": self.opts, "form": form}
        context |= {"stored": keys.stored(), "in_environment": bool(keys.from_environment())}
        context |= {
            "services": media_keys.sections(),
            "line_advice": "" if is_private else private_line.advice(request),
        }
        return render_page(request, "cases/providers/key.html", context)

    def _save(self, request: HttpRequest, form: KeyForm) -> None:
        """Tests the new key first, so that a useless key never replaces a working one."""
        findings = async_to_sync(check)(form.cleaned_data["key"])
        if all(finding.problem for finding in findings):
            causes = " ".join(dict.fromkeys(finding.problem for finding in findings))
            form.add_error("key", f"Nicht gespeichert: {causes}")
            return
        keys.store(form.cleaned_data["key"])
        messages.success(request, "Der Schlüssel ist gespeichert.")
        self._report(request, findings)

    def _report(self, request: HttpRequest, findings: list[Finding]) -> None:
        for finding in findings:
            messages.add_message(request, messages.ERROR if finding.problem else messages.SUCCESS, str(finding))


@admin.register(ProviderCall)
class UsageAdmin(ReadOnly, admin.ModelAdmin[ProviderCall]):
    change_list_template = "admin/cases/providers/usage.html"
    list_display = ("started_at", "purpose", "result", "estimate")
    when_empty = "Claude wurde noch nicht aufgerufen."
    list_filter = ("purpose", "model", "day")
    list_per_page = 50
    fields = ("started_at", "purpose", "model", "outcome", "detail", *TOKENS)

    @admin.display(description="Ergebnis", ordering="outcome")
    def result(self, call: ProviderCall) -> str:
        return call.get_outcome_display() + (f" ({call.detail})" if call.detail else "")

    @admin.display(description="Kosten", ordering="cost")
    def estimate(self, call: ProviderCall) -> str:
        return dollars(call.cost, 4)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        recent = ProviderCall.objects.filter(FAILED, day__gt=timezone.localdate() - timedelta(days=7))
        causes = recent.values("outcome").annotate(times=Count("pk"), last=Max("started_at")).order_by("-last")
        context = status() | {
            "periods": PERIODS,
            "totals": list(zip(MEASURES, *map(self._totals, PERIODS.values()), strict=True)),
            "causes": [{**cause, "label": Outcome(cause["outcome"]).label} for cause in causes],
            "day_limit": dollars(ProviderLimits.get_solo().per_day * ledger.CENT),
        }
        return super().changelist_view(request, context)

    def _totals(self, days: int) -> list[str]:
        period = ProviderCall.objects.filter(day__gt=timezone.localdate() - timedelta(days=days))
        sums = period.aggregate(
            Count("pk"), *(Sum(field) for field in (*TOKENS, "cost")), failed=Count("pk", filter=FAILED)
        )
        counts = [sums["pk__count"], sums["failed"], *(sums[f"{field}__sum"] or 0 for field in TOKENS)]
        return [dollars(sums["cost__sum"] or 0), *(number_format(count, force_grouping=True) for count in counts)]
