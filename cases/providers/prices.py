"""What a call to Claude costs. The daily limits rest on it, so every doubt is settled upwards."""

import json
import math
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel

from cases.models.providers import ModelPrice, undated
from cases.providers import model_names
from cases.providers.request import Request, Usage


class Price(NamedTuple):
    """US dollars for a million tokens, which is also millionths of a dollar for one token."""

    input: Decimal
    output: Decimal


LISTED = {
    "claude-haiku-4-5": Price(Decimal(1), Decimal(5)),
    "claude-haiku-5-5": Price(Decimal("0.1"), Decimal("0.5")),
    "claude-sonnet-5": Price(Decimal(2), Decimal(10)),
    "claude-sonnet-5-5": Price(Decimal(2), Decimal(10)),
    "claude-opus-5": Price(Decimal(5), Decimal(25)),
    "claude-fable-5-1": Price(Decimal(10), Decimal(50)),
}
# Far above the list, because a model that is newer than the list may be dearer than all on it.
ASSUMED = Price(Decimal(25), Decimal(125))
CACHE_READ, CACHE_WRITE = Decimal("0.1"), Decimal("1.25")
# For what the provider puts around the turns and a schema.
FRAMING_TOKENS = 500


def known(model: str) -> Price | None:
    """What the admin has entered comes before the list."""
    entered = ModelPrice.objects.filter(model=undated(model)).first()
    return Price(entered.input, entered.output) if entered else LISTED.get(undated(model))


def unpriced() -> list[str]:
    """The models in use that count at the assumed price."""
    return sorted(model for model in {model_names.story_model(), model_names.talk_model()} if not known(model))


def cost(model: str, usage: Usage) -> int:
    """In millionths of a dollar. Thinking is part of the output tokens."""
    price = known(model) or ASSUMED
    tokens_in = usage.input_tokens + CACHE_READ * usage.cache_read_tokens + CACHE_WRITE * usage.cache_write_tokens
    return math.ceil(tokens_in * price.input + usage.output_tokens * price.output)


def highest_cost(request: Request) -> int:
    """A token for each byte: prose needs far fewer, but a player can type what needs that many."""
    texts = (request.system, *request.turns, _as_text(request.schema) if request.schema else "")
    tokens_in = FRAMING_TOKENS + sum(len(text.encode()) for text in texts)
    return cost(request.model, Usage(cache_write_tokens=tokens_in, output_tokens=request.max_tokens))


@cache
def _as_text(schema: type[BaseModel]) -> str:
    return json.dumps(schema.model_json_schema(), ensure_ascii=False)
