"""What a story needs in order to be a puzzle of who was where with what."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from cases.logic.kit import Label, Phrase, prose
from common.frozen import Frozen

# The last word of a spot or a thing heads a column of the notebook.
HEADING = r"[A-ZÄÖÜ][^\W\d_]{1,9}"


def _like(pattern: str, shape: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"must be {shape}")
        return text

    return AfterValidator(check)


Spot = Annotated[
    Phrase,
    Field(max_length=24),
    _like(rf"([a-zäöüß]+ ){{1,2}}{HEADING}", "like 'an der Kasse' or 'im Zelt', with a noun of up to 10 letters"),
]
Item = Annotated[
    Phrase, _like(rf"(der|die|das) {HEADING}", "'der', 'die' or 'das' and a singular noun of up to 10 letters")
]
Trace = Annotated[str, Field(max_length=28), prose(), _like(r"[^.!?:;]+", "part of a sentence, with no punctuation")]


class Spots(Frozen):
    label: Annotated[Phrase, Field(max_length=14, description="What all three are. Fits 'Bo war …': 'drinnen'")]
    members: Annotated[
        tuple[Spot, ...], Field(min_length=3, max_length=3, description="Each fits 'Bo war …': 'an der Kasse'")
    ]
    trace: Annotated[
        Trace, Field(description="Clings to whoever was there. Fits 'Du entdeckst daran …', no article: 'Sägemehl'")
    ]


class Things(Frozen):
    label: Annotated[
        Phrase, Field(max_length=14, description="What all three are. Fits 'Bo hatte etwas …': 'aus Metall'")
    ]
    members: Annotated[
        tuple[Item, ...], Field(min_length=3, max_length=3, description="Each singular, nominative: 'der Eimer'")
    ]
    trace: Annotated[
        Trace, Field(description="Rubs off from these things. Fits 'Du entdeckst daran …', no article: 'Rost'")
    ]


class Pairing(Frozen):
    spots: Annotated[
        tuple[Spots, ...], Field(min_length=2, max_length=2, description="Two opposite sorts of spot near the scene")
    ]
    things: Annotated[
        tuple[Things, ...], Field(min_length=2, max_length=2, description="Two opposite sorts of thing to carry")
    ]
    touched: Annotated[
        tuple[Label, ...],
        Field(min_length=2, max_length=2, description="Two finds that only the culprit handled: 'Leere Puddingtüte'"),
    ]
    note: Annotated[Label, Field(description="Something written by a minor figure: 'Zettel der Konditorin'")]

    @model_validator(mode="after")
    def _all_differ(self) -> Self:
        groups: tuple[Spots | Things, ...] = (*self.spots, *self.things)
        lists = (
            [heading(member) for group in groups for member in group.members],
            [group.label for group in groups],
            [group.trace for group in groups],
            [*self.touched, self.note],
        )
        if any(len({word.casefold() for word in words}) < len(words) for words in lists):
            raise ValueError("members, labels, traces and finds must all differ")
        return self


class Nouns(Frozen):
    pairs: Annotated[Pairing, Field(description="Just before the deed, each suspect was at a spot with a thing")]


def heading(member: str) -> str:
    return member.rpartition(" ")[2]
