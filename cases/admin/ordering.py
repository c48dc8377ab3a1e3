"""The page on which an admin action says what it is about to order, and asks."""

import uuid
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from cases.jobs import commissions
from cases.models.commissions import Commission
from cases.sagas.remaking import Voided

CONFIRMED = "confirmed"


class OrderForm(forms.Form):
    commission = forms.UUIDField(initial=uuid.uuid4, widget=forms.HiddenInput)

    def place(self, request: HttpRequest, kind: str, title: str, wanted: list[commissions.Wanted]) -> Commission:
        data, user = self.cleaned_data, request.user.pk
        order = Commission(
            pk=data["commission"], kind=kind, title=title, voice=data.get("voice", ""), ordered_by_id=user
        )
        return commissions.place(order, wanted)


def answers(request: HttpRequest) -> Any:
    """What to bind the form to: nothing, until the question has been asked."""
    return request.POST if CONFIRMED in request.POST else None


def ask(page: admin.ModelAdmin[Any], request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return _page(page, request, f"admin/cases/commissions/{template}.html", context)


def warn(page: admin.ModelAdmin[Any], request: HttpRequest, voided: Voided, **context: object) -> HttpResponse:
    """Before making something anew that has recordings."""
    return _page(page, request, "admin/cases/voided.html", context | {"voided": voided})


def _page(page: admin.ModelAdmin[Any], request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    request.current_app = page.admin_site.name
    shared = page.admin_site.each_context(request) | {"opts": page.opts}
    return TemplateResponse(request, template, shared | context)


def watch(commission: Commission) -> HttpResponse:
    return redirect("admin:cases_commission_change", commission.pk)
