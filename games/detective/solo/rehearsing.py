"""„Probespielen“ for a campaign or a story, from the admin."""

from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.views.decorators.http import require_POST

from cases.catalogue import casting
from cases.jobs import campaigns
from cases.logic import variety
from cases.logic.case import Case
from cases.logic.spec import Impossible
from cases.models import Campaign
from cases.models.stories import Story
from cases.seal import SealBroken
from games.detective.solo import plays, profiles
from lobby import players
from lobby.players import player_page
from lobby.rules.base import Refused

SUSPECTS = 4


@require_POST
@permission_required("cases.change_campaign", raise_exception=True)
@player_page
def rehearse_campaign(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = get_object_or_404(Campaign, pk=campaign_id)

    def make() -> Case:
        if campaign.story:
            return campaigns.trial_case(campaign)
        if not campaign.case:
            raise Refused("Der Fall ist noch nicht erzeugt.")
        return campaign.case.open()

    return _rehearse(request, campaign, make)


@require_POST
@permission_required("cases.change_story", raise_exception=True)
@player_page
def rehearse_story(request: HttpRequest, story_id: int) -> HttpResponse:
    story, seed = get_object_or_404(Story, pk=story_id), casting.new_seed()

    def make() -> Case:
        kit = story.kit()
        kind = next((key for key, kind in variety.playable_kinds().items() if kit and kind.is_served_by(kit)), "alibi")
        return casting.with_story(casting.draw_spec(seed, "leicht", SUSPECTS, kind=kind), seed, story.key)

    return _rehearse(request, story, make)


def _rehearse(request: HttpRequest, entry: Campaign | Story, make: Callable[[], Case]) -> HttpResponse:
    try:
        play = plays.rehearse(profiles.current(players.device(request)), make())
    except (Refused, Impossible, SealBroken) as reason:
        messages.error(request, str(reason))
        return redirect(f"admin:cases_{entry._meta.model_name}_change", entry.pk)
    return redirect("detective-play", play.pk)


urlpatterns = [
    path("kampagne/<uuid:campaign_id>/probe/", rehearse_campaign, name="detective-rehearse-campaign"),
    path("geschichte/<int:story_id>/probe/", rehearse_story, name="detective-rehearse-story"),
]
