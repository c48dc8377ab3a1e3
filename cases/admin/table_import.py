"""Importing a table in two steps: a preview, then the confirmation."""

import base64
from collections import defaultdict
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cases.tables.errors import TableError
from cases.tables.kinds import Kind
from cases.tables.limits import MAX_FILE_BYTES, MAX_ROWS
from cases.tables.plan import Plan, make_plan
from cases.tables.store import carry_out
from common.admin_pages import render_page
from common.archives import MEGABYTE
from common.german import listed, number


class TableForm(forms.Form):
    file = forms.FileField(
        label="Datei",
        help_text=f"CSV, xlsx, xls oder ods, bis {MAX_FILE_BYTES // MEGABYTE} MB und {number(MAX_ROWS)} Zeilen.",
    )


def may_import(request: HttpRequest, page: admin.ModelAdmin[Any]) -> bool:
    return page.has_add_permission(request) and page.has_change_permission(request)


def import_view(request: HttpRequest, page: admin.ModelAdmin[Any], kind: Kind) -> HttpResponse:
    if not may_import(request, page):
        raise PermissionDenied
    confirmed = request.POST.get("fingerprint")
    form = TableForm(request.POST, request.FILES) if request.method == "POST" and not confirmed else TableForm()
    context: dict[str, Any] = {"title": f"{kind.plural} importieren", "opts": page.opts, "form": form, "kind": kind}
    if confirmed or form.is_valid():
        try:
            data = _returned_file(request) if confirmed else form.cleaned_data["file"].read(MAX_FILE_BYTES + 1)
            plan = make_plan(data, kind)
            if plan.new_cities and not request.user.has_perm("cases.add_city"):
                raise TableError(f"Du darfst keine Städte anlegen. Neu wäre: {listed(map(str, plan.new_cities))}.")
            if confirmed == plan.fingerprint:
                carry_out(plan)
                _record(request, plan)
                return redirect(f"admin:cases_{page.opts.model_name}_changelist")
        except TableError as error:
            context["problems"] = error.problems
        else:
            if confirmed:
                messages.warning(request, "Inzwischen hat sich etwas geändert. Prüfe die Vorschau noch einmal.")
            # The file travels in the page, so that an abandoned preview leaves nothing on the server.
            context |= {"plan": plan, "data": base64.urlsafe_b64encode(data).decode()}
    template = "cases/table_preview.html" if "plan" in context else "cases/table_import.html"
    return render_page(request, template, context)


def _returned_file(request: HttpRequest) -> bytes:
    try:
        return base64.urlsafe_b64decode(request.POST.get("data", ""))
    except ValueError:
        raise TableError("Die Datei kam unvollständig an. Wähle sie noch einmal.") from None


def _record(request: HttpRequest, plan: Plan) -> None:
    groups = defaultdict(list, {(ADDITION, "Aus einer Tabelle importiert."): [change.entry for change in plan.new]})
    for change in plan.changed:
        titles = listed(difference.title for difference in change.differences)
        groups[CHANGE, f"{titles} aus einer Tabelle übernommen."].append(change.entry)
    for (action, text), entries in groups.items():
        LogEntry.objects.log_actions(cast(int, request.user.pk), cast(Any, entries), action, text)
    messages.success(request, plan.summary)
