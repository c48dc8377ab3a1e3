"""The page of one case, and the actions on it. An answer is a stream of JSON lines, so words show as they come."""

import json
from collections.abc import AsyncIterator
from contextlib import aclosing
from uuid import UUID

from asgiref.sync import sync_to_async
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse, StreamingHttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from pydantic import ValidationError

from cases.logic.case import Case
from cases.logic.talk import Turn
from cases.providers import claude
from cases.seal import SealBroken
from common.limits import Quota
from games.detective import plays, screens
from games.detective.plays import ME, Moment
from games.detective.rules import moves
from games.detective.rules.actions import ACTIONS, Ask
from games.detective.rules.moves import Happening
from games.detective.rules.state import Investigation
from games.detective.views.office import caller
from lobby import players
from lobby.players import player_page
from lobby.rules.base import Refused

ACTION_BYTES = 4096
ACTIONS_PER_DEVICE = Quota("case-actions", times=600, seconds=60)

step = sync_to_async(plays.step)
screen = sync_to_async(screens.render)


def _look(case: Case, state: Investigation) -> Happening:
    return Happening(state)


@require_safe
@player_page
def page(request: HttpRequest, play_id: UUID) -> HttpResponse:
    try:
        moment = plays.step(play_id, players.device(request), _look)
    except SealBroken as reason:
        return render(request, "detective/broken.html", {"reason": str(reason)}, status=409)
    context = {"title": moment.case.title, "screen": screens.render(moment), "music": plays.settings().music}
    return render(request, "detective/play.html", context)


@require_POST
async def act(request: HttpRequest, play_id: UUID) -> HttpResponseBase:
    who = caller(request)
    device = who[0]
    if ACTIONS_PER_DEVICE.is_spent(device):
        return JsonResponse({"refusal": "Nicht so schnell! Warte einen Moment."}, status=429)
    ACTIONS_PER_DEVICE.count(device)
    try:
        action = ACTIONS.validate_json(request.body[:ACTION_BYTES])
    except ValidationError:
        return JsonResponse({"refusal": "Das hat der Server nicht verstanden. Lade die Seite bitte neu."}, status=400)
    try:
        before = await step(play_id, device, _look)
    except Http404:
        return JsonResponse({"refusal": "Diesen Fall gibt es auf diesem Gerät nicht mehr."}, status=404)
    except SealBroken as reason:
        return JsonResponse({"refusal": str(reason)}, status=409)
    try:
        with_model = await claude.is_available()
        is_talking = before.happening.state.actors[ME].talking_to is not None
        if with_model and is_talking and isinstance(action, Ask) and action.text and not action.topic:
            action = action.but(topic=await claude.pick_topic(action.text, who))
        moment = await step(play_id, device, lambda case, state: moves.act(case, state, ME, action))
    except Refused as reason:
        # With the screen as it is now, since another tab may have moved on.
        return JsonResponse({"refusal": str(reason), "screen": await screen(before)}, status=409)
    if with_model and moment.happening.turn:
        return _streamed(_voiced(moment, moment.happening.turn, who))
    if with_model and moment.play.finished_at and not before.play.finished_at:
        return _streamed(_narrated(moment, who))
    return JsonResponse({"screen": await screen(moment)})


def _streamed(frames: AsyncIterator[dict[str, str]]) -> StreamingHttpResponse:
    lines = (f"{json.dumps(frame)}\n" async for frame in frames)
    return StreamingHttpResponse(lines, content_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


async def _voiced(moment: Moment, turn: Turn, who: tuple[str, str]) -> AsyncIterator[dict[str, str]]:
    """The scripted reply is stored already, so whatever goes wrong from here on, the turn is complete."""
    scripted, sentences = moment.happening.state.talk[-1], []
    yield {"screen": await screen(moment, awaits_words=True)}
    try:
        async with aclosing(claude.voice(turn, who)) as words:
            async for sentence in words:
                sentences.append(sentence)
                yield {"words": " ".join(sentences)}
    except claude.VoiceFailed:
        sentences = []
    voiced = scripted.but(reply=" ".join(sentences) or scripted.reply)

    def reword(case: Case, state: Investigation) -> Happening:
        return Happening(state.but(talk=tuple(voiced if said == scripted else said for said in state.talk)))

    yield {"screen": await screen(await step(moment.play.pk, who[0], reword))}


async def _narrated(moment: Moment, who: tuple[str, str]) -> AsyncIterator[dict[str, str]]:
    yield {"screen": await screen(moment)}
    accused = moment.happening.state.accusations[-1].suspect
    if words := await claude.tell_resolution(moment.case, accused, moment.play.solved, who):
        told = await step(moment.play.pk, who[0], lambda case, state: Happening(state.but(narration=words)))
        yield {"screen": await screen(told)}
