"""What a story needs in order to be a puzzle of visits in a row."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from cases.logic.kit import Label, Phrase
from common.frozen import Frozen


def _purpose(text: str) -> str:
    if not text.startswith("um "):
        raise ValueError("must begin with 'um'")
    return text


class Note(Frozen):
    thing: Annotated[Label, Field(description="Something written, as a label: 'Zettel der Konditorin'")]
    says: Annotated[Phrase, Field(description="Fits 'Beim zweiten Besuch …', verb first, naming no time")]


class Gift(Frozen):
    thing: Annotated[Label, Field(description="One of them as a label: 'Verlorener Partyhut'")]
    one: Annotated[Phrase, Field(description="Fits 'Jedes Tier bekam …': 'einen Partyhut'")]


class Visits(Frozen):
    spot: Annotated[Phrase, Field(max_length=32, description="Fits 'Ich war früher als Bo …': 'an der Schachtel'")]
    errand: Annotated[
        Phrase, AfterValidator(_purpose), Field(description="Fits 'Angeblich nur, …': 'um eine Karte abzugeben'")
    ]
    mishap: Annotated[
        Phrase, Field(description="A small, lasting side effect. Fits 'Bei der Tat …': 'riss die Schleife'")
    ]
    before: Annotated[Note, Field(description="The mishap had not happened yet: 'war die Schleife noch heil'")]
    after: Annotated[Note, Field(description="The mishap had happened: 'war die Schleife schon gerissen'")]
    guard: Annotated[
        Note, Field(description="Made the deed impossible: 'hielt der Kellner die ganze Zeit den Deckel zu'")
    ]
    gift: Annotated[Gift, Field(description="A small thing that every visitor got, and that can bear a picture")]

    @model_validator(mode="after")
    def _finds_are_told_apart(self) -> Self:
        notes = (self.before, self.after, self.guard)
        labels = {self.gift.thing.casefold(), *(note.thing.casefold() for note in notes)}
        if len(labels) < 4 or len({note.says for note in notes}) < 3:
            raise ValueError("before, after, guard and gift must all differ")
        if "noch" not in self.before.says.split() or "schon" not in self.after.says.split():
            raise ValueError("before must say 'noch', and after 'schon'")
        return self


class Nouns(Frozen):
    order: Annotated[Visits, Field(description="The suspects came by one at a time, and one of them did it then")]
