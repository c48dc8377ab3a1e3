"""The host page and its parts. The house password's gate leaves them open, so each needs `host_only`."""

from functools import wraps
from typing import Any

import segno
from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from common import network
from config.host import link
from config.server import house_password
from lobby import invitations, models, players
from lobby.players import View, player_page
from lobby.returning import answering, approvers, cards
from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.regions import Invitation

TABLES_A_PAGE = 6
PEOPLE_A_PAGE = 12

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def _locked(request: HttpRequest, error: str = "") -> HttpResponse:
    return render(request, "config/host/locked.html", {"error": error}, status=403)


def host_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not link.is_host(request):
            return _locked(request)
        response = view(request, *args, **kwargs)
        house_password.admit_as_guest(request, response)
        return response

    return player_page(guarded)


@require_POST
@sensitive_post_parameters()
@player_page
def sign_in(request: HttpRequest) -> HttpResponse:
    if not link.is_key(request.POST.get("key", "")):
        return _locked(request, "Dieser Link stimmt nicht oder gilt nicht mehr.")
    response = redirect("host")
    link.sign_in(request, response)
    return response


@require_POST
@host_only
def sign_out(request: HttpRequest) -> HttpResponse:
    response = redirect("hub")
    link.sign_out(response)
    return response


@require_safe
@host_only
def page(request: HttpRequest) -> HttpResponse:
    origins = invitations.origins(request)
    listens_locally = network.listens_locally(settings.LISTENING_ON) and not settings.TRUSTED_PROXIES
    standing = models.Table.objects.filter(room__closed_at=None).select_related("room").order_by("-room__active_at")
    shown = Paginator(standing.prefetch_related("room__people"), TABLES_A_PAGE).get_page(request.GET.get("seite"))
    address = origins[0] + reverse("return") if origins else ""
    context = {
        "page": shown,
        "tables": [(t, Invitation(t.room.code, t.room.invite_token, origins, listens_locally)) for t in shown],
        "address": address,
        "qr": address and segno.make_qr(address, error="m").svg_data_uri(light="#fff", border=3, omitsize=True),
        "listens_locally": listens_locally,
    }
    return render(request, "config/host/page.html", context)


@page_with_form
@host_only
def requests(request: HttpRequest) -> HttpResponse:
    return cards.respond(request, approvers.HostPage(players.network(request)))


@page_with_form
@host_only
def search(request: HttpRequest, number: int) -> HttpResponse:
    """Everyone on the server, for an asker whose name found nobody or too many."""
    host, error = approvers.HostPage(players.network(request)), ""
    try:
        asked = answering.find(host, str(number))
        if request.method == "POST":
            answering.answer(host, players.device(request), request.POST.get("answer", ""))
            return redirect("host")
    except answering.NotWaiting:
        return redirect("host")
    except Refused as refusal:
        error = str(refusal)
    wanted = names.visible(request.GET.get("name", "")[:100])
    found = host.may_give(asked).filter(approvers.spelled(wanted, "icontains")).order_by("-seen_at", "pk")
    shown = Paginator(found, PEOPLE_A_PAGE).get_page(request.GET.get("seite"))
    context = {
        "asked": asked,
        "wanted": wanted,
        "page": shown,
        "candidates": [cards.candidate(person, with_tables=True) for person in shown],
        "error": error,
    }
    return render(request, "config/host/search.html", context)
