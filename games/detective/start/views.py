"""The start page, the album and the profiles."""

from typing import Any
from uuid import UUID, uuid4

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from cases.catalogue import casting
from cases.logic import variety
from cases.logic.spec import Impossible
from cases.logic.world import MIN_SUSPECTS
from cases.models import Campaign
from cases.seal import SealBroken
from games.detective.models import Profile
from games.detective.sagas import starting
from games.detective.shop import wallet
from games.detective.solo import daily, plays, profiles
from games.detective.solo.covers import Covers
from games.detective.solo.screens import ART
from games.detective.start import forms, picture_cases
from lobby import joining, people, players, who
from lobby.players import async_player_page, player_page
from lobby.rules.base import Refused

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_form
@async_player_page
async def start_page(request: HttpRequest) -> HttpResponse:
    error = ""
    if request.method == "POST":
        try:
            return await forms.answer(request)
        except (Refused, Impossible, SealBroken) as reason:
            error = str(reason)
    return await sync_to_async(_front)(request, error)


def _front(request: HttpRequest, error: str) -> HttpResponse:
    device = players.device(request)
    profile = profiles.playing(device)
    album = profiles.album(profile)
    if profile and profile.plays_pictures:
        offer = {"profile": profile, "album": album, "campaigns": picture_cases.campaigns()}
        return _render(request, "pictures", offer | {"ticket": uuid4(), "error": error})
    sizes = range(MIN_SUSPECTS, max(casting.most_suspects(), MIN_SUSPECTS) + 1)
    context = {
        "settings": plays.settings(),
        "profile": profile,
        "person": people.playing(device),
        "album": album,
        "unfinished": list(plays.unfinished(profile).select_related("case").defer("case__seal")) if profile else [],
        "journeys": starting.unfinished(profile),
        "arcs": starting.arcs(),
        "sagas": starting.sagas(profile),
        "finished_sagas": starting.finished_sagas(profile),
        "unsolved_sagas": starting.unsolved_sagas(profile),
        "campaigns": Campaign.objects.filter(is_active=True, case__isnull=False)
        .select_related("case")
        .defer("sealed_order", "case__seal"),
        "earned": {play.campaign_id: play.stars for play in album.plays if play.solved},
        "standing": daily.standing(profile),
        "sizes": sizes,
        "kinds": [kind for kind in variety.playable_kinds().values() if kind.sizes[0] in sizes],
        "my_room": joining.open_room_of(players.profile(request)),
        "ticket": uuid4(),
        "error": error,
    }
    return _render(request, "start", context | {"cover": Covers()})


def _render(request: HttpRequest, page: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    context = context | {"art": ART, "detective": casting.detective()}
    return render(request, f"detective/start/{page}.html", context, status=status)


@require_safe
@player_page
def discard_page(request: HttpRequest, play_id: UUID) -> HttpResponse:
    """Asks before an unfinished case is deleted. The form posts to the start page."""
    play = get_object_or_404(plays.unfinished_on(players.device(request)), pk=play_id)
    return _render(request, "discard", {"play": play, "accessories": wallet.used_in(play)})


@require_safe
@player_page
def album_page(request: HttpRequest) -> HttpResponse:
    profile = profiles.playing(players.device(request))
    return _render(
        request,
        "album",
        {"person": people.playing(players.device(request)), "album": profiles.album(profile), "cover": Covers()},
    )


@page_with_form
@player_page
def profiles_page(request: HttpRequest) -> HttpResponse:
    """The site's „Wer spielt?“. Forms sent here name a profile of this game, and reset nothing else."""
    form, number = request.POST.copy(), request.POST.get("profile", "")
    if number.isdecimal() and len(number) < 10:
        form["person"] = str(Profile.objects.filter(pk=int(number)).values_list("person", flat=True).first())
        form["game"] = "detective"
    return who.answer(request, form, reverse("detective"))
