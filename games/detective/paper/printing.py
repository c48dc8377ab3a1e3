"""The staff's pages. The cards solve the case, so all of them take the permission that a test play takes."""

from uuid import UUID

import segno
from django.conf import settings
from django.contrib import messages
from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cases.admin import sealed_file
from cases.models import Campaign
from cases.seal import SealBroken
from common import network
from common.admin_pages import render_page
from games.detective.models.paper import Printout
from games.detective.paper import hints, showing
from lobby import invitations

CHILDREN = 8
may_open_files = permission_required(sealed_file.PERMISSION, raise_exception=True)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@staff_member_required
@may_open_files
def overview(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = get_object_or_404(Campaign, pk=campaign_id)
    if request.method == "POST" and campaign.case:
        printout, _ = Printout.objects.get_or_create(campaign=campaign, case=campaign.case)
        return redirect("paper-set", printout.pk)
    context = {
        "title": f"Fall zum Ausdrucken: {campaign}",
        "opts": Campaign._meta,
        "campaign": campaign,
        "printouts": campaign.printouts.select_related("case").defer("case__seal"),
    }
    return render_page(request, "detective/paper.html", context)


@require_safe
@never_cache
@staff_member_required
@may_open_files
def whole_set(request: HttpRequest, printout_id: int) -> HttpResponse:
    printout = get_object_or_404(Printout, pk=printout_id)
    try:
        context = showing.context(printout.case.open())
    except SealBroken as reason:
        return _back(request, printout, reason)
    origins = invitations.origins(request)
    origin = next((one for one in origins if one == request.GET.get("origin")), origins[0] if origins else "")
    is_unreachable = not origin or network.listens_locally(settings.LISTENING_ON)
    origin = origin or f"{request.scheme}://{request.get_host()}"
    context |= {
        "printout": printout,
        "hints": hints.graded(context["case"], context["pack"]),
        "children": CHILDREN,
        "origin": origin,
        "origins": origins,
        "is_unreachable": is_unreachable,
        "has_house_password": bool(settings.HOUSE_PASSWORD),
        "short_address": origin.removeprefix("http://") + reverse("paper-accusing", args=[printout.spaced_code]),
        "qr": segno.make_qr(origin + printout.get_absolute_url(), error="m").svg_data_uri(light="#fff", omitsize=True),
    }
    return render(request, "detective/paper/set.html", context)


@require_POST
@never_cache
@staff_member_required
@may_open_files
def solution(request: HttpRequest, printout_id: int) -> HttpResponse:
    """As with the sealed file, opening takes a POST and is logged."""
    printout = get_object_or_404(Printout, pk=printout_id)
    try:
        case = printout.case.open()
    except SealBroken as reason:
        return _back(request, printout, reason)
    sealed_file.log(request, printout.campaign, "Akte geöffnet: Lösung zum Ausdrucken.")
    context = showing.context(case) | showing.solution(case) | {"printout": printout}
    return render(request, "detective/paper/solution.html", context)


@require_POST
@staff_member_required
@may_open_files
def reset(request: HttpRequest, printout_id: int) -> HttpResponse:
    printout = get_object_or_404(Printout, pk=printout_id)
    Printout.objects.filter(pk=printout.pk).update(wrongly_accused=[], is_solved=False)
    messages.success(request, "Zurückgesetzt. Derselbe QR-Code hat wieder alle Versuche.")
    return redirect("paper-overview", printout.campaign_id)


def _back(request: HttpRequest, printout: Printout, reason: SealBroken) -> HttpResponse:
    messages.error(request, str(reason))
    return redirect("paper-overview", printout.campaign_id)


urlpatterns = [
    path("druck/<uuid:campaign_id>/", overview, name="paper-overview"),
    path("druck/<int:printout_id>/", whole_set, name="paper-set"),
    path("druck/<int:printout_id>/loesung/", solution, name="paper-solution"),
    path("druck/<int:printout_id>/zuruecksetzen/", reset, name="paper-reset"),
]
