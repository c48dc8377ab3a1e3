"""„Projektdaten übernehmen“: getting back the animals, places and things that a new server starts with."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cases.starter import catalogue
from cases.tables.kinds import PLACES, Kind
from common.admin_pages import render_page
from common.german import counted


def may_restore(request: HttpRequest, kind: Kind) -> bool:
    models = ("place", "city") if kind is PLACES else (kind.model._meta.model_name,)
    return request.user.has_perms([f"cases.add_{model}" for model in models])


def restore_view(request: HttpRequest, page: admin.ModelAdmin[Any], kind: Kind) -> HttpResponse:
    if not may_restore(request, kind):
        raise PermissionDenied
    missing = {catalogue.full_name(entry): entry for entry in catalogue.missing(kind)}
    if chosen := [entry for name, entry in missing.items() if name in request.POST.getlist("entries")]:
        with transaction.atomic():
            catalogue.add(chosen)
            for entry in chosen:
                page.log_addition(request, entry, "Aus den Projektdaten übernommen.")
        amount = counted(len(chosen), str(kind.model._meta.verbose_name), kind.plural)
        messages.success(request, f"{amount} übernommen.")
        return redirect(f"admin:cases_{page.opts.model_name}_changelist")
    if request.method == "POST" and missing:
        messages.warning(request, "Setze einen Haken bei dem, was du zurückhaben möchtest.")
    context = {"title": "Projektdaten übernehmen", "opts": page.opts, "kind": kind, "missing": list(missing)}
    return render_page(request, "cases/starter_entries.html", context)
