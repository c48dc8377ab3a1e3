"""Calls through ElevenLabs' SDK. Importing this takes seconds, so `speech` does it late."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, cast

import httpx
from elevenlabs import VoiceSettings
from elevenlabs.client import AsyncElevenLabs
from elevenlabs.core.api_error import ApiError
from elevenlabs.core.parse_error import ParsingError

from cases.providers import bounds
from cases.providers.media_calls import CONNECT_SECONDS, ELEVENLABS, Standstill, Trouble, setting

FORMAT = "mp3_22050_32"
SPEAK_SECONDS, LIST_SECONDS = 240, 20
# Half an hour of speech, where the longest part takes about three minutes.
MOST_BYTES = 8_000_000
VOICES_A_PAGE, MOST_PAGES = 100, 10

_tls = httpx.create_ssl_context()


def _controls(model: str) -> dict[str, Any]:
    """Each model refuses some controls of the others."""
    if model.startswith("eleven_multilingual"):
        settings = VoiceSettings(stability=0.5, similarity_boost=0.75, style=0.2, use_speaker_boost=True)
        return {"voice_settings": settings}
    if model.endswith("_v2_5"):
        return {"voice_settings": VoiceSettings(stability=0.5, similarity_boost=0.75), "language_code": "de"}
    language = {"language_code": "de"} if model.startswith("eleven_v3") else {}
    return {"voice_settings": VoiceSettings(stability=0.5), **language}


@asynccontextmanager
async def _client(key: str, model: str = "") -> AsyncIterator[AsyncElevenLabs]:
    timeout, hooks = httpx.Timeout(None, connect=CONNECT_SECONDS), bounds.size_limit(MOST_BYTES)
    try:
        async with httpx.AsyncClient(timeout=timeout, verify=_tls, event_hooks=hooks) as http:
            address = setting("ELEVENLABS_BASE_URL", "https://api.elevenlabs.io")
            # The SDK hands this to each request, where a plain number would replace the time to connect.
            yield AsyncElevenLabs(api_key=key, base_url=address, httpx_client=http, timeout=cast(float, timeout))
    except ApiError as error:
        raise _trouble(error, model) from None
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.UnsupportedProtocol, httpx.InvalidURL):
        raise ELEVENLABS.unreachable() from None
    except (httpx.HTTPError, ParsingError):
        raise ELEVENLABS.broken_off() from None


def speak(key: str, text: str, voice: str, model: str) -> bytes:
    return ELEVENLABS.wait_for(_speak(key, text, voice, model), SPEAK_SECONDS)


def voices(key: str) -> dict[str, str]:
    return ELEVENLABS.wait_for(_voices(key), LIST_SECONDS)


async def _speak(key: str, text: str, voice: str, model: str) -> bytes:
    async with _client(key, model) as client:
        # A second try could be billed as well.
        options: Any = {"max_retries": 0}
        chunks = client.text_to_speech.convert(
            voice, text=text, model_id=model, output_format=FORMAT, request_options=options, **_controls(model)
        )
        return b"".join([chunk async for chunk in chunks])


async def _voices(key: str) -> dict[str, str]:
    found, token = {}, None
    async with _client(key) as client:
        for _ in range(MOST_PAGES):
            page = await client.voices.search(
                page_size=VOICES_A_PAGE, next_page_token=token, request_options={"max_retries": 0}
            )
            for voice in page.voices or ():
                found[voice.voice_id] = voice.name or voice.voice_id
            if not (page.has_more and (token := page.next_page_token)):
                break
    return dict(sorted(found.items(), key=lambda voice: voice[1].casefold()))


def _trouble(error: ApiError, model: str) -> Trouble:
    """The cause stands in the body: used-up credit, for one, arrives as 401."""
    detail = error.body.get("detail") if isinstance(error.body, dict) else getattr(error.body, "detail", None)
    detail = detail if isinstance(detail, dict) else {"message": detail if isinstance(detail, str) else ""}
    cause, quote = f"{detail.get('status', '')} {detail.get('code', '')}", detail.get("message")
    if "quota" in cause or "credits" in cause:
        return ELEVENLABS.no_credit(quote)
    if "model" in cause:
        return Standstill(
            f"ElevenLabs lässt das Modell {model} für dieses Konto nicht zu. Prüfe ELEVENLABS_MODEL.", quote
        )
    if "voice_not_found" in cause:
        return Standstill("Diese Stimme gibt es in deinem Konto bei ElevenLabs nicht. Wähle eine andere.")
    if "moderation" in cause or "policy" in cause:
        return Trouble("Die Moderation von ElevenLabs hat den Text abgelehnt. Formuliere ihn anders.", quote)
    if "permission" in cause:
        return ELEVENLABS.by_status(403, quote)
    if "unusual_activity" in cause or "paid_plan" in cause:
        return Standstill("ElevenLabs verlangt dafür einen bezahlten Tarif.", quote)
    return ELEVENLABS.by_status(error.status_code or 500, quote)
