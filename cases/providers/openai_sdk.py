"""Calls through OpenAI's SDK. Importing this takes a second, so `pictures` does it late."""

import base64
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2
import openai

from cases.providers import bounds
from cases.providers.media_calls import CONNECT_SECONDS, OPENAI, Standstill, Trouble, setting

PAINT_SECONDS, CHECK_SECONDS = 300, 15
# The largest picture that is ordered takes 8.4 MB in base64 with no compression at all.
MOST_BYTES = 20_000_000
NO_CREDIT = {"insufficient_quota", "credit_balance_exhausted", "billing_not_active"}
SPEND_LIMITS = ("spend_limit_exceeded", "billing_hard_limit_reached")

_tls = httpx2.create_ssl_context()


@asynccontextmanager
async def _client(key: str, model: str) -> AsyncIterator[openai.AsyncOpenAI]:
    try:
        async with openai.AsyncOpenAI(
            api_key=key,
            # The SDK would take an empty variable for an empty address.
            base_url=setting("OPENAI_BASE_URL", "https://api.openai.com/v1"),
            timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
            # A second try after a timeout would be billed as well.
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(verify=_tls, event_hooks=bounds.size_limit(MOST_BYTES)),
        ) as client:
            yield client
    except openai.APIStatusError as error:
        raise _trouble(error, model) from None
    except openai.APIError as error:
        if isinstance(error.__cause__, bounds.TooLarge):
            raise bounds.TooLarge from None
        never_sent = isinstance(
            error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.UnsupportedProtocol
        )
        raise (OPENAI.unreachable() if never_sent else OPENAI.broken_off()) from None


def paint(key: str, prompt: str, model: str, quality: Any, size: str, is_cut_out: bool) -> bytes:
    return OPENAI.wait_for(_paint(key, prompt, model, quality, size, is_cut_out), PAINT_SECONDS)


def look_up(key: str, model: str) -> None:
    OPENAI.wait_for(_look_up(key, model), CHECK_SECONDS)


async def _paint(key: str, prompt: str, model: str, quality: Any, size: str, is_cut_out: bool) -> bytes:
    async with _client(key, model) as client:
        reply = await client.images.generate(
            model=model,
            prompt=prompt,
            size=size,
            quality=quality,
            background="transparent" if is_cut_out else "opaque",
            output_format="png",
        )
    try:
        return base64.b64decode(reply.data[0].b64_json)  # type: ignore[index, arg-type]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Trouble("OpenAI hat geantwortet, aber kein Bild geschickt.") from None


async def _look_up(key: str, model: str) -> None:
    async with _client(key, model) as client:
        await client.models.retrieve(model)


def _trouble(error: openai.APIStatusError, model: str) -> Trouble:
    quote = str(error.body.get("message") or "") if isinstance(error.body, dict) else ""
    if error.code in ("moderation_blocked", "content_policy_violation"):
        return Trouble("Die Moderation von OpenAI hat das Bild abgelehnt. Ändere Beschreibung oder Wünsche.", quote)
    if str(error.code).endswith(SPEND_LIMITS):
        return Standstill("Das Ausgabenlimit deines Kontos bei OpenAI ist erreicht. Erhöhe es dort.")
    if error.code in NO_CREDIT or error.type in NO_CREDIT:
        return OPENAI.no_credit()
    if error.status_code in (400, 403) and "verif" in quote.lower():
        return Standstill(f"Deine Organisation ist bei OpenAI nicht verifiziert. Für {model} ist das nötig.", quote)
    if error.code == "model_not_found" or error.param == "model":
        return Standstill(
            f"OpenAI lässt das Modell {model} für dieses Konto nicht zu. Prüfe OPENAI_IMAGE_MODEL.", quote
        )
    if error.param in ("quality", "background", "size"):
        advice = "Prüfe OPENAI_IMAGE_MODEL und OPENAI_IMAGE_QUALITY."
        return Standstill(f"Das Modell {model} kann dieses Format oder diese Qualität nicht. {advice}", quote)
    return OPENAI.by_status(error.status_code, quote)
