"""Arcs: several sagas in a row, with one story and finale across them."""

import uuid
from collections.abc import Iterator

from django.contrib.contenttypes.fields import GenericRelation
from django.db import models

from cases import seal
from cases.models.recordings import Narration
from cases.models.sagas import PLAN_SIZE_CLASS, Saga
from cases.sagas.logic.arc import CLOSING, THE_END, ArcPlan


class Arc(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField("Name", max_length=120)
    blurb = models.TextField("Klappentext", max_length=2000, blank=True)
    is_active = models.BooleanField("im Spiel sichtbar", default=True, help_text="Sobald die erste Saga fertig ist.")
    sealed_plan = models.BinaryField(default=b"")
    # The sagas that would give its culprit away; see `cases.sagas.withholding`.
    spoiled_by = models.ManyToManyField(Saga, related_name="spoils", editable=False)
    created_at = models.DateTimeField("angelegt", auto_now_add=True)
    narrations = GenericRelation(Narration, content_type_field="holder_type", object_id_field="holder_id")

    class Meta:
        ordering = ["created_at"]
        verbose_name = "Arc"
        verbose_name_plural = "Arcs"

    def __str__(self) -> str:
        return self.name

    @property
    def owner(self) -> str:
        return f"arc/{self.pk}"

    @property
    def plan(self) -> ArcPlan:
        return ArcPlan.model_validate_json(seal.open_(self.sealed_plan, self.owner)) if self.sealed_plan else ArcPlan()

    @plan.setter
    def plan(self, plan: ArcPlan) -> None:
        self.sealed_plan = seal.close(plan.model_dump_json().encode(), self.owner, PLAN_SIZE_CLASS)

    def _sagas(self) -> models.QuerySet[Saga]:
        return Saga.objects.filter(stations__arc=self).distinct()

    def narration_rows(self) -> Iterator[Narration]:
        yield from self.narrations.all()
        for saga in self._sagas():
            yield from saga.narration_rows()

    def spoken_texts(self) -> Iterator[str]:
        for saga in self._sagas():
            yield from saga.spoken_texts()
        yield from self.stock_narrations().values()

    def stock_narrations(self) -> dict[str, str]:
        """By label, what the narrator says where the curator has written nothing."""
        has_closing = any(row.text.strip() for row in self.narrations.filter(slot=CLOSING))
        return {} if has_closing else {"Abschlusstext": THE_END}


class Station(models.Model):
    """Its saga may be missing, or a draft that has no edition yet."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    arc = models.ForeignKey(Arc, on_delete=models.CASCADE, related_name="stations")
    position = models.PositiveIntegerField("Reihenfolge", default=0, db_index=True)
    saga = models.ForeignKey(
        Saga, null=True, blank=True, on_delete=models.SET_NULL, related_name="stations", verbose_name="Saga"
    )

    class Meta:
        ordering = ["position"]
        verbose_name = "Station"
        verbose_name_plural = "Stationen"

    def __str__(self) -> str:
        return self.saga.name if self.saga else "Station ohne Saga"

    @property
    def slot(self) -> str:
        """Of the narrator's text before it, which the arc holds."""
        return f"station-{self.pk}"

    @property
    def is_last(self) -> bool:
        return not self.arc.stations.filter(position__gt=self.position).exists()
