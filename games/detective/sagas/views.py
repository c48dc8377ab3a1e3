"""The pages of sagas and arcs. A whole saga plays in one page, so that its sound never has to be asked for again."""

from functools import partial
from urllib.parse import unquote
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cases.models.arcs import Arc
from cases.models.sagas import Saga
from cases.sagas.withholding import arc_discretion
from cases.seal import SealBroken
from games.detective import limits
from games.detective.models import Profile
from games.detective.models.sagas import Journey
from games.detective.rules.saga.actions import ACTIONS
from games.detective.sagas import screens, starting, store
from games.detective.sagas.acting import JourneyPlaythrough
from games.detective.solo import action_stream, profiles
from games.detective.solo.covers import Covers
from lobby import players
from lobby.players import player_page
from lobby.rules.base import Refused


@require_safe
@player_page
def journey_page(request: HttpRequest, journey_id: UUID) -> HttpResponse:
    try:
        with store.write(journey_id, players.device(request)) as opened:
            if opened.leg.kind == "end":
                return redirect(opened.home_url)
            context = {"title": str(opened.journey), "screen": screens.render(opened)}
    except SealBroken as reason:
        return render(request, "detective/broken.html", {"reason": str(reason)}, status=409)
    return render(request, "detective/play.html", context)


@require_POST
async def act(request: HttpRequest, journey_id: UUID) -> HttpResponseBase:
    seen = unquote(request.headers.get("X-Screen-Key", "")) or None
    return await action_stream.answer(request, ACTIONS, partial(JourneyPlaythrough, journey_id, seen=seen))


@require_http_methods(["GET", "HEAD", "POST"])
@player_page
def arc_page(request: HttpRequest, arc_id: UUID) -> HttpResponse:
    arc, device, error = get_object_or_404(Arc, pk=arc_id, is_active=True), players.device(request), ""
    try:
        blurb = arc_discretion(arc).scrub(arc.blurb)
        if request.method == "POST":
            limits.spend_start(players.household(request))
            journey = _start(request, profiles.current(device), arc)
            limits.count_chapters(journey, players.household(request))
            return redirect("detective-journey", journey.pk)
    except SealBroken as reason:
        return render(request, "detective/broken.html", {"reason": str(reason)}, status=409)
    except Refused as reason:
        error = str(reason)
    overview = starting.overview(profiles.playing(device), arc)
    context = {
        "overview": overview,
        "titles": starting.titles(overview),
        "blurb": blurb,
        "cover": Covers(),
        "error": error,
    }
    return render(request, "detective/saga/arc.html", context)


def _start(request: HttpRequest, profile: Profile, arc: Arc) -> Journey:
    if station := request.POST.get("finale_of"):
        return starting.repeat_station(profile, arc, station, finale_only=True)
    if station := request.POST.get("again"):
        return starting.repeat_station(profile, arc, station, finale_only=False)
    return starting.continue_arc(profile, arc)


@require_POST
@permission_required(["cases.change_saga", "cases.open_sealed"], raise_exception=True)
@player_page
def rehearse(request: HttpRequest, saga_id: UUID) -> HttpResponse:
    saga, part = get_object_or_404(Saga, pk=saga_id), request.POST.get("part", "0")
    try:
        number = int(part) if part in tuple("0123456789") else -1
        journey = starting.rehearse(profiles.current(players.device(request)), saga, number)
    except (Refused, SealBroken) as reason:
        messages.error(request, str(reason))
        return redirect("admin:cases_saga_change", saga.pk)
    return redirect("detective-journey", journey.pk)


urlpatterns = [
    path("reise/<uuid:journey_id>/", journey_page, name="detective-journey"),
    path("reise/<uuid:journey_id>/act", act),
    path("arc/<uuid:arc_id>/", arc_page, name="detective-arc"),
    path("saga/<uuid:saga_id>/probe/", rehearse, name="detective-rehearse"),
]
