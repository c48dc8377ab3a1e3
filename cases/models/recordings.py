"""Audio and video, and the texts that a narrator speaks."""

import uuid

from django.contrib.contenttypes.fields import GenericForeignKey
from django.contrib.contenttypes.models import ContentType
from django.db import models

from cases import seal


class Recording(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField("Name", max_length=120)

    def __str__(self) -> str:
        return self.name


class Narration(models.Model):
    """One text of a saga or an arc. It is sealed, because an epilogue gives the solution away."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    holder_type = models.ForeignKey(ContentType, on_delete=models.CASCADE, editable=False)
    holder_id = models.UUIDField(editable=False)
    holder = GenericForeignKey("holder_type", "holder_id")
    slot = models.CharField(max_length=60, editable=False)
    label = models.CharField("Stelle", max_length=200, editable=False)
    is_secret = models.BooleanField("versiegelt", default=False, editable=False)
    seal = models.BinaryField(default=b"")
    recording = models.ForeignKey(Recording, null=True, blank=True, on_delete=models.SET_NULL)

    class Meta:
        verbose_name = "Erzählertext"
        verbose_name_plural = "Erzählertexte"
        constraints = [models.UniqueConstraint(fields=["holder_id", "slot"], name="one_narration_a_slot")]

    def __str__(self) -> str:
        return self.label

    @property
    def owner(self) -> str:
        return f"narration/{self.pk}"

    @property
    def text(self) -> str:
        return seal.open_(self.seal, self.owner).decode() if self.seal else ""

    @text.setter
    def text(self, text: str) -> None:
        self.seal = seal.close(text.encode(), self.owner)
