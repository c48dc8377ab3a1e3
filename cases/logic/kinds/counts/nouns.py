"""What a story needs in order to be a puzzle of counts."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cases.logic.kit import Phrase, prose
from common.frozen import Frozen


class Moment(Frozen):
    name: Annotated[str, Field(max_length=18, description="The heading of its map, in one word: 'Frühstück'"), prose()]
    when: Annotated[Phrase, Field(max_length=32, description="Fits 'Bo war … im Café': 'beim Frühstück'")]


class Counts(Frozen):
    before: Annotated[Moment, Field(description="A short moment before the deed, with the animals all over town")]
    after: Annotated[Moment, Field(description="Another such moment, after the deed")]
    trail_in: Annotated[
        Phrase, Field(max_length=30, description="Dropped on the way to the deed; fits 'eine Spur …': 'aus Mehl'")
    ]
    trail_out: Annotated[
        Phrase, Field(max_length=30, description="Dropped on the way back; fits 'eine Spur …': 'aus Sahneklecksen'")
    ]
    treats: Annotated[
        str, Field(max_length=20, description="Small things to hand round, in the plural: 'Zimtsterne'"), prose()
    ]
    spot: Annotated[
        Phrase,
        Field(max_length=40, description="Where only the culprit got to; fits 'Der Zettel lag …': 'in der Schachtel'"),
    ]

    @model_validator(mode="after")
    def _pairs_differ(self) -> Self:
        pairs = [
            (self.before.name, self.after.name),
            (self.before.when, self.after.when),
            (self.trail_in, self.trail_out),
        ]
        if any(first.casefold() == second.casefold() for first, second in pairs):
            raise ValueError("the two moments must differ, and so must the two trails")
        return self


class Nouns(Frozen):
    counts: Counts
