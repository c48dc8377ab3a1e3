"""The start page, the album and the profiles."""

from datetime import timedelta
from functools import partial
from math import ceil
from typing import Any, get_args
from uuid import UUID, uuid4, uuid5

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from cases.catalogue import casting
from cases.logic import generator
from cases.logic.order import Impossible
from cases.logic.world import MIN_SUSPECTS, Difficulty
from cases.models import Campaign
from cases.providers import claude
from cases.seal import SealBroken
from common.limits import Quota
from games.detective import plays, profiles
from games.detective.covers import Covers
from games.detective.journeys import starting
from games.detective.models import Play, Profile
from games.detective.models.sagas import Journey
from games.detective.screens import ART
from games.detective.views.callers import NEW_CASES, caller, spend
from lobby import players
from lobby.players import player_page
from lobby.rules.base import Refused

NEW_PROFILES = Quota("new-profiles", times=200, seconds=3600)
WRONG_MOVE_CODES = Quota("wrong-move-codes", times=30, seconds=600)

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_form
@player_page
def start_page(request: HttpRequest) -> HttpResponse:
    device, error = players.device(request), ""
    if request.method == "POST":
        try:
            spend(NEW_CASES, request)
            if "saga" in request.POST or "finale_of" in request.POST:
                return redirect("detective-journey", _set_out(request, profiles.current(device)).pk)
            return redirect("detective-play", _begin(request, profiles.current(device)).pk)
        except (Refused, Impossible, SealBroken) as reason:
            error = str(reason)
    profile = profiles.playing(device)
    album = profiles.album(profile)
    unfinished = Play.objects.filter(profile=profile, finished_at=None, chapter="").select_related("case")
    context = {
        "settings": plays.settings(),
        "profile": profile,
        "album": album,
        "unfinished": list(unfinished.defer("seal", "case__seal").order_by("-played_at")) if profile else [],
        "journeys": starting.unfinished(profile),
        "arcs": starting.arcs(),
        "sagas": starting.sagas(),
        "finished_sagas": starting.finished_sagas(profile),
        "unsolved_sagas": starting.unsolved_sagas(profile),
        "campaigns": Campaign.objects.filter(is_active=True, case__isnull=False)
        .select_related("case")
        .defer("sealed_order", "case__seal"),
        "earned": {play.campaign_id: play.stars for play in album.plays if play.solved},
        "daily_done": profile
        and profile.plays.filter(case__daily=timezone.localdate(), finished_at__isnull=False).exists(),
        "sizes": range(MIN_SUSPECTS, max(casting.most_suspects(), MIN_SUSPECTS) + 1),
        "ticket": uuid4(),
        "error": error,
    }
    return _render(request, "start", context | {"cover": Covers()})


def _render(request: HttpRequest, page: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    context = context | {"art": ART, "detective": casting.detective()}
    return render(request, f"detective/office/{page}.html", context, status=status)


def _uuid(text: str) -> UUID:
    """A malformed one matches nothing."""
    try:
        return UUID(text)
    except ValueError:
        return UUID(int=0)


def _set_out(request: HttpRequest, profile: Profile) -> Journey:
    finale_of = request.POST.get("finale_of", "")
    if saga := starting.sagas().filter(pk=_uuid(finale_of or request.POST.get("saga", ""))).first():
        return (starting.retry_finale if finale_of else starting.start_saga)(profile, saga)
    raise Refused("Diese Saga gibt es nicht mehr.")


def _begin(request: HttpRequest, profile: Profile) -> Play:
    form = request.POST
    if "daily" in form:
        return plays.start(profile, plays.case_of_the_day())
    if "campaign" in form:
        campaign = Campaign.objects.filter(pk=_uuid(form.get("campaign", "")), is_active=True).first()
        if not (campaign and campaign.case):
            raise Refused("Diese Kampagne gibt es nicht mehr.")
        return plays.start(profile, campaign.case, campaign)
    difficulty: Any = form.get("difficulty", "leicht")
    suspects = form.get("suspects", "4")
    if difficulty not in get_args(Difficulty) or suspects not in tuple("345678"):
        raise Refused("Wähle eine Schwierigkeit und drei bis acht Verdächtige.")
    # A start page has a ticket of its own, so that its form, sent twice, names the same play.
    ticket = _uuid(form.get("ticket", ""))
    play_id = uuid5(ticket, f"{profile.pk}/{difficulty}/{suspects}") if ticket.int else uuid4()
    if begun := profile.plays.filter(pk=play_id).first():
        return begun
    seed = casting.new_seed()
    order = casting.draw_order(seed, difficulty, int(suspects))
    kit = None
    if async_to_sync(claude.is_available)():
        # Each request has a thread of its own, so this wait holds up nobody else.
        write = partial(claude.write_kit, theme="", motive="", who=caller(request))
        kit, _ = async_to_sync(write)(cast=order.suspects, city=order.city, places=order.places, tone=order.tone)
    case = generator.generate(order, kit, seed) if kit else casting.with_built_in_kit(order, seed, met=profile.met_kits)
    return plays.start_new(profile, case, play_id)


@require_safe
@player_page
def album_page(request: HttpRequest) -> HttpResponse:
    profile = profiles.playing(players.device(request))
    return _render(request, "album", {"profile": profile, "album": profiles.album(profile), "cover": Covers()})


@page_with_form
@player_page
def profiles_page(request: HttpRequest) -> HttpResponse:
    device, form, error, status = players.device(request), request.POST, "", 200
    task = form.get("task", "")

    def chosen() -> Profile:
        number = form.get("profile", "")
        return Profile.objects.get(pk=int(number) if number.isdecimal() and len(number) < 18 else 0, device=device)

    try:
        match task:
            case "choose":
                profiles.choose(chosen())
            case "add":
                spend(NEW_PROFILES, request)
                profiles.add(device, form.get("name", ""))
            case "rename":
                profiles.rename(chosen(), form.get("name", ""))
            case "reset":
                profiles.reset(chosen())
            case "move_here":
                spend(WRONG_MOVE_CODES, request)
                profiles.move_here(device, form.get("code", ""))
            case "move_code":
                profiles.issue_move_code(chosen())
                return redirect("detective-profiles")
        if task:
            return redirect("detective")
    except Refused as reason:
        error = str(reason)
    except Profile.DoesNotExist:
        error, status = "Dieses Profil ist nicht mehr auf diesem Gerät.", 404
    here = profiles.on_device(device)
    moving = [
        (profile, code, ceil((profile.move_code_until - timezone.now()) / timedelta(hours=1)))
        for profile in here
        if profile.move_code_until and (code := profiles.valid_move_code(profile))
    ]
    context = {"profiles": here, "moving": moving, "task": task, "sent": form, "error": error}
    return _render(request, "profiles", context, status)
