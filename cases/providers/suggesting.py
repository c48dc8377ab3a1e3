"""Asks Claude for the words that a curator has left empty in an own story."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError, create_model

from cases.logic.own_stories import words
from cases.models.providers import Outcome, Purpose
from cases.providers import model_names, prompts
from cases.providers.request import Failed, Request
from cases.sagas.logic.discretion import DEATH

LONGEST_QUOTE = 1000


def empty_blanks(typed: Mapping[str, str]) -> list[str]:
    return [name for name in words.BLANKS if not typed.get(name, "").strip()]


def _schema(typed: Mapping[str, str]) -> type[BaseModel]:
    fields: Any = dict.fromkeys(empty_blanks(typed), (str, ...))
    schema: type[BaseModel] = create_model("Suggestions", **fields)
    return schema


def request(typed: Mapping[str, str]) -> Request:
    given = {name: typed[name][:LONGEST_QUOTE] for name in words.BLANKS if typed.get(name, "").strip()}
    order = prompts.data(eingetragen=given, leer=empty_blanks(typed))
    return Request(
        Purpose.KIT, model_names.story_model(), prompts.SYSTEM["suggestions"], (order,), 5000, _schema(typed)
    )


def read(typed: Mapping[str, str], reply: str) -> dict[str, str]:
    """Tidied, and without those that the form would refuse."""
    try:
        offered = _schema(typed).model_validate_json(reply).model_dump()
    except ValidationError:
        raise Failed(Outcome.UNUSABLE) from None
    tidy = words.tidied(offered)
    fitting = {
        name: tidy[name]
        for name, text in offered.items()
        if tidy[name] and not words.fault_of(name, text) and not DEATH.search(text)
    }
    if not fitting:
        raise Failed(Outcome.UNUSABLE)
    return fitting
