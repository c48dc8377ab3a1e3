"""A story kit: all the prose of a case, for any cast and any culprit. Built-in kits and Claude fill this schema."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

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
    # Its words have it stuck or dropped at the scene of the deed. Claude writes only finds that can lie anywhere.
    at_scene: SkipJsonSchema[bool] = False


class Part(Frozen):
    """What would be true if this suspect had done it."""

    motive: Annotated[Telling, Field(description="Why, in whole sentences about {name}, with no pronoun for them")]
    account: Annotated[Telling, Field(description="How {name} did it, naming no time, place, order or trait")]
    secret: Annotated[
        str, Field(max_length=220, description="A harmless secret, admitted in the first person; '' to draw one")
    ]


class Kit(Frozen):
    """Its further keys are the nouns that the kinds of puzzle ask for: see `Puzzle.nouns_type`."""

    model_config = ConfigDict(extra="allow")

    title: Annotated[str, Field(max_length=60), prose("stadt")]
    # The key of the drawing of what it is about, or "".
    drawing: SkipJsonSchema[str] = ""
    # The kinds of place where its deed sits well. Claude writes for a given place, and so names none.
    place_kinds: SkipJsonSchema[tuple[str, ...]] = ()
    teaser: Annotated[Story, Field(description="Two or three sentences that make a child curious")]
    deed: Annotated[Story, Field(description="What happened; {tatort} is a whole phrase like 'auf dem Markt'")]
    gossip: Annotated[
        tuple[Annotated[str, Field(max_length=220), prose("stadt", "tatort")], ...],
        Field(min_length=4, max_length=8, description="What any animal might say about the deed; no clue, no name"),
    ]
    parts: Annotated[tuple[Part, ...], Field(min_length=3, max_length=MAX_SUSPECTS)]
    turn: Annotated[Telling, Field(description="The comic turn after {name} is unmasked; must fit every part")]
    ending: Annotated[Telling, Field(description="How all is put right; must fit every part")]


class OwnKit(Kit):
    """A curator's. It may change or go at any time, so a case keeps a copy of its object too."""

    # The address of a picture that counts before the drawing, or "".
    picture: str = ""


@cache
def built_in_kits() -> dict[str, Kit]:
    """One file a kit, named by its key."""
    return {path.stem: Kit.model_validate_json(path.read_bytes()) for path in sorted(KIT_FOLDER.glob("*.json"))}
