import uuid

from django.db import models

from cases import seal
from cases.models.arcs import Arc, Station
from cases.models.sagas import SagaEdition
from games.detective.models.plays import Play, Profile
from games.detective.rules.saga.itinerary import Progress


class Journey(models.Model):
    """One profile's way through a saga's edition, or through an arc's finale."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    profile = models.ForeignKey(Profile, on_delete=models.CASCADE, related_name="journeys")
    edition = models.ForeignKey(SagaEdition, null=True, on_delete=models.CASCADE, related_name="journeys")
    # Where in an arc the saga was begun.
    station = models.ForeignKey(Station, null=True, on_delete=models.SET_NULL, related_name="journeys")
    arc = models.ForeignKey(Arc, null=True, on_delete=models.CASCADE, related_name="finales")
    # The case that was begun last.
    play = models.OneToOneField(Play, null=True, on_delete=models.SET_NULL)
    is_rehearsal = models.BooleanField(default=False)
    seal = models.BinaryField()
    played_at = models.DateTimeField(auto_now=True)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.edition.saga if self.edition else self.arc)

    @property
    def owner(self) -> str:
        return f"journey/{self.pk}"

    def open(self) -> Progress:
        return Progress.model_validate_json(seal.open_(self.seal, self.owner)) if self.seal else Progress()

    def close(self, progress: Progress) -> None:
        self.seal = seal.close(progress.model_dump_json().encode(), self.owner, 16 * 1024)
