"""One streamed call through Anthropic's SDK. Importing this takes seconds, so `calls` does it late and in a thread."""

import logging
import os
import re
from collections.abc import Callable

import anthropic
import httpx2
from anthropic.types import MessageDeltaUsage, MessageParam, OutputConfigParam, RawMessageStreamEvent
from anthropic.types import Usage as ReportedUsage

from cases.models.providers import Outcome
from cases.providers import bounds, model_names
from cases.providers.request import Failed, Request, Usage

CONNECT_SECONDS = 5
# A token may come in an event of its own, which takes about 130 bytes.
BYTES_A_TOKEN, SPARE_BYTES = 400, 100_000
NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.UnsupportedProtocol, httpx2.ProxyError)
# Something on the way gave up waiting, while the model may have gone on.
MAYBE_BILLED = (408, 502, 504)
SPEND_LIMIT = re.compile(r"(spend|spending|usage)[ _]limit", re.IGNORECASE)
STOPS = {
    "refusal": Outcome.REFUSED,
    "max_tokens": Outcome.TRUNCATED,
    "model_context_window_exceeded": Outcome.TRUNCATED,
    None: Outcome.BROKEN_OFF,
}
STATUSES = {
    401: Outcome.BAD_KEY,
    402: Outcome.NO_CREDIT,
    403: Outcome.FORBIDDEN,
    404: Outcome.NO_MODEL,
    408: Outcome.TIMEOUT,
    429: Outcome.RATE_LIMIT,
}

# Its debug log quotes whole prompts, and a resolution's prompt names the culprit.
logging.getLogger("anthropic").setLevel(logging.WARNING)
_refused_effort: set[str] = set()
# Loading the certificates is most of what a new client costs.
_tls = httpx2.create_ssl_context()


def connect(key: str, request: Request) -> anthropic.AsyncAnthropic:
    """It may block. A client serves one call, because the worker has a new loop for each."""
    client = anthropic.AsyncAnthropic(
        api_key=key,
        # The SDK would take an empty variable for an empty address.
        base_url=os.environ.get("ANTHROPIC_BASE_URL", "").strip() or "https://api.anthropic.com",
        timeout=anthropic.Timeout(None, connect=CONNECT_SECONDS),
        # A player is waiting, a script is ready, and a second try could be billed without a reservation.
        max_retries=0,
        open_telemetry=False,
        http_client=anthropic.DefaultAsyncHttpxClient(
            verify=_tls, event_hooks=bounds.size_limit(SPARE_BYTES + BYTES_A_TOKEN * request.max_tokens)
        ),
    )
    client.messages  # noqa: B018 (the first access imports more of the SDK)
    return client


async def stream(
    client: anthropic.AsyncAnthropic, request: Request, usage: Usage, on_text: Callable[[str], None]
) -> None:
    """Raises `Failed` unless the reply came to its end."""
    stop = None
    usage.is_open = True
    try:
        async with client, await _open(client, request) as events:
            async for event in events:
                if event.type == "message_start":
                    _count(usage, event.message.usage)
                elif event.type == "content_block_delta" and event.delta.type == "text_delta":
                    on_text(event.delta.text)
                elif event.type == "message_delta":
                    _count(usage, event.usage)
                    stop = event.delta.stop_reason
                    # A gateway may pass on the words without the figures.
                    usage.is_open = not (stop and usage.has_input and event.usage.output_tokens is not None)
    except bounds.TooLarge:
        raise Failed(Outcome.TOO_LARGE) from None
    except anthropic.APIStatusError as error:
        if error.status_code == 200:
            # An error event in a stream that had begun well.
            passing = Outcome.RATE_LIMIT if error.type == "rate_limit_error" else Outcome.OVERLOADED
            raise Failed(_lack_of_money(error) or passing) from None
        usage.is_open = error.status_code in MAYBE_BILLED
        raise Failed(_lack_of_money(error) or _outcome(error), f"HTTP {error.status_code}") from None
    except (anthropic.APIConnectionError, httpx2.HTTPError) as error:
        if isinstance(error.__cause__, NEVER_SENT):
            usage.is_open = False
            raise Failed(Outcome.UNREACHABLE) from None
        raise Failed(Outcome.BROKEN_OFF) from None
    if stop != "end_turn" and not (stop == "max_tokens" and request.may_be_cut):
        raise Failed(STOPS.get(stop, Outcome.UNUSABLE))


async def _open(client: anthropic.AsyncAnthropic, request: Request) -> anthropic.AsyncStream[RawMessageStreamEvent]:
    config: OutputConfigParam = {}
    if model_names.takes_effort(request.model) and request.model not in _refused_effort:
        config["effort"] = request.effort
    if request.schema:
        # Not `output_format`, whose parser would hide a refusal or a truncation behind a validation error.
        config["format"] = {"type": "json_schema", "schema": anthropic.transform_schema(request.schema)}
    turns: list[MessageParam] = [
        {"role": "assistant", "content": text} if number % 2 else {"role": "user", "content": text}
        for number, text in enumerate(request.turns)
    ]
    try:
        return await client.messages.create(
            model=request.model,
            max_tokens=request.max_tokens,
            system=[{"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}],
            messages=turns,
            output_config=config or anthropic.omit,
            stream=True,
        )
    except anthropic.BadRequestError as error:
        if "effort" not in config or "effort" not in error.message:
            raise
        _refused_effort.add(request.model)
        return await _open(client, request)


def _count(usage: Usage, reported: ReportedUsage | MessageDeltaUsage) -> None:
    """The figures are running totals, and a later event may leave some out."""
    usage.input_tokens = reported.input_tokens or usage.input_tokens
    usage.output_tokens = reported.output_tokens or usage.output_tokens
    usage.cache_read_tokens = reported.cache_read_input_tokens or usage.cache_read_tokens
    usage.cache_write_tokens = reported.cache_creation_input_tokens or usage.cache_write_tokens


def _lack_of_money(error: anthropic.APIStatusError) -> Outcome | None:
    """A tier's or a contract's limit is a 429 with a code. The owner's own limit is a 400 that only its words tell."""
    words = error.message if error.status_code == 400 else ""
    if SPEND_LIMIT.search(f"{error.error_code} {words}"):
        return Outcome.SPEND_LIMIT
    if error.type == "billing_error" or "credit balance" in words:
        return Outcome.NO_CREDIT
    return None


def _outcome(error: anthropic.APIStatusError) -> Outcome:
    return STATUSES.get(error.status_code, Outcome.OVERLOADED if error.status_code >= 500 else Outcome.REJECTED)
