"""The requests of "Wer steckt dahinter?": all animals' answers at once, and the referee's marks."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from cases.models.providers import Outcome, Purpose
from cases.providers import model_names, prompts
from cases.providers.request import Failed, Request
from cases.script.masks import Hearing, Performance, Speaker

LONGEST_REMARK = 200
STARS = range(1, 4)


class Named(BaseModel):
    name: str


class Line(Named):
    text: str


class Mark(Named):
    sterne: int
    satz: str


class Chorus(BaseModel):
    antworten: list[Line]


class Marks(BaseModel):
    urteile: list[Mark]


M = TypeVar("M", bound=BaseModel)
N = TypeVar("N", bound=Named)


def _parsed(schema: type[M], reply: str) -> M:
    try:
        return schema.model_validate_json(reply)
    except ValidationError:
        raise Failed(Outcome.UNUSABLE) from None


def _in_order(entries: Sequence[N], speakers: Sequence[Speaker]) -> list[N]:
    by_name = {entry.name: entry for entry in entries}
    if any(speaker.who.name not in by_name for speaker in speakers):
        raise Failed(Outcome.UNUSABLE)
    return [by_name[speaker.who.name] for speaker in speakers]


def _role(speaker: Speaker, exchanges: Sequence[tuple[str, str]]) -> dict[str, object]:
    said = [{"frage": question, "antwort": answer} for question, answer in exchanges]
    return prompts.persona(speaker.who) | {"wissen": speaker.knows, "gesagt": said}


def chorus_request(hearing: Hearing) -> Request:
    animals = [
        _role(speaker, [(question, answers[place]) for question, answers in hearing.earlier])
        for place, speaker in enumerate(hearing.speakers)
    ]
    scene = prompts.data(
        tiere=animals, detektiv=hearing.detective, tat=hearing.deed, zeichen=hearing.longest, frage=hearing.question
    )
    return Request(Purpose.CHORUS, model_names.talk_model(), prompts.SYSTEM["chorus"], (scene,), 2000, Chorus)


def read_chorus(hearing: Hearing, reply: str) -> tuple[str, ...]:
    return tuple(line.text for line in _in_order(_parsed(Chorus, reply).antworten, hearing.speakers))


def referee_request(performances: Sequence[Performance]) -> Request:
    scene = prompts.data(auftritte=[_role(one.speaker, one.exchanges) for one in performances])
    return Request(Purpose.REFEREE, model_names.talk_model(), prompts.SYSTEM["referee"], (scene,), 2000, Marks)


def read_marks(performances: Sequence[Performance], reply: str) -> tuple[tuple[int, str], ...]:
    marks = _in_order(_parsed(Marks, reply).urteile, [one.speaker for one in performances])
    if not all(mark.sterne in STARS and 0 < len(mark.satz.strip()) <= LONGEST_REMARK for mark in marks):
        raise Failed(Outcome.UNUSABLE)
    return tuple((mark.sterne, " ".join(mark.satz.split())) for mark in marks)
