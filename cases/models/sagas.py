"""Sagas: the curator's sealed plan, and the editions that were made of it."""

import uuid
from collections.abc import Iterable, Iterator, Sequence

from django.contrib.contenttypes.fields import GenericRelation
from django.db import models
from pydantic import TypeAdapter

from cases import seal
from cases.logic.case import Case
from cases.logic.kinds import dressed
from cases.models.jobs import Job
from cases.models.recordings import Narration
from cases.sagas.logic import clues, signs
from cases.sagas.logic.draws import Draws, recall
from cases.sagas.logic.edition import Edition
from cases.sagas.logic.plan import Plan
from cases.script.spoken import texts_of

PLAN_SIZE_CLASS = 32 * 1024
EDITION_SIZE_CLASS = 128 * 1024
CASES_SIZE_CLASS = 512 * 1024
CASES = TypeAdapter(list[Case])


def spoken_in(edition: Edition, cases: Iterable[Case]) -> Iterator[str]:
    for case in cases:
        yield from texts_of(case)
    for extra in edition.extras:
        yield from (extra.text, clues.from_afar(extra).text)
    yield from signs.of_saga(edition)


class Saga(Job):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField("Name", max_length=120)
    blurb = models.TextField("Klappentext", max_length=2000, blank=True)
    is_active = models.BooleanField("einzeln spielbar", default=True, help_text="In einem Arc spielt sie immer mit.")
    sealed_plan = models.BinaryField(default=b"")
    # What Claude has written for it so far, so that nothing is paid for twice.
    sealed_writings = models.BinaryField(default=b"")
    # What players get, also while the plan is being changed.
    edition = models.OneToOneField(
        "SagaEdition", null=True, on_delete=models.SET_NULL, editable=False, related_name="current_of"
    )
    created_at = models.DateTimeField("angelegt", auto_now_add=True)
    changed_at = models.DateTimeField("geändert", auto_now=True)
    narrations = GenericRelation(Narration, content_type_field="holder_type", object_id_field="holder_id")

    class Meta:
        ordering = ["created_at"]
        verbose_name = "Saga"
        verbose_name_plural = "Sagas"

    def __str__(self) -> str:
        return self.name

    @property
    def owner(self) -> str:
        return f"saga/{self.pk}"

    @property
    def plan(self) -> Plan:
        return Plan.model_validate_json(seal.open_(self.sealed_plan, self.owner)) if self.sealed_plan else Plan()

    @plan.setter
    def plan(self, plan: Plan) -> None:
        self.sealed_plan = seal.close(plan.model_dump_json().encode(), self.owner, PLAN_SIZE_CLASS)

    def narration_rows(self) -> Iterable[Narration]:
        return self.narrations.all()

    def spoken_texts(self) -> Iterator[str]:
        if self.edition:
            yield from spoken_in(self.edition.open(), self.edition.cases())


class SagaEdition(models.Model):
    """A player who has begun an edition finishes it, whatever is made of the saga meanwhile."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    saga = models.ForeignKey(Saga, on_delete=models.CASCADE, related_name="editions")
    chapters = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=10)
    maturity = models.CharField(max_length=12)
    seal = models.BinaryField()
    sealed_cases = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Ausgabe von „{self.saga}“"

    @property
    def owner(self) -> str:
        return f"edition/{self.pk}"

    @classmethod
    def keep(cls, saga: Saga, edition: Edition, cases: Sequence[Case]) -> "SagaEdition":
        plan = edition.plan
        row = cls(saga=saga, chapters=len(plan.chapters), difficulty=plan.difficulty, maturity=plan.maturity)
        row.close(edition)
        row.sealed_cases = seal.close(CASES.dump_json(list(cases)), row.owner, CASES_SIZE_CLASS)
        row.save(force_insert=True)
        return row

    def open(self) -> Edition:
        return Edition.model_validate_json(seal.open_(self.seal, self.owner))

    def close(self, edition: Edition) -> None:
        self.seal = seal.close(edition.model_dump_json().encode(), self.owner, EDITION_SIZE_CLASS)

    def draws(self) -> Draws:
        edition = self.open()
        return edition.draws or recall(edition.plan, self.cases(), edition.defendant)

    def cases(self) -> list[Case]:
        """The chapters, then the finale."""
        return list(map(dressed, CASES.validate_json(seal.open_(self.sealed_cases, self.owner))))
