"""The columns that every background job has. `cases.jobs.runner` works through the jobs."""

from typing import Self

from django.db import models


class Job(models.Model):
    """A row that the worker fills in: a campaign, a saga, or a batch of recordings or pictures."""

    class Status(models.TextChoices):
        DRAFT = "draft", "Entwurf"
        WAITING = "waiting", "bestellt"
        WORKING = "working", "wird erzeugt"
        READY = "ready", "fertig"
        FAILED = "failed", "fehlgeschlagen"
        CANCELLED = "cancelled", "abgebrochen"

    BUSY = (Status.WAITING, Status.WORKING)

    status = models.CharField("Stand", max_length=10, choices=Status, default=Status.DRAFT, editable=False)
    progress = models.TextField("Fortschritt", blank=True, editable=False)
    # Which worker has the job, and until when; see `cases.jobs.leases`.
    lease = models.UUIDField(null=True, editable=False)
    lease_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def with_progress(cls) -> "models.QuerySet[Self]":
        """All rows, loaded with what `progress_text` needs and without their large sealed columns."""
        sealed = [field.name for field in cls._meta.fields if isinstance(field, models.BinaryField)]
        return cls._default_manager.defer(*sealed)

    @property
    def progress_text(self) -> str:
        return self.progress

    @property
    def is_busy(self) -> bool:
        return self.status in self.BUSY
