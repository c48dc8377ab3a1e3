"""Answering an action. The answer is a stream of JSON lines, so a model's words show as they come."""

import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, suppress
from typing import Any

from asgiref.sync import sync_to_async
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse, StreamingHttpResponse
from django.template.loader import render_to_string
from pydantic import TypeAdapter, ValidationError

from cases.providers import claude
from cases.script.group_talk import Round
from cases.script.talk import Answer, Turn
from cases.seal import SealBroken
from games.detective.limits import ACTIONS_PER_DEVICE
from games.detective.rules.actions import SkipWords
from games.detective.rules.view import split_ending
from games.detective.solo import profiles
from games.detective.solo.callers import caller
from games.detective.solo.plays import Snapshot
from games.detective.solo.replies import Playthrough, Reply
from lobby.rules.base import Refused

ACTION_BYTES = 4096

logger = logging.getLogger(__name__)


async def answer(
    request: HttpRequest, actions: TypeAdapter[Any], playthrough_of: Callable[[str], Playthrough]
) -> HttpResponseBase:
    who = caller(request)
    # Off the event loop: waiting for a Redis that is away would freeze every room.
    if await sync_to_async(_is_too_fast)(who[0]):
        return JsonResponse({"refusal": "Nicht so schnell! Warte einen Moment."}, status=429)
    try:
        action = _parsed(request.body[:ACTION_BYTES], actions)
    except ValidationError:
        return JsonResponse({"refusal": "Das hat der Server nicht verstanden. Lade die Seite bitte neu."}, status=400)
    try:
        return await _perform(playthrough_of(who[0]), action, who)
    except Http404:
        return JsonResponse({"refusal": "Diesen Fall gibt es auf diesem Gerät nicht mehr."}, status=404)
    except SealBroken as reason:
        return JsonResponse({"refusal": str(reason)}, status=409)


def _is_too_fast(device: str) -> bool:
    """A cookie without a profile gets no counter, or made-up cookies could fill the memory with them."""
    return profiles.playing(device) is not None and not ACTIONS_PER_DEVICE.take(device)


def _parsed(body: bytes, actions: TypeAdapter[Any]) -> object:
    with suppress(ValidationError):
        return SkipWords.model_validate_json(body)
    return actions.validate_json(body)


async def _perform(playthrough: Playthrough, action: object, who: tuple[str, str]) -> HttpResponseBase:
    if isinstance(action, SkipWords):
        await sync_to_async(playthrough.stop_waiting)()
        return JsonResponse({"screen": await sync_to_async(playthrough.screen)()})
    with_model = await claude.is_available()
    try:
        reply = await sync_to_async(playthrough.act)(action)
    except Refused as reason:
        # With the screen as it is now, since another tab may have moved on.
        return JsonResponse({"refusal": str(reason), "screen": await _render_safely(playthrough.screen)}, status=409)
    if reply.leave_to:
        return JsonResponse({"leave": reply.leave_to})
    if with_model and reply.turn:
        return _streamed(_stream_reply(reply, reply.turn, who))
    if with_model and reply.group:
        return _streamed(_stream_group(reply, reply.group, who))
    if with_model and reply.ended:
        return _streamed(_stream_ending(reply, reply.ended, who))
    return JsonResponse({"screen": await _render_safely(reply.screen)})


@sync_to_async
def _render_safely(screen: Callable[..., str], *args: object, **kwargs: object) -> str:
    """The action is stored by now, so a screen that fails must not make it look lost."""
    try:
        return screen(*args, **kwargs)
    except Exception:
        logger.exception("A screen of a case could not be drawn")
        return render_to_string("detective/unavailable.html")


def _streamed(frames: AsyncIterator[Mapping[str, object]]) -> StreamingHttpResponse:
    lines = (f"{json.dumps(frame)}\n" async for frame in frames)
    return StreamingHttpResponse(lines, content_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


async def _stream_reply(reply: Reply, turn: Turn, who: tuple[str, str]) -> AsyncIterator[dict[str, str]]:
    """The scripted reply is stored already, so whatever goes wrong from here on, the turn is complete."""
    said = Answer()
    yield {"screen": await _render_safely(reply.screen, awaits_words=True)}
    try:
        async with aclosing(claude.voice(turn, who)) as answers:
            async for so_far in answers:
                said = so_far.but(words=reply.vet(so_far.words))
                yield {"words": said.words}
    except claude.VoiceFailed:
        said = Answer()
    yield {"screen": await _render_safely(reply.keep, said)}


async def _stream_group(reply: Reply, talk: Round, who: tuple[str, str]) -> AsyncIterator[dict[str, object]]:
    """Like a single reply. A frame has the words so far of each line that is awaited."""
    said: list[str] = []
    yield {"screen": await _render_safely(reply.screen, awaits_words=True)}
    try:
        async with aclosing(claude.voice_group(talk, who)) as answers:
            async for so_far in answers:
                said = list(map(reply.vet, so_far))
                yield {"lines": [words for words, part in zip(said, talk.parts, strict=True) if part.cue != "fixed"]}
    except claude.VoiceFailed:
        said = []
    yield {"screen": await _render_safely(reply.keep_group, said)}


async def _stream_ending(reply: Reply, ended: Snapshot, who: tuple[str, str]) -> AsyncIterator[dict[str, str]]:
    """The model's ending takes the place of the built-in one, which is held back meanwhile."""
    yield {"screen": await _render_safely(reply.screen, awaits_words=True)}
    accused = ended.happening.state.accusations[-1].suspect
    case = ended.case.but(ending=split_ending(ended.case)[0])
    words = await claude.tell_resolution(case, accused, ended.play.solved, who)
    yield {"screen": await _render_safely(reply.keep, Answer(words=reply.vet(words or "")))}
