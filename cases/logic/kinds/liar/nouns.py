"""What a story needs in order to be a puzzle with a liar."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cases.logic.kit import Phrase, prose
from common.frozen import Frozen


class Handout(Frozen):
    """Every animal at a place got one, so their number tells how many were there."""

    thing: Annotated[
        str, Field(max_length=36, description="The paper that counts them, as a label: 'Zettel der Bäckerin'"), prose()
    ]
    one: Annotated[
        Phrase,
        Field(max_length=30, pattern=r"^ein(e|en)? \S", description="Fits 'Jedes Tier bekam …': 'einen Keks'"),
    ]
    many: Annotated[str, Field(max_length=26, description="Fits 'Es gab sechs …': 'Kekse'"), prose()]


class Liar(Frozen):
    when: Annotated[
        Phrase, Field(max_length=32, description="A short moment after the deed; fits 'Bo war … im Café': 'beim Gong'")
    ]
    leftovers: Annotated[
        Phrase, Field(max_length=44, description="Fits 'Wer es war, wollte … loswerden': 'den leeren Farbtopf'")
    ]
    handouts: Annotated[
        tuple[Handout, ...], Field(min_length=3, max_length=3, description="Small things, given away all over town")
    ]

    @model_validator(mode="after")
    def _handouts_differ(self) -> Self:
        for field in ("thing", "one", "many"):
            if len({getattr(handout, field).casefold() for handout in self.handouts}) < len(self.handouts):
                raise ValueError("the handouts must all differ")
        return self


class Nouns(Frozen):
    liar: Liar
