"""The 3D lab and the admin's rehearsals. Choices come in a request's body and leave in its answer, and nowhere else."""

from collections.abc import Callable
from typing import Any

from csp.constants import SELF
from csp.decorators import csp_replace
from django.contrib import admin
from django.contrib.admin.views.decorators import staff_member_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_POST, require_safe

from cases.admin.scenes.panel import PanelInput
from cases.sagas import stock
from games.detective.lab import controls, rehearsals
from games.detective.lab.playlist import Playlist
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import players


@require_safe
@staff_member_required
def lab_page(request: HttpRequest) -> HttpResponse:
    context = {
        "title": "3D-Labor",
        "panel": controls.LabForm(controls.PREFIX),
        "media": PanelInput(controls.LabForm).media,
    }
    return render(request, "admin/detective/lab.html", admin.site.each_context(request) | context, using="django")


@require_safe
@staff_member_required
@xframe_options_sameorigin
@csp_replace({"frame-ancestors": [SELF]})
def theatre(request: HttpRequest) -> HttpResponse:
    """An empty page in the game's look. The admin page that frames it hands it a playlist."""
    return render(request, "detective/lab/theatre.html")


@require_POST
@never_cache
@staff_member_required
@sensitive_post_parameters()
@sensitive_variables()
def build_acts(request: HttpRequest, fill: Callable[[Playlist, Any, Any], None]) -> HttpResponse:
    catalogue, device = stock.current(), players.known_device(request)
    profile = profiles.playing(device) if device else None
    playlist = Playlist(catalogue, catalogue.detective, wallet.car_of(profile))
    try:
        fill(playlist, request.POST, request.FILES)
    except ValidationError as refusal:
        return JsonResponse({"complaints": refusal.messages}, status=400)
    return JsonResponse({"acts": playlist.acts, "notes": playlist.notes})


urlpatterns = [
    path("lab/", lab_page, name="detective-lab"),
    path("lab/buehne/", theatre, name="detective-theatre"),
    path("lab/versuch/", build_acts, {"fill": controls.fill}, name="detective-trial"),
    path("lab/probe/", build_acts, {"fill": rehearsals.fill}, name="detective-rehearsal"),
]
