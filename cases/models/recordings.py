"""Audio and video, and the texts that a narrator speaks."""

import hmac
import os
import uuid
from collections.abc import Callable

from django.contrib.contenttypes.fields import GenericForeignKey
from django.contrib.contenttypes.models import ContentType
from django.db import models

from cases import seal


class Recording(models.Model):
    """Its content never changes. A listed one is a file that anyone may fetch; any other lies under seal."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField("Name", max_length=120)
    content_type = models.CharField("Format", max_length=20, editable=False)
    seconds = models.FloatField("Länge", editable=False)
    file = models.FileField(upload_to="recordings", blank=True, editable=False)
    # Of a listed file, so that uploading it again adds nothing.
    digest = models.CharField(max_length=64, blank=True, db_index=True, editable=False)
    # Of the text that is spoken.
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True, editable=False)
    # The provider's model and voice, or "" for an upload.
    speaker = models.CharField(max_length=210, blank=True, editable=False)
    created_at = models.DateTimeField("angelegt", auto_now_add=True)
    # Of several voices that speak one text, the one that was ordered last is played.
    chosen_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["name"]
        verbose_name = "Ton oder Video"
        verbose_name_plural = "Töne und Videos"

    def __str__(self) -> str:
        return self.name

    @property
    def is_video(self) -> bool:
        return self.content_type.startswith("video/")

    @property
    def length(self) -> str:
        minutes, seconds = divmod(max(1, round(self.seconds)), 60)
        return f"{minutes}:{seconds:02}"


class SealedAudio(models.Model):
    """Apart from its recording, so that no list loads it."""

    recording = models.OneToOneField(Recording, primary_key=True, on_delete=models.CASCADE, related_name="audio")
    seal = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.owner

    @property
    def owner(self) -> str:
        return f"recording/{self.pk}"


class FingerprintKey(models.Model):
    """With a plain hash, anyone could test a guess at a sealed text. This key stays the same through a resealing."""

    seal = models.BinaryField()

    owner = "fingerprints"

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.owner


def fingerprinter() -> Callable[[str], str]:
    """Texts that differ only in white space sound alike, and get the same fingerprint."""
    fresh = seal.close(os.urandom(32), FingerprintKey.owner, 64)
    key = seal.open_(FingerprintKey.objects.get_or_create(pk=1, defaults={"seal": fresh})[0].seal, FingerprintKey.owner)
    return lambda text: hmac.digest(key, " ".join(text.split()).encode(), "sha256").hex()


class Narration(models.Model):
    """One text of a saga or an arc. It is sealed, because an epilogue gives the solution away."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    holder_type = models.ForeignKey(ContentType, on_delete=models.CASCADE, editable=False)
    holder_id = models.UUIDField(editable=False)
    holder = GenericForeignKey("holder_type", "holder_id")
    slot = models.CharField(max_length=60, editable=False)
    label = models.CharField("Stelle", max_length=200, editable=False)
    is_secret = models.BooleanField("versiegelt", default=False, editable=False)
    # By staff who may not open sealed files; see `cases.sagas.spoilers`.
    is_written_blind = models.BooleanField(default=False, editable=False)
    seal = models.BinaryField(default=b"")
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True, editable=False)
    recording = models.ForeignKey(Recording, null=True, blank=True, on_delete=models.SET_NULL, editable=False)
    # The fingerprint of the text that the recording was made or approved for.
    recorded_for = models.CharField(max_length=64, blank=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["holder_id", "created_at"]
        verbose_name = "Erzählertext"
        verbose_name_plural = "Erzählertexte"
        default_permissions = ("view", "change")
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
        self.fingerprint = fingerprinter()(text) if text.strip() else ""

    @property
    def is_stale(self) -> bool:
        return self.recording_id is not None and self.recorded_for != self.fingerprint

    @property
    def fitting_recording(self) -> Recording | None:
        return None if self.is_stale else self.recording
