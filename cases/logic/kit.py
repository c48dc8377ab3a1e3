"""A story kit: all the prose of a case, for any cast and any culprit. Built-in kits and Claude fill this schema."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from cases.logic.world import MAX_SUSPECTS
from common.frozen import Frozen

KIT_FOLDER = Path(__file__).parent.parent / "starter" / "kits"
SLOT = re.compile(r"\{(\w*)\}")


def fill(text: str, **slots: str) -> str:
    """One pass, so that braces in a name stay text. A slot that opens a sentence gets a capital."""

    def replace(found: re.Match[str]) -> str:
        value = slots.get(found[1], found[0])
        opens = found[1] != "name" and re.search(r"(^|[.!?] |„)$", text[: found.start()])
        return value[:1].upper() + value[1:] if opens else value

    return SLOT.sub(replace, text)


def prose(*slots: str) -> AfterValidator:
    def check(text: str) -> str:
        if unknown := set(SLOT.findall(text)) - set(slots):
            raise ValueError(f"unknown slot {{{unknown.pop()}}}; allowed here: {', '.join(slots) or 'none'}")
        if not text.strip() or not text.isprintable():
            raise ValueError("must be one line of text")
        return text.strip()

    return AfterValidator(check)


def _phrase(text: str) -> str:
    if re.search(r"[.!?:;]", text) or not text[0].islower():
        raise ValueError("must be part of a sentence: lower-case start and no punctuation")
    return text


Label = Annotated[str, Field(max_length=28), prose()]
Phrase = Annotated[str, Field(max_length=60), prose(), AfterValidator(_phrase)]
Story = Annotated[str, Field(max_length=420), prose("stadt", "tatort")]
Telling = Annotated[str, Field(max_length=420), prose("stadt", "tatort", "name")]


class Clue(Frozen):
    thing: Annotated[
        str, Field(max_length=36, description="What is found, as a label: 'Stehengebliebene Uhr'"), prose()
    ]
    sight: Annotated[
        str, Field(max_length=220, description="What the detective sees, and why it proves the point"), prose()
    ]


class Time(Frozen):
    name: Annotated[Label, Field(description="A column heading of one word: 'Mittag'")]
    when: Annotated[Phrase, Field(description="Fits 'Bo war … im Café': 'am Mittag', 'während der Probe'")]
    ruled_out_by: Annotated[Clue, Field(description="Proves that the deed was not then, and nothing about other times")]


class Value(Frozen):
    label: Annotated[Label, Field(description="One word for the notebook: 'gepunktet'")]
    has: Annotated[Phrase, Field(description="Fits 'Bo …' and 'Wer es war, …': 'trägt einen gepunkteten Schal'")]
    trace: Annotated[Clue, Field(description="Proves that the culprit has this value")]


class Axis(Frozen):
    """Two values that exclude each other. They are dealt at random, so they must suit any species."""

    name: Annotated[Label, Field(description="A column heading: 'Schal'")]
    values: Annotated[tuple[Value, ...], Field(min_length=2, max_length=2)]


class Part(Frozen):
    """What would be true if this suspect had done it."""

    motive: Annotated[Telling, Field(description="Why, in whole sentences about {name}, with no pronoun for them")]
    account: Annotated[Telling, Field(description="How {name} did it, naming no time and no trait")]
    secret: Annotated[
        str, Field(max_length=220, description="A harmless secret, admitted in the first person; '' to draw one")
    ]


class Kit(Frozen):
    title: Annotated[str, Field(max_length=60), prose("stadt")]
    teaser: Annotated[Story, Field(description="Two or three sentences that make a child curious")]
    deed: Annotated[Story, Field(description="What happened; {tatort} is a whole phrase like 'auf dem Markt'")]
    times: Annotated[tuple[Time, ...], Field(min_length=3, max_length=3, description="In the order of the day")]
    axes: Annotated[tuple[Axis, ...], Field(min_length=2, max_length=2)]
    record: Annotated[Label, Field(description="A thing that notes who was present: 'Gästebuch'")]
    gossip: Annotated[
        tuple[Annotated[str, Field(max_length=220), prose("stadt", "tatort")], ...],
        Field(min_length=4, max_length=8, description="What any animal might say about the deed; no clue, no name"),
    ]
    parts: Annotated[tuple[Part, ...], Field(min_length=3, max_length=MAX_SUSPECTS)]
    turn: Annotated[Telling, Field(description="The comic turn after {name} is unmasked; must fit every part")]
    ending: Annotated[Telling, Field(description="How all is put right; must fit every part")]

    @model_validator(mode="after")
    def _labels_differ(self) -> Self:
        def differ(labels: Iterable[str]) -> bool:
            folded = [label.casefold() for label in labels]
            return len(set(folded)) == len(folded)

        columns = [*(time.name for time in self.times), *(axis.name for axis in self.axes)]
        groups = [columns, [time.when for time in self.times]]
        groups += [[getattr(v, field) for v in axis.values] for axis in self.axes for field in ("label", "has")]
        if not all(map(differ, groups)):
            raise ValueError("times, axes and the values of an axis must all differ")
        return self


@cache
def built_in_kits() -> dict[str, Kit]:
    """One file a kit, named by its key."""
    return {path.stem: Kit.model_validate_json(path.read_bytes()) for path in sorted(KIT_FOLDER.glob("*.json"))}
