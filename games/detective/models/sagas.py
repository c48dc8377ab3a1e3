import uuid

from django.db import models

from cases import seal
from cases.models.arcs import Arc, Station
from cases.models.sagas import SagaEdition
from games.detective.models.plays import Play, Profile
from games.detective.rules.saga.itinerary import Progress
from games.detective.rules.saga_together.episode import Bookmark


class Journey(models.Model):
    """One profile's or one table's way through a saga's edition, or through an arc's finale."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    profile = models.ForeignKey(Profile, null=True, on_delete=models.CASCADE, related_name="journeys")
    # A table's journey has its room, and the name by which that room's options know it.
    room = models.ForeignKey("lobby.Room", null=True, on_delete=models.CASCADE, related_name="+")
    table = models.CharField(max_length=32, blank=True, db_index=True)
    # What a table's choice shows without opening the seal: the chapter that is next, and how the finale ended.
    part = models.PositiveSmallIntegerField(default=0)
    solved = models.BooleanField(null=True)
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

    @property
    def traveller(self) -> Profile:
        assert self.profile, "A table's journey is played in its room."
        return self.profile

    def bookmark(self) -> Bookmark:
        """A table's, which its seal holds in place of a profile's progress."""
        return Bookmark.model_validate_json(seal.open_(self.seal, self.owner)) if self.seal else Bookmark()

    def open(self) -> Progress:
        return Progress.model_validate_json(seal.open_(self.seal, self.owner)) if self.seal else Progress()

    def close(self, progress: Progress | Bookmark) -> None:
        self.seal = seal.close(progress.model_dump_json().encode(), self.owner, 16 * 1024)
