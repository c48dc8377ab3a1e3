"""Jobs that buy recordings or pictures from a provider, and their items."""

import uuid
from typing import Any

from django.conf import settings
from django.contrib.contenttypes.fields import GenericForeignKey
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.db.models import Count, Q

from cases.models.jobs import Job
from cases.models.recordings import Recording
from common.german import counted


class MediaJob(Job):
    class Kind(models.TextChoices):
        SPEECH = "speech", "Aufnahmen"
        PICTURES = "pictures", "Bilder"

    # Drawn when the confirmation is shown, so that confirming twice creates one job.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField("Art", max_length=10, choices=Kind)
    title = models.CharField("Auftrag", max_length=200)
    voice = models.CharField(max_length=100, blank=True)
    ordered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, verbose_name="bestellt von"
    )
    created_at = models.DateTimeField("bestellt", auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
        verbose_name = "Auftrag"
        verbose_name_plural = "Aufträge für Ton und Bild"
        default_permissions = ()
        permissions = [
            ("order_speech", "Darf Texte sprechen lassen (kostet Geld)"),
            ("order_pictures", "Darf Bilder erzeugen lassen (kostet Geld)"),
        ]

    def __str__(self) -> str:
        return self.title

    @classmethod
    def kinds_for(cls, user: Any) -> list[str]:
        """Staff see the jobs of the kinds that they may pay for."""
        return [kind for kind in cls.Kind.values if user.has_perm(f"cases.order_{kind}")]

    @classmethod
    def with_progress(cls) -> "models.QuerySet[Any]":
        """Each row gets the numbers of its items: `total`, `offered`, and one named after each status."""
        counts = {status: Count("items", filter=Q(items__status=status)) for status in cls.Status.values}
        offered = Count("items", filter=Q(items__decision=JobItem.Decision.OFFERED))
        return cls._default_manager.annotate(total=Count("items"), offered=offered, **counts).order_by("-created_at")

    @property
    def progress_text(self: Any) -> str:
        words = [f"{self.ready} von {self.total} fertig"]
        words += [f"{self.failed} fehlgeschlagen"] * bool(self.failed)
        words += [f"{self.cancelled} abgebrochen"] * bool(self.cancelled)
        words += [f"{counted(self.offered, 'Bild wartet', 'Bilder warten')} auf deine Wahl"] * bool(self.offered)
        return " · ".join(words + [self.progress] * (self.status == self.Status.FAILED and bool(self.progress)))


class JobItem(models.Model):
    """One recording or picture of a job."""

    class Decision(models.TextChoices):
        """A finished picture enters the game only when a curator accepts it."""

        OFFERED = "offered", "wartet auf deine Wahl"
        ACCEPTED = "accepted", "übernommen"
        DISCARDED = "discarded", "verworfen"

    job = models.ForeignKey(MediaJob, on_delete=models.CASCADE, related_name="items")
    number = models.PositiveIntegerField()
    label = models.CharField(max_length=300)
    # A sealed `cases.jobs.media_items.ItemSpec`.
    seal = models.BinaryField()
    # The text could give a solution away, so neither its recording nor a provider's message about it is shown.
    is_secret = models.BooleanField(default=False)
    # The user who started the job typed this text, and so may hear it even if it is secret.
    is_typed = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Job.Status, default=Job.Status.WAITING)
    decision = models.CharField(max_length=10, choices=Decision, blank=True)
    remark = models.CharField(max_length=600, blank=True)
    # How often a worker has begun it. An item that keeps killing the worker is given up.
    starts = models.PositiveSmallIntegerField(default=0)
    recording = models.ForeignKey(Recording, null=True, on_delete=models.SET_NULL, related_name="+")
    # The entry that a picture is for.
    entry_type = models.ForeignKey(ContentType, null=True, on_delete=models.CASCADE)
    entry_id = models.CharField(max_length=40, blank=True)
    entry = GenericForeignKey("entry_type", "entry_id")
    # For an entry that has several pictures: which one, such as the number of a saga's chapter.
    slot = models.CharField(max_length=20, blank=True, default="")
    picture = models.FileField(upload_to="pictures", blank=True)

    class Meta:
        ordering = ["number"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.label

    @property
    def owner(self) -> str:
        """Stored seals open only under this exact name."""
        return f"commission/{self.job_id}/{self.number}"

    @property
    def is_busy(self) -> bool:
        return self.status in Job.BUSY
