"""What a bundle holds, one record a line. Ids are the sender's, and a record comes after those that it refers to."""

from typing import Annotated, Any, Literal
from uuid import UUID

from django.db import models
from pydantic import Field, FiniteFloat, StrictBool, StrictInt, StrictStr, TypeAdapter

from cases.jobs.campaigns import SecretChoices
from cases.logic.case import Case
from cases.logic.world import Difficulty
from cases.models import Animal, City, Item, Place, Secret
from cases.models.figures import Car, Model3D
from cases.models.stories import Story
from cases.models.wares import Accessory
from cases.sagas.logic.arc import MOST_STATIONS, ArcPlan
from cases.sagas.logic.edition import Edition
from cases.sagas.logic.plan import Plan
from cases.staging.scenes import Town
from common.frozen import Frozen

Name = Annotated[str, Field(min_length=1, max_length=120)]
Blurb = Annotated[str, Field(max_length=2000)]

# Rows that travel column by column, in an order in which each finds what it refers to.
PLAIN: dict[str, type[models.Model]] = {
    str(model._meta.model_name): model for model in (Model3D, Animal, City, Place, Item, Secret, Accessory, Car, Story)
}


def columns_of(model: type[models.Model]) -> list[Any]:
    """What is not editable is worked out by the import."""
    return [field for field in model._meta.concrete_fields if field.editable and not field.primary_key]


class Row(Frozen):
    kind: Literal["row"] = "row"
    table: str
    id: int
    columns: dict[str, StrictStr | StrictBool | StrictInt | FiniteFloat | None]


class RecordingRecord(Frozen):
    kind: Literal["recording"] = "recording"
    id: UUID
    name: Name
    is_listed: bool
    speaker: Annotated[str, Field(max_length=210)]
    # Fingerprints hold only where they were made, so the text itself travels.
    text: str

    @property
    def member(self) -> str:
        return f"recordings/{self.id}"


class TownRecord(Frozen):
    kind: Literal["town"] = "town"
    name: Annotated[str, Field(min_length=1, max_length=60)]
    town: Town


class DeckRecord(Frozen):
    kind: Literal["deck"] = "deck"
    name: Name
    is_active: bool
    questions: list[str]
    answers: list[str]


class CampaignRecord(Frozen):
    kind: Literal["campaign"] = "campaign"
    id: UUID
    name: Name
    theme: Blurb
    is_active: bool
    difficulty: Difficulty
    # The kind of puzzle that was ordered, or "" for any.
    puzzle: str = ""
    story: Annotated[str, Field(max_length=60)] = ""
    scene: Annotated[str, Field(max_length=60)] = ""
    city: int | None
    cast: list[int]
    items: list[int]
    wishes: SecretChoices
    case: Case
    # The recordings of its cards.
    voices: list[UUID]


class NarrationRecord(Frozen):
    slot: Annotated[str, Field(min_length=1, max_length=60)]
    label: str
    is_secret: bool
    text: str
    recording: UUID | None
    is_stale: bool


class EditionRecord(Frozen):
    edition: Edition
    cases: list[Case]


class SagaRecord(Frozen):
    kind: Literal["saga"] = "saga"
    id: UUID
    name: Name
    blurb: Blurb
    is_active: bool
    plan: Plan
    writings: dict[str, str]
    made: EditionRecord | None
    narrations: Annotated[list[NarrationRecord], Field(max_length=100)]
    voices: list[UUID]


class StationRecord(Frozen):
    id: UUID
    saga: UUID | None


class ArcRecord(Frozen):
    kind: Literal["arc"] = "arc"
    id: UUID
    name: Name
    blurb: Blurb
    is_active: bool
    plan: ArcPlan
    stations: Annotated[list[StationRecord], Field(max_length=MOST_STATIONS)]
    narrations: Annotated[list[NarrationRecord], Field(max_length=100)]


Record = Row | RecordingRecord | TownRecord | DeckRecord | CampaignRecord | SagaRecord | ArcRecord
RECORD: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="kind")])
