"""What a story needs in order to be a puzzle of alibis."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from cases.logic.kit import Clue, Label, Phrase
from common.frozen import Frozen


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


class Nouns(Frozen):
    times: Annotated[tuple[Time, ...], Field(min_length=3, max_length=3, description="In the order of the day")]
    axes: Annotated[tuple[Axis, ...], Field(min_length=2, max_length=2)]
    record: Annotated[Label, Field(description="A thing that notes who was present: 'Gästebuch'")]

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
