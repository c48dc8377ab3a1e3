"""The page of one case, and the actions on it."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from cases.seal import SealBroken
from games.detective.rules.actions import ACTIONS
from games.detective.solo import action_stream, plays, screens
from games.detective.solo.replies import CasePlaythrough
from lobby import players
from lobby.players import player_page


@require_safe
@player_page
def page(request: HttpRequest, play_id: UUID) -> HttpResponse:
    try:
        snapshot = plays.step(play_id, players.device(request), plays.look, alone=True)
    except SealBroken as reason:
        return render(request, "detective/broken.html", {"reason": str(reason)}, status=409)
    return render(request, "detective/play.html", {"title": snapshot.case.title, "screen": screens.render(snapshot)})


@require_POST
async def act(request: HttpRequest, play_id: UUID) -> HttpResponseBase:
    return await action_stream.answer(request, ACTIONS, partial(CasePlaythrough, play_id))
