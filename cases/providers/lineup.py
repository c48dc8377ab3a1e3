"""Which models are used, what they can do and what they cost."""

import math
import os
import re

from cases.providers.request import Request, Usage

DEFAULT_MODEL = "claude-sonnet-5"
# US dollars for a million tokens in and out, which is also millionths of a dollar for one token.
PRICES = {"claude-sonnet-5": (2, 10), "claude-opus-5": (5, 25), "claude-haiku-4-5": (1, 5)}
CACHE_READ, CACHE_WRITE = 0.1, 1.25
# Fewer than German prose has, so that the estimate errs upwards.
BYTES_PER_TOKEN = 2
SCHEMA_TOKENS = 2000


def story_model() -> str:
    return os.environ.get("ANTHROPIC_MODEL", "").strip() or DEFAULT_MODEL


def talk_model() -> str:
    return os.environ.get("ANTHROPIC_MODEL_TALK", "").strip() or story_model()


def takes_effort(model: str) -> bool:
    return not model.startswith("claude-haiku-4")


def known_price(model: str) -> tuple[int, int] | None:
    return PRICES.get(re.sub(r"-\d{8}$", "", model))


def cost(model: str, usage: Usage) -> int:
    """In millionths of a dollar. A model of unknown price counts as the dearest known one."""
    price_in, price_out = known_price(model) or max(PRICES.values())
    tokens_in = usage.input_tokens + CACHE_READ * usage.cache_read_tokens + CACHE_WRITE * usage.cache_write_tokens
    return math.ceil(tokens_in * price_in + usage.output_tokens * price_out)


def highest_cost(request: Request) -> int:
    tokens_in = sum(len(text.encode()) for text in (request.system, *request.turns)) // BYTES_PER_TOKEN
    if request.schema:
        tokens_in += SCHEMA_TOKENS
    return cost(request.model, Usage(cache_write_tokens=tokens_in, output_tokens=request.max_tokens))
